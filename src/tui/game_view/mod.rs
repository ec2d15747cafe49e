//! An activity on the screen. Play, practice, watching, review, puzzles and lessons all use this.

mod answer_field;
mod board_screen;
mod dashboard;
pub(super) mod keys;
mod move_keys;
mod page;
mod row_budget;
mod tables_layout;
mod tables_view;
mod view;
mod why_view;

pub(super) use board_screen::{Action, BoardAction, BoardMode, BoardScreen};
pub(super) use page::{Page, Priority};
pub(super) use view::{GameView, ViewAction};
