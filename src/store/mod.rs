//! The player's files on the disk: where they are, and how they are read and safely written.

mod folders;
mod lock;
mod macos;

pub(crate) use folders::Store;
