//! Ways to play without looking at the cards.
//!
//! The AI breaks ties to the left, so holding down the left key would win two in five rows that
//! defeat the bigger-end rule. The dealer rejects such rows.

use crate::ai::Tables;
use crate::game::{End, Game, Outcome, Seat};

/// On a shorter row there are so few ways to play that one of these is bound to find the win.
const SHORTEST: usize = 6;

/// Each gives a move from the end that the AI took last: always left, always right, the same.
const STRATEGIES: [fn(End) -> End; 3] = [|_| End::Left, |_| End::Right, |last| last];

/// Whether one of these strategies beats the perfect AI from `seat`.
pub(super) fn wins(tables: &Tables, seat: Seat) -> bool {
    let beats_the_ai = |strategy: &fn(End) -> End| {
        let last = |game: &Game| game.moves().last().map_or(End::Left, |made| made.end);
        let choose = |game: &Game, span| {
            let is_own = game.position().turn() == Some(seat);
            if is_own { strategy(last(game)) } else { tables.best_move(span) }
        };
        let game = Game::play(tables.row().clone(), choose, choose);
        game.position().margin(seat).outcome() == Outcome::Win
    };
    tables.row().count() >= SHORTEST && STRATEGIES.iter().any(beats_the_ai)
}
