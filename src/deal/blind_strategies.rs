//! Ways to play without looking at the cards.
//!
//! The AI breaks ties to the left, so holding down the left key would win two in five rows that
//! defeat the bigger-end rule. The dealer rejects such rows.

use crate::ai::Tables;
use crate::game::{End, Game, Outcome, Seat};

/// On a shorter row there are so few ways to play that one of these is bound to find the win.
const SHORTEST: usize = 6;

#[derive(Clone, Copy)]
enum BlindStrategy {
    Always(End),
    /// Takes from the end that the AI has just taken, and opens on the left.
    CopyTheAi,
}

const STRATEGIES: [BlindStrategy; 3] =
    [BlindStrategy::Always(End::Left), BlindStrategy::Always(End::Right), BlindStrategy::CopyTheAi];

/// Whether one of these strategies beats the perfect AI from `seat`.
pub(super) fn wins(tables: &Tables, seat: Seat) -> bool {
    tables.row().count() >= SHORTEST
        && STRATEGIES.into_iter().any(|strategy| strategy.beats_the_ai(tables, seat))
}

impl BlindStrategy {
    fn beats_the_ai(self, tables: &Tables, seat: Seat) -> bool {
        let player = |game: &Game, span| match self {
            _ if game.position().turn() != Some(seat) => tables.best_move(span),
            Self::Always(end) => end,
            Self::CopyTheAi => game.moves().last().map_or(End::Left, |last| last.end),
        };
        let game = Game::play(tables.row().clone(), player, player);
        game.position().margin(seat).outcome() == Outcome::Win
    }
}
