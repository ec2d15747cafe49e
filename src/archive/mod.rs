//! The player's games, progress, settings and themes, in whatever [`Storage`] the host has.
//!
//! [`Games`] reads the saved games, a [`Profile`] the rest, and a [`Saver`] carries out what the
//! app asks for.

mod games;
mod index;
mod profile;
mod rulings;
mod saver;
mod storage;
#[cfg(test)]
mod tests;

pub(crate) use games::Games;
pub(crate) use profile::{Profile, ThemeFile};
pub(crate) use saver::{Moment, Saver};
pub(crate) use storage::{Folder, Storage, Writer};
