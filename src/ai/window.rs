//! The least of the latest few values, in constant time for each.

use std::collections::VecDeque;

use crate::game::Points;

/// Values arrive at steps 0 to `last`, and each stays in the window for `width` steps.
pub(super) struct SlidingMinimum {
    /// The values that may yet be the least, with their steps: the oldest and least first.
    candidates: VecDeque<(usize, Points)>,
    width: usize,
    last: usize,
}

impl SlidingMinimum {
    pub(super) const fn new(width: usize, last: usize) -> Self {
        Self { candidates: VecDeque::new(), width, last }
    }

    /// Adds the value of the next step, and returns the least in the window.
    #[inline]
    pub(super) fn push(&mut self, step: usize, value: Points) -> Points {
        let candidates = &mut self.candidates;
        while candidates.back().is_some_and(|&(_, back)| back >= value) {
            candidates.pop_back();
        }
        // Behind a smaller value that stays to the end, this one would never be the least.
        if candidates.back().is_none_or(|&(since, _)| since + self.width <= self.last) {
            candidates.push_back((step, value));
        }
        if candidates.front().is_some_and(|&(since, _)| since + self.width <= step) {
            candidates.pop_front();
        }
        candidates.front().map_or(value, |&(_, least)| least)
    }
}
