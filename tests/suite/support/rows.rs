//! Rows to test with, and their answers from sources other than the crate.

use proptest::test_runner::{Config, RngSeed};

/// Property tests draw the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(486), failure_persistence: None, ..Config::default() }
}

/// Rows with their first and second scores, from the problem statements that made them known.
pub(crate) const KNOWN_ANSWERS: [(&[i64], i64, i64); 7] = [
    (&[1, 2, 100, 4], 101, 6),
    (&[5, 7, 4, 5, 8, 1, 6, 0, 3, 4, 6, 1, 7], 25, 32),
    (&[1, 5, 2], 3, 5),
    (&[1, 5, 233, 7], 234, 12),
    (&[5, 3, 4, 5], 9, 8),
    (&[4, 7, 2, 9, 5, 2], 18, 11),
    (&[10, 100, 10], 20, 100),
];

/// The mover's and the other player's totals, by trying every line of play.
pub(crate) fn brute_force(cards: &[i64]) -> (i64, i64) {
    let (Some((left, after_left)), Some((right, after_right))) =
        (cards.split_first(), cards.split_last())
    else {
        return (0, 0);
    };
    let take = |card, rest| {
        let (theirs, mine) = brute_force(rest);
        (card + mine, theirs)
    };
    take(left, after_left).max(take(right, after_right))
}

/// Every row of 1 to `longest` cards over these values.
pub(crate) fn every_row(values: &[i64], longest: usize) -> Vec<Vec<i64>> {
    let extend = |rows: &Vec<Vec<i64>>| {
        let longer =
            rows.iter().flat_map(|row| values.iter().map(|&value| [row, &[value][..]].concat()));
        Some(longer.collect())
    };
    std::iter::successors(Some(vec![vec![]]), extend).skip(1).take(longest).flatten().collect()
}
