//! The plain game as it is defined, in 2^n - 1 calls. At that number the bookkeeping of
//! [`super::recursion`] would cost several times the work itself.

use super::solution::Openings;
use crate::game::Points;

/// Solves a row of two cards or more, and counts the calls.
pub(super) fn solve(cards: &[Points]) -> (Openings, u64) {
    let mut calls = 1;
    let total: Points = cards.iter().sum();
    let [left, right] = choices(cards, &mut calls).map(|score| score - (total - score));
    (Openings { left, right }, calls)
}

/// The same with one function, the mover's margin.
pub(super) fn solve_margins(cards: &[Points]) -> (Openings, u64) {
    let mut calls = 1;
    let [left, right] = margins(cards, &mut calls);
    (Openings { left, right }, calls)
}

fn d(cards: &[Points], calls: &mut u64) -> Points {
    *calls += 1;
    if let [card] = cards {
        return *card;
    }
    let [left, right] = margins(cards, calls);
    left.max(right)
}

fn margins(cards: &[Points], calls: &mut u64) -> [Points; 2] {
    let last = cards.len() - 1;
    [cards[0] - d(&cards[1..], calls), cards[last] - d(&cards[..last], calls)]
}

/// The best total of the player about to move.
fn f(cards: &[Points], calls: &mut u64) -> Points {
    *calls += 1;
    if let [card] = cards {
        return *card;
    }
    let [left, right] = choices(cards, calls);
    left.max(right)
}

/// The total of the other player, who is left with the worse of two rows.
fn g(cards: &[Points], calls: &mut u64) -> Points {
    *calls += 1;
    let last = cards.len() - 1;
    if last == 0 {
        // The mover takes the only card. Returning it here would count it for both players.
        return 0;
    }
    f(&cards[1..], calls).min(f(&cards[..last], calls))
}

/// The mover's total after taking the left card, and after taking the right one.
fn choices(cards: &[Points], calls: &mut u64) -> [Points; 2] {
    let last = cards.len() - 1;
    [cards[0] + g(&cards[1..], calls), cards[last] + g(&cards[..last], calls)]
}
