//! Which games count, and what they add up to. `attempt` has the rules.

mod attempt;
mod autosave;
mod category;
mod daily;
mod end_summary;
mod history;
mod progress;
mod request;
mod run_log;
mod saved_game;
mod totals;

pub(crate) use attempt::Attempt;
pub(crate) use autosave::Autosave;
pub(crate) use category::Category;
pub(crate) use daily::{Dailies, DailyState, DayMark};
pub(crate) use end_summary::{EndSummary, Suggestion};
pub(crate) use history::{GameFacts, History, HistoryBuilder, ListedGame, Tally};
pub(crate) use progress::{Progress, ProgressEvent, RushKind};
pub(crate) use request::{GameKey, Read, ReadNumber, Reading, Reply, Request, Save};
pub(crate) use run_log::{RunLog, RunScore, RunStep};
pub(crate) use saved_game::{Entry, GameId, Period, SavedGame};
pub(crate) use totals::Record;
