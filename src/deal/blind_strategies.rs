//! Ways to play without looking at the cards.
//!
//! The AI breaks ties to the left, so holding down the left key would win two in five rows that
//! defeat the bigger-end rule. The dealer rejects such rows.

use crate::ai::Tables;
use crate::game::{End, Seat};

/// On a shorter row there are so few ways to play that one of these is bound to find the win.
const SHORTEST: usize = 6;

/// Each gives a move from the end that the AI took last: always left, always right, the same.
const STRATEGIES: [fn(End) -> End; 3] = [|_| End::Left, |_| End::Right, |last| last];

/// Whether one of these strategies beats the perfect AI from `seat`.
pub(super) fn wins(tables: &Tables, seat: Seat) -> bool {
    let row = tables.row();
    let beats_the_ai = |strategy: &fn(End) -> End| {
        let (mut rest, mut mover, mut last) = (Some(row.whole()), Seat::First, End::Left);
        let mut margin = 0;
        while let Some(span) = rest {
            last = if mover == seat { strategy(last) } else { tables.best_move(span) };
            margin += if mover == seat { 1 } else { -1 } * row.at(span, last).value();
            (rest, mover) = (span.without(last), mover.other());
        }
        margin > 0
    };
    row.count() >= SHORTEST && STRATEGIES.iter().any(beats_the_ai)
}
