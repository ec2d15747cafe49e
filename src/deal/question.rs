//! The questions of a rush, graded by how much folding each takes.

use super::Values;
use crate::ai::{RngStream, Seed, SeededRng, Tables};
use crate::game::{End, Points, Row, Seat};
use crate::solve::{Folding, bigger_end};

/// The number of folds, and how deeply they nest, for each pair of questions. The last repeats.
const GRADES: [(usize, usize); 12] = [
    (1, 1),
    (1, 1),
    (2, 1),
    (2, 1),
    (2, 2),
    (3, 2),
    (3, 2),
    (3, 3),
    (4, 3),
    (4, 3),
    (4, 4),
    (5, 4),
];

/// What a question asks for, with what is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// The one best move.
    End(End),
    /// How much the first player wins by.
    Margin(Points),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub(crate) row: Row,
    pub(crate) answer: Answer,
}

impl Question {
    /// Questions count from 0. Every second one asks for the margin, which cannot be guessed.
    pub(crate) fn new(seed: Seed, number: usize) -> Self {
        let mut rng = SeededRng::new(seed, RngStream::Rush, number as u64);
        let (folds, depth) = GRADES[(number / 2).min(GRADES.len() - 1)];
        // Decided before the search, so that neither the bigger card nor the length is a clue.
        let (is_bigger, count) = (rng.choose([true, false]), 2 * folds + rng.choose([2, 3]));
        let answer = |row: &Row| {
            let (folding, tables) = (Folding::complete(row, row.whole()), Tables::new(row));
            let deepest = folding.groups().iter().map(|group| group.depth).max()?;
            let best = bigger_end(&folding.values())
                .filter(|_| (folding.folds().len(), deepest) == (folds, depth))?;
            let ends = [best, best.other()];
            let [taken, passed] = ends.map(|end| row.at(row.whole(), end));
            let [better, worse] = ends.map(|end| tables.move_value(row.whole(), end));
            let margin = tables.par(Seat::First).0;
            if number.is_multiple_of(2) {
                (better > worse && taken != passed && (taken > passed) == is_bigger)
                    .then_some(Answer::End(best))
            } else {
                (margin > 0).then_some(Answer::Margin(margin))
            }
        };
        // Every grade is common enough that this ends within a few thousand rows.
        loop {
            if let Ok(row) = Values::SUIT.draw(count, &mut rng)
                && let Some(answer) = answer(&row)
            {
                return Self { row, answer };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::tests::BruteForce;

    #[test]
    fn every_answer_is_right_and_no_simple_rule_finds_the_end() {
        let (mut lefts, mut biggers) = (0, 0);
        for (seed, number) in (0..20).flat_map(|seed| (0..30).map(move |number| (seed, number))) {
            let Question { row, answer } = Question::new(Seed(seed), number);
            let (cards, last) = (Vec::from_iter(row.values()), row.count() - 1);
            let [left, right] = [0, last].map(|end| BruteForce::default().worth(&cards, end));
            match answer {
                Answer::Margin(margin) => assert_eq!(margin, left.max(right), "{row}"),
                Answer::End(end) => {
                    assert!(left != right && (left > right) == (end == End::Left), "{row}");
                    lefts += usize::from(left > right);
                    biggers += usize::from((left > right) == (cards[0] > cards[last]));
                }
            }
        }
        assert!(
            [lefts, biggers].iter().all(|of_300| (120..=180).contains(of_300)),
            "{lefts} {biggers}"
        );
    }
}
