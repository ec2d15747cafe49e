//! Which games count, and what they add up to.

mod attempts;
mod autosave;
mod daily;
mod end_summary;
mod progress;
mod saved_game;
mod totals;

pub(crate) use attempts::{Period, mark_replays};
pub(crate) use autosave::Autosave;
pub(crate) use daily::{Dailies, DailyState, DayMark};
pub(crate) use end_summary::{EndSummary, PlayerHistory, Suggestion};
pub(crate) use progress::{Progress, ProgressEvent, RushKind};
pub(crate) use saved_game::{GameKey, GameOptions, SavedGame};
pub(crate) use totals::{Category, Record, Tally};
