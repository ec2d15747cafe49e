//! What is kept of a game.

use std::sync::atomic::{AtomicU64, Ordering};

use jiff::civil::Date;

use crate::ai::{Player, Seed};
use crate::deal::Deal;
use crate::game::{Game, Margin, Outcome, Pick, Seat};
use crate::memory::OutOfMemory;
use crate::messages::Message;
use crate::solve;
use crate::state::GameState;

/// Tells apart the games of one run, so that each is saved to its own file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameKey(u64);

impl GameKey {
    pub(crate) fn unique() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// All that a game needs to be resumed or reviewed. Its moves are known to be legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub(crate) deal: Deal,
    pub(crate) moves: Vec<Pick>,
    pub(crate) options: GameOptions,
}

/// The conditions that a game is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of the file")]
pub(crate) struct GameOptions {
    pub(crate) opponent: Player,
    /// Decides a random opponent's moves.
    pub(crate) opponent_seed: Seed,
    pub(crate) practice: bool,
    pub(crate) assisted: bool,
    /// The opening moves that were made before a person took over.
    pub(crate) preset_moves: usize,
    /// Whether help or a new deal was taken once the win had gone.
    pub(crate) conceded: bool,
    /// Whether the deal had been played or seen before.
    pub(crate) replay: bool,
    /// Whether this is no game, and only notes that the deal's answers were shown.
    pub(crate) only_seen: bool,
    /// For a day's deal, the local date on which the game was begun.
    pub(crate) day: Option<Date>,
}

impl GameOptions {
    pub(crate) const fn new(opponent: Player, opponent_seed: Seed) -> Self {
        Self {
            opponent,
            opponent_seed,
            practice: false,
            assisted: false,
            preset_moves: 0,
            conceded: false,
            replay: false,
            only_seen: false,
            day: None,
        }
    }

    /// Whether the game goes on the record.
    pub(crate) fn is_counted(self) -> bool {
        self.opponent == Player::PERFECT
            && !self.replay
            && (self.conceded || !self.assisted && !self.practice)
    }
}

impl SavedGame {
    /// The note that the answers to this game's deal have been shown.
    pub(crate) fn seen(game: &GameState) -> Self {
        let options = GameOptions {
            assisted: true,
            only_seen: true,
            ..GameOptions::new(Player::PERFECT, Seed::default())
        };
        Self { deal: game.deal().clone(), moves: Vec::new(), options }
    }

    pub(crate) fn is_counted(&self) -> bool {
        self.options.is_counted()
    }

    pub(crate) fn is_conceded(&self) -> bool {
        self.options.conceded && self.is_counted()
    }

    /// Whether it waits to be continued. A game that was left for a new deal does not.
    pub(crate) fn is_waiting(&self) -> bool {
        !self.is_finished() && (self.options.assisted || !self.options.conceded)
    }

    /// `None` while it is undecided.
    pub(crate) fn result(&self) -> Option<Outcome> {
        if self.is_conceded() {
            Some(Outcome::Loss)
        } else {
            self.is_finished().then(|| self.margin().outcome())
        }
    }

    /// Its result, or how far it has come.
    pub(crate) fn standing(&self) -> Message {
        if self.is_conceded() {
            Message::GameConceded
        } else if self.is_finished() {
            Message::GameEnded { result: self.margin() }
        } else {
            Message::GameAtMove { number: self.moves.len() + 1 }
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.moves.iter().map(|pick| pick.count()).sum::<usize>() == self.deal.row.count()
    }

    /// The seat from whose side results are given: yours, or the first if two people played.
    fn side(&self) -> Seat {
        if self.options.opponent == Player::Human { Seat::First } else { self.deal.seat }
    }

    /// The margin so far.
    pub(crate) fn margin(&self) -> Margin {
        self.history().position().margin(self.side())
    }

    pub(crate) fn par(&self) -> Margin {
        solve::par(&self.deal.row, self.deal.rules, self.side())
    }

    pub(crate) fn history(&self) -> Game {
        self.deal.game().after(&self.moves).unwrap_or_else(|| self.deal.game())
    }

    /// The game as it stood. This fills its tables.
    pub(crate) fn restore(&self) -> Result<GameState, OutOfMemory> {
        let GameOptions { opponent, opponent_seed, preset_moves, .. } = self.options;
        let game = GameState::against(self.deal.clone(), opponent, opponent_seed)?;
        Ok(game.with_moves(self.history(), preset_moves))
    }
}

#[cfg(test)]
impl SavedGame {
    /// An unassisted game from the first seat against the perfect AI.
    pub(crate) fn example(values: &[crate::game::Points], moves: &str) -> Self {
        Self {
            deal: Deal::example(values, Seat::First),
            moves: Pick::parse_all(moves).unwrap(),
            options: GameOptions::new(Player::PERFECT, Seed(0)),
        }
    }
}
