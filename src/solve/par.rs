//! The value of a whole row under any rules, without its tables.

use std::collections::VecDeque;

use super::{folded_row, share_out};
use crate::ai::{SolvedSpan, ring_openings, solve_spans};
use crate::game::{Margin, Points, Row, Rules, Seat};

/// Up to this limit, trying every move is quicker than keeping sliding windows.
const FEW: usize = 8;

/// The final margin of `seat` if both sides play perfectly from the start.
///
/// This fills no tables. It takes linear time under the plain rules, and quadratic under others.
pub fn par(row: &Row, rules: Rules, seat: Seat) -> Margin {
    let margin = match rules {
        Rules::Plain => taking_one(row),
        Rules::Ring => ring_openings(row).into_iter().max().unwrap_or_default(),
        Rules::Take(_) if rules.limit() <= FEW => taking_few(row, rules.limit()),
        Rules::Take(_) => taking_many(row, rules.limit()),
    };
    margin.for_seat(seat)
}

fn taking_one(row: &Row) -> Margin {
    let mut margin = 0;
    for (turn, value) in share_out(&folded_row(row.cards())).enumerate() {
        margin += if turn % 2 == 0 { value } else { -value };
    }
    Margin(margin)
}

/// The mover gets a span's total, less the least fmap that a move can leave to the other player.
fn taking_few(row: &Row, limit: usize) -> Margin {
    let count = row.count();
    let total_before = Vec::from_iter((0..=count).map(|index| row.total(0..index)));
    // fmap of the spans that are 1 to `limit` cards shorter, by left end. Empty ones bring nothing.
    let mut diagonals = VecDeque::from([vec![0; count + 1]]);
    for length in 1..=count {
        let mut gmap = vec![Points::MAX; count + 1 - length];
        for (shorter, taken) in diagonals.iter().zip(1..) {
            let rests = shorter[taken..].iter().zip(shorter);
            for (least, (&after_left, &after_right)) in gmap.iter_mut().zip(rests) {
                *least = after_left.min(after_right).min(*least);
            }
        }
        let totals = total_before[length..].iter().zip(&total_before).map(|(to, from)| to - from);
        diagonals.push_front(totals.zip(gmap).map(|(total, other)| total - other).collect());
        diagonals.truncate(limit);
    }
    let first = diagonals[0][0];
    let second = total_before[count] - first;
    Margin(first - second)
}

fn taking_many(row: &Row, limit: usize) -> Margin {
    // The whole row is the last span to be visited.
    let mut last = SolvedSpan::default();
    solve_spans(row, limit, |span| last = span);
    Margin(last.fmap - last.gmap)
}
