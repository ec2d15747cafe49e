//! The questions of a rush, graded by how much folding each takes.

use super::Values;
use crate::ai::{RngStream, Seed, SeededRng, Tables};
use crate::game::{End, Margin, Points, Row, Rules, Seat};
use crate::solve::{Folding, bigger_end, par};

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
        let takes_bigger = rng.choose([true, false]);
        let count = 2 * folds + rng.choose([2, 3]);
        // Every grade is common enough that this ends within a few thousand rows.
        loop {
            let Ok(row) = Values::SUIT.draw(count, &mut rng) else { continue };
            let Some(best) = end_found_by_folding(&row, folds, depth) else { continue };
            let answer = if number.is_multiple_of(2) {
                end_answer(&row, best, takes_bigger)
            } else {
                margin_answer(&row)
            };
            if let Some(answer) = answer {
                return Self { row, answer };
            }
        }
    }
}

/// The bigger end of the folded row, if it has one and folding takes just so much work.
fn end_found_by_folding(row: &Row, folds: usize, depth: usize) -> Option<End> {
    let folding = Folding::complete(row, row.whole());
    let deepest = folding.groups().iter().map(|group| group.depth).max()?;
    if folding.folds().len() != folds || deepest != depth {
        return None;
    }
    bigger_end(&folding.values())
}

/// The other end must be a mistake, and the best card must be the bigger or the smaller as asked.
fn end_answer(row: &Row, best: End, takes_bigger: bool) -> Option<Answer> {
    let taken = row.at(row.whole(), best);
    let passed = row.at(row.whole(), best.other());
    let is_as_asked = if takes_bigger { taken > passed } else { taken < passed };
    let is_only_best = Tables::new(row).cost(row.whole(), best.other()) > 0;
    (is_as_asked && is_only_best).then_some(Answer::End(best))
}

/// The first player must win, so that the answer needs no minus sign.
fn margin_answer(row: &Row) -> Option<Answer> {
    let Margin(margin) = par(row, Rules::Plain, Seat::First);
    (margin > 0).then_some(Answer::Margin(margin))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::tests::BruteForce;

    #[test]
    fn every_answer_is_right_and_no_simple_rule_finds_the_end() {
        let mut lefts = 0;
        let mut biggers = 0;
        for (seed, number) in (0..20).flat_map(|seed| (0..30).map(move |number| (seed, number))) {
            let Question { row, answer } = Question::new(Seed(seed), number);
            let cards = Vec::from_iter(row.values());
            let last = row.count() - 1;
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
