//! What the app asks of the player's files, and what it hears back.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{Attempt, Entry, GameId, History, ProgressEvent, Record, RunLog, SavedGame};
use crate::deal::Deal;
use crate::messages::FileError;

/// A host carries these out in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Save(Save),
    Read(ReadNumber, Read),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Save {
    /// A game has been dealt. It gets no file until the first move.
    Begin(GameKey, Deal),
    /// A game goes on in the file that it was read from.
    Resume(GameKey, Box<Entry>),
    Game(GameKey, Box<SavedGame>),
    /// A deal's answers have been shown.
    Seen(Deal),
    Progress(ProgressEvent),
    /// A run through the gauntlet. The answer is a [`Reply::Run`].
    Run(RunLog),
    /// A key of the settings file, and its new value.
    Setting(&'static str, String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Read {
    Record,
    History,
    Game(GameId),
}

#[derive(Debug)]
pub(crate) enum Reply {
    /// Whether all games and progress have now been written.
    Saved(Result<(), FileError>),
    SettingNotKept(FileError),
    /// Another attempt at its deal has changed how a game counts.
    Verdict(GameKey, Attempt),
    /// A deal was started again, so the unfinished game on it has been marked as helped.
    FirstAttemptNoLongerCounts,
    /// The run to go on with: the one that was to be saved, unless another window got there first.
    Run(RunLog),
    Read(ReadNumber, Reading),
}

/// The answer to each kind of [`Read`].
#[derive(Debug)]
pub(crate) enum Reading {
    Record(Box<Record>),
    History(Box<History>),
    Game(Result<Box<Entry>, FileError>),
}

/// Tells the latest read from earlier ones, which may have missed a save.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReadNumber(u64);

impl ReadNumber {
    pub(crate) const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Tells apart the games of one run, so that each is saved to its own file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameKey(u64);

impl GameKey {
    pub(crate) fn unique() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}
