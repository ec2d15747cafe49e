//! What can be done at the table. Each is an [`Activity`]: a front end sends it commands, and gets
//! back messages to show and effects to carry out.

mod activity;
mod gauntlet;
mod lesson;
mod play;
mod puzzle;
mod retry;
mod review;
mod rush;
mod setup;
#[cfg(test)]
mod tests;
mod timeline;
mod watch;

pub(crate) use activity::{
    Activity, Awaiting, BoardChange, BoardCommand, Effect, Note, Tone, Update,
};
pub(crate) use gauntlet::{GauntletCommand, GauntletScene, GauntletState};
pub(crate) use lesson::{
    CallTree, LESSONS, LessonCommand, LessonState, Show, StepStatus, Track, find_lesson,
};
pub(crate) use play::{PlayCommand, PlayState};
pub(crate) use puzzle::{PuzzleCommand, PuzzleState, PuzzleStatus};
pub(crate) use retry::{RetryCommand, RetryState};
pub(crate) use review::{ReviewCommand, ReviewState};
pub(crate) use rush::{RushCommand, RushState};
pub(crate) use setup::{Mode, Setup};
pub(crate) use timeline::{Timeline, TimelineCommand};
pub(crate) use watch::WatchState;
