//! Random numbers that a seed reproduces on every platform and in every release.
//!
//! rand's own seeding and range sampling may change between versions, so only its named generator
//! is used, and the steps from a seed to a key and from a word to a range are fixed here.

use std::fmt;
use std::num::ParseIntError;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// The number that decides a deal, a puzzle or a random opponent's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().map(Self)
    }
}

/// What random numbers are used for. A seed gives each use its own stream. The numbers are frozen.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "one list keeps the numbers apart"))]
pub(crate) enum RngStream {
    Deal = 0,
    Puzzle = 1,
    Move = 2,
    Seeds = 3,
    Rush = 4,
    Check = 5,
    Gauntlet = 6,
}

#[derive(Debug)]
pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// `variant` tells apart the uses of one seed for one purpose, such as the levels of a deal.
    pub(crate) fn new(seed: Seed, stream: RngStream, variant: u64) -> Self {
        let mut key = [0; 32];
        for (bytes, word) in key.chunks_exact_mut(8).zip([seed.0, stream as u64, variant]) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number below `bound`. The widest range of cards leaves a bias near one in ten million.
    pub(super) fn below(&mut self, bound: u64) -> u64 {
        self.0.next_u64() % bound
    }

    pub(crate) fn within(&mut self, range: &RangeInclusive<i64>) -> i64 {
        let low = *range.start();
        let high = *range.end();
        low.saturating_add_unsigned(self.below(high.abs_diff(low) + 1))
    }

    pub(crate) fn choose<T>(&mut self, [heads, tails]: [T; 2]) -> T {
        if self.below(2) == 0 { heads } else { tails }
    }

    /// An index into so many items.
    pub(crate) fn index(&mut self, count: usize) -> usize {
        usize::try_from(self.below(count as u64)).unwrap_or(0)
    }
}
