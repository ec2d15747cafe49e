//! An activity on the screen. Play, practice, watching, review, puzzles and lessons all use this.

mod page;
mod playback_keys;
mod row_budget;
mod tables_layout;
mod tables_view;
mod view;

pub(super) use page::{Page, Priority};
pub(super) use playback_keys::PlaybackKeys;
pub(super) use view::{GameView, ViewAction, tables_key};
