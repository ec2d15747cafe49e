//! The recurrence for taking several cards, in constant time for each span whatever the limit.
//!
//! A move leaves a shorter span that shares an end with this one. gmap is the least fmap of those,
//! and the mover gets the rest. A sliding window for each left and each right end has that least.

use super::window::SlidingMinimum;
use crate::game::{Points, Row};

/// What perfect play makes of one span.
#[derive(Clone, Copy, Default)]
pub(crate) struct SolvedSpan {
    pub(crate) fmap: Points,
    pub(crate) gmap: Points,
    /// How many cards the first of the best moves takes.
    pub(super) best_count: usize,
}

/// Visits every span: the shorter ones first, and those of one length from left to right.
pub(crate) fn solve_spans(row: &Row, limit: usize, mut visit: impl FnMut(SolvedSpan)) {
    let count = row.count();
    let mut same_left =
        Vec::from_iter((0..count).map(|left| SlidingMinimum::new(limit, count - 1 - left)));
    let mut same_right = Vec::from_iter((0..count).map(|right| SlidingMinimum::new(limit, right)));
    // By left end, fmap of the spans that are a card shorter. Empty spans bring nothing.
    let mut shorter = vec![0; count + 1];
    for length in 1..=count {
        for left in 0..=count - length {
            // A window's steps are the lengths of the spans that a move can leave.
            let after_left = same_right[left + length - 1].push(length - 1, shorter[left + 1]);
            let after_right = same_left[left].push(length - 1, shorter[left]);
            let rest = if after_left.value <= after_right.value { after_left } else { after_right };
            let fmap = row.total(left..left + length) - rest.value;
            shorter[left] = fmap;
            visit(SolvedSpan { fmap, gmap: rest.value, best_count: length - rest.step });
        }
    }
}
