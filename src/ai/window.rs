//! The least of the latest few values, in constant time for each.

use std::collections::VecDeque;

use crate::game::Points;

/// A value, and the step at which it arrived.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) step: usize,
    pub(super) value: Points,
}

/// Values arrive at steps 0 to `last`, and each stays in the window for `width` steps.
pub(super) struct SlidingMinimum {
    /// The values that may yet be the least: the oldest and least first.
    candidates: VecDeque<Arrival>,
    width: usize,
    last: usize,
}

impl SlidingMinimum {
    pub(super) const fn new(width: usize, last: usize) -> Self {
        Self { candidates: VecDeque::new(), width, last }
    }

    /// Adds the value of the next step, and returns the least in the window: the latest, on a tie.
    #[inline]
    pub(super) fn push(&mut self, step: usize, value: Points) -> Arrival {
        let arrival = Arrival { step, value };
        let candidates = &mut self.candidates;
        while candidates.back().is_some_and(|back| back.value >= value) {
            candidates.pop_back();
        }
        // Behind a smaller value that stays to the end, this one would never be the least.
        if candidates.back().is_none_or(|back| back.step + self.width <= self.last) {
            candidates.push_back(arrival);
        }
        if candidates.front().is_some_and(|front| front.step + self.width <= step) {
            candidates.pop_front();
        }
        candidates.front().copied().unwrap_or(arrival)
    }
}
