//! A game on the table, and what can be said about it. Every activity is played on one.

mod coach;
mod commentary;
mod game_state;
mod own_folds;
mod replay;
mod report;
mod table_cursor;

pub(crate) use coach::{Comparison, Hints, Line, operand, share_sum};
#[cfg(feature = "cli")]
pub(crate) use coach::{fold_sum, verdict};
pub(crate) use game_state::GameState;
pub(crate) use own_folds::{FoldCommand, OwnFolds};
pub(crate) use replay::Replay;
pub(crate) use report::Report;
pub(crate) use table_cursor::{TableCursor, Visibility};
