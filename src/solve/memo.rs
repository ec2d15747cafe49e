//! The same recursion, remembered: each span is worked out once.

use std::thread;

use super::solution::Openings;
use crate::game::Points;
use crate::memory::{self, OutOfMemory};

/// The recursion goes several calls deeper for each card, and a main thread may have only 1 MiB.
const STACK_SIZE: usize = 16 << 20;

/// Solves a row of two cards or more, and counts the calls, remembered or not.
pub(super) fn solve(cards: &[Points]) -> Result<(Openings, u64), OutOfMemory> {
    let known = (1..=cards.len()).map(|lefts| memory::try_filled(None, lefts));
    let known = known.collect::<Result<_, _>>()?;
    let mut memo = Memo { cards, known, calls: 1 };
    let total: Points = cards.iter().sum();
    let mut scores = [0; 2];
    thread::scope(|scope| {
        let work = || scores = memo.choices(0, cards.len() - 1);
        let thread = thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work);
        thread.map(drop).map_err(|_| OutOfMemory)
    })?;
    let [left, right] = scores.map(|score| score - (total - score));
    Ok((Openings { left, right }, memo.calls))
}

struct Memo<'a> {
    cards: &'a [Points],
    /// Indexed `[right][left]`. A span's length decides whose turn it is, so only one of `f` and
    /// `g` is ever asked about it, and they can share a table.
    known: Vec<Vec<Option<Points>>>,
    calls: u64,
}

impl Memo<'_> {
    fn f(&mut self, left: usize, right: usize) -> Points {
        self.remember(left, right, |memo| {
            if left == right {
                return memo.cards[left];
            }
            let [take_left, take_right] = memo.choices(left, right);
            take_left.max(take_right)
        })
    }

    fn g(&mut self, left: usize, right: usize) -> Points {
        self.remember(left, right, |memo| {
            if left == right { 0 } else { memo.f(left + 1, right).min(memo.f(left, right - 1)) }
        })
    }

    fn choices(&mut self, left: usize, right: usize) -> [Points; 2] {
        [self.cards[left] + self.g(left + 1, right), self.cards[right] + self.g(left, right - 1)]
    }

    fn remember(
        &mut self,
        left: usize,
        right: usize,
        work: impl Fn(&mut Self) -> Points,
    ) -> Points {
        self.calls += 1;
        let value = self.known[right][left].unwrap_or_else(|| work(self));
        self.known[right][left] = Some(value);
        value
    }
}
