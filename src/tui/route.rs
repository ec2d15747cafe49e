//! The screens that can be opened, as data, so that no screen has to import another.

use jiff::civil::Date;

use crate::ai::Seed;
use crate::deal::{Deal, Rank};
use crate::state::{Entry, GameState, PlayState, RetryState, RushKind, Setup, WatchState};

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "a route is built once and consumed at once")]
pub(crate) enum Route {
    Home,
    /// With any text to paste into the row field.
    NewGame(Option<String>),
    /// The seed decides a random player's moves.
    Game(Setup, Deal, Seed),
    Play(PlayState),
    Watch(WatchState),
    Resume(Entry),
    Review(GameState),
    Retry(RetryState),
    History,
    /// With the day to show, unless it is today.
    Daily(Option<Date>),
    Rush(RushKind, Option<Seed>),
    /// Whatever is `None` is chosen as for any other puzzle.
    Puzzle(Option<Rank>, Option<Seed>),
    /// With the seed that the player chose, if they did.
    Gauntlet(Option<Seed>),
    LessonList,
    /// With the lesson's index.
    Lesson(usize),
}
