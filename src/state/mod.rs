//! A game, a lesson or a puzzle in progress, and the player's record.
//!
//! Each is an [`Activity`]: a front end sends it commands, and gets back messages to show and
//! effects to carry out. Nothing here words a sentence, reads a clock or touches a file.

mod activity;
mod attempts;
mod call_tree;
mod coach;
mod daily;
mod describe;
mod direction;
mod end_summary;
mod game;
mod game_review;
mod lesson;
mod moves;
mod own_folds;
mod play;
mod playback;
mod progress;
mod puzzle;
mod record;
mod recorder;
mod retry;
mod review;
mod rush;
mod saved;
mod setup;
mod table_cursor;
#[cfg(test)]
mod tests;
mod watch;

pub(crate) use activity::{
    Activity, Awaiting, BoardChange, BoardCommand, Effect, Note, Save, Tone, Update,
};
pub(crate) use attempts::{Period, mark_replays};
pub(crate) use call_tree::CallTree;
pub(crate) use coach::{Comparison, Hints, Line, fold_sum, operand, share_sum, verdict};
pub(crate) use daily::{Dailies, DailyState, DayMark};
pub(crate) use direction::Direction;
pub(crate) use end_summary::{EndSummary, PlayerHistory, Suggestion};
pub(crate) use game::GameState;
pub(crate) use game_review::GameReview;
pub(crate) use lesson::{
    LESSONS, LessonCommand, LessonState, Show, StepStatus, Track, find_lesson,
};
pub(crate) use own_folds::{FoldCommand, OwnFolds};
pub(crate) use play::{PlayCommand, PlayState};
use playback::Playback;
pub(crate) use playback::PlaybackCommand;
pub(crate) use progress::{Progress, ProgressEvent, RushKind};
pub(crate) use puzzle::{PuzzleCommand, PuzzleState, PuzzleStatus};
pub(crate) use record::{Category, Record, Tally};
use recorder::Recorder;
pub(crate) use retry::{RetryCommand, RetryState};
pub(crate) use review::{ReviewCommand, ReviewState};
pub(crate) use rush::{RushCommand, RushState};
pub(crate) use saved::{GameKey, GameOptions, SavedGame};
pub(crate) use setup::{Mode, Setup};
pub(crate) use table_cursor::{TableCursor, Visibility};
pub(crate) use watch::WatchState;
