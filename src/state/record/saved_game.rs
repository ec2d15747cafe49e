//! What is kept of a game.

use std::fmt;
use std::path::PathBuf;

use compact_str::CompactString;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Attempt;
use crate::ai::{Player, Review, Seed};
use crate::deal::Deal;
use crate::game::{Game, Margin, Outcome, Pick, Seat};
use crate::memory::OutOfMemory;
use crate::messages::escaped;
use crate::solve;
use crate::state::GameState;

/// All that a game needs to be resumed or reviewed. Its moves are known to be legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub(crate) deal: Deal,
    pub(crate) moves: Vec<Pick>,
    /// The opening moves that were made before a person took over.
    pub(crate) preset_moves: usize,
    pub(crate) opponent: Player,
    /// Decides a random opponent's moves.
    pub(crate) opponent_seed: Seed,
    pub(crate) is_practice: bool,
    pub(crate) attempt: Attempt,
}

impl SavedGame {
    /// Whether it waits to be continued.
    pub(crate) fn is_waiting(&self) -> bool {
        !self.is_finished() && self.attempt != Attempt::GivenUp
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.moves.iter().map(|pick| pick.count()).sum::<usize>() == self.deal.row.count()
    }

    /// `None` while it is undecided.
    pub(crate) fn result(&self) -> Option<Outcome> {
        self.attempt.result(self.is_finished().then(|| self.margin().outcome()))
    }

    /// The seat from whose side results are given: yours, or the first if two people played.
    pub(crate) fn side(&self) -> Seat {
        if self.opponent == Player::Human { Seat::First } else { self.deal.seat }
    }

    /// The margin so far.
    pub(crate) fn margin(&self) -> Margin {
        self.history().position().margin(self.side())
    }

    pub(crate) fn par(&self) -> Margin {
        solve::par(&self.deal.row, self.deal.rules, self.side())
    }

    pub(crate) fn history(&self) -> Game {
        self.after(&self.moves)
    }

    /// The grades of the moves that were made without help. This fills the game's tables.
    pub(crate) fn unaided_review(&self) -> Review {
        Review::new(&self.after(self.attempt.graded_moves(&self.moves)))
    }

    fn after(&self, moves: &[Pick]) -> Game {
        Game::replay(self.deal.game(), moves.iter().copied()).unwrap_or_else(|_| self.deal.game())
    }

    /// The game as it stood. This fills its tables.
    pub(crate) fn restore(&self) -> Result<GameState, OutOfMemory> {
        let game = GameState::against(self.deal.clone(), self.opponent, self.opponent_seed)?;
        Ok(game.with_moves(self.history(), self.preset_moves))
    }
}

/// The name of a game's file, less its extension.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct GameId(pub(crate) CompactString);

/// Anyone can name a file, so the name is escaped.
impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&escaped(&self.0))
    }
}

/// When a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Period {
    /// The first save.
    pub(crate) started: Timestamp,
    /// The latest save.
    pub(crate) played: Timestamp,
    /// For a day's deal, the local date on which the game was begun.
    pub(crate) day: Option<Date>,
}

/// A saved game and the file that it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) id: GameId,
    pub(crate) path: PathBuf,
    /// Whether the file is one of the player's own games, and not a copy or a friend's.
    pub(crate) is_own: bool,
    pub(crate) period: Period,
    pub(crate) saved: SavedGame,
}

impl Entry {
    /// The same game as a file from elsewhere. Moves that someone else may have made earn nothing.
    pub(crate) fn shared(mut self) -> Self {
        self.is_own = false;
        self.saved.deal = self.saved.deal.verified();
        if !self.saved.moves.is_empty() {
            self.saved.attempt.note_replay();
        }
        self
    }

    /// Sorts games from the oldest to the newest.
    pub(crate) fn recency(&self) -> (Timestamp, GameId) {
        (self.period.played, self.id.clone())
    }
}

#[cfg(test)]
impl SavedGame {
    /// An unaided game from the first seat against the perfect AI.
    pub(crate) fn example(values: &[crate::game::Points], moves: &str) -> Self {
        Self {
            deal: Deal::example(values, Seat::First),
            moves: Pick::parse_all(moves).unwrap(),
            preset_moves: 0,
            opponent: Player::PERFECT,
            opponent_seed: Seed(0),
            is_practice: false,
            attempt: Attempt::Unaided,
        }
    }

    /// This game as a file that was saved at that second.
    pub(crate) fn saved_at(self, second: i64) -> Entry {
        let time = Timestamp::from_second(second).unwrap();
        let period = Period { started: time, played: time, day: None };
        let id = GameId(second.to_string().into());
        Entry { id, path: PathBuf::new(), is_own: true, period, saved: self }
    }
}
