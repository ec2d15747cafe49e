//! The player's files on the disk: where they are, and how they are read and safely written.

mod folders;
mod lock;

pub(crate) use folders::Store;
