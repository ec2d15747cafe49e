//! An activity on the screen. Play, practice, watching, review, puzzles and lessons all use this.

mod chooser;
mod fold_keys;
mod keys;
mod page;
mod playback_keys;
mod row_budget;
mod tables_layout;
mod tables_view;
mod view;

pub(super) use keys::tables_key;
pub(super) use page::{Page, Priority};
pub(super) use playback_keys::PlaybackKeys;
pub(super) use view::{GameView, ViewAction};
