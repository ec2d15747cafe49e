//! One table of the mover's margins, of which only the latest diagonal is kept:
//! `d[L][R] = max(card[L] - d[L+1][R], card[R] - d[L][R-1])`.

use super::solution::Openings;
use crate::game::Points;

/// Solves a row of two cards or more, and counts the cells.
pub(super) fn solve(cards: &[Points]) -> (Openings, u64) {
    let last = cards.len() - 1;
    let mut d = cards.to_vec();
    let mut cells = d.len();
    for reach in 1..last {
        // `d[left]` moves from the span `left..left + reach` to `left..=left + reach`.
        let rights = &cards[reach..];
        for (left, right_card) in rights.iter().enumerate() {
            d[left] = (cards[left] - d[left + 1]).max(right_card - d[left]);
        }
        cells += rights.len();
    }
    (Openings { left: cards[0] - d[1], right: cards[last] - d[0] }, cells as u64 + 1)
}
