//! What is kept of a game.

use std::sync::atomic::{AtomicU64, Ordering};

use super::GameState;
use crate::ai::{Player, Seed};
use crate::deal::Deal;
use crate::game::{Game, Margin, Pick, Seat};
use crate::memory::OutOfMemory;
use crate::solve;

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
pub(crate) struct GameOptions {
    pub(crate) opponent: Player,
    /// Decides a random opponent's moves.
    pub(crate) opponent_seed: Seed,
    pub(crate) practice: bool,
    pub(crate) assisted: bool,
    /// The opening moves that were made before a person took over.
    pub(crate) preset_moves: usize,
}

impl SavedGame {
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
            options: GameOptions {
                opponent: Player::PERFECT,
                opponent_seed: Seed(0),
                practice: false,
                assisted: false,
                preset_moves: 0,
            },
        }
    }
}
