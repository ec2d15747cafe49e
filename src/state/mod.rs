//! All that the player can do, and all that is remembered of it.
//!
//! | Folder | Holds |
//! | --- | --- |
//! | `game` | a game on the table, and what can be said about it |
//! | `activities` | playing, watching, lessons and the rest: each turns commands into moves |
//! | `record` | which games count, and what they add up to |
//!
//! Nothing here words a sentence, reads a clock or touches a file.

mod activities;
mod direction;
mod game;
mod record;
mod session;

pub(crate) use activities::*;
pub(crate) use direction::Direction;
pub(crate) use game::*;
pub(crate) use record::*;
pub(crate) use session::{Glyphs, Preferences, Session};
