//! The linear method on a row that arrives in pieces.

use std::{iter, mem};

use super::solution::{Openings, Solution};
use super::valley::{Piece, Valley};
use crate::game::{Card, CardOutOfRange, End, Points};

/// How many cards are folded at a time.
const CHUNK: usize = 4096;

/// Solves a row in one pass and linear time, without keeping it.
///
/// It holds a few dozen numbers for a random row, and at worst one for each card, when the row
/// falls and then rises.
#[derive(Clone, Debug)]
pub struct Solver(Folded<Points>);

/// A row that is beyond the [`Solver`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LimitError {
    /// It has more than [`Solver::MAX_CARDS`].
    #[error("too many cards: the limit is 200 million")]
    TooLong,
    /// Its scores might not fit in 64 bits.
    #[error("the cards are too large in all: their magnitudes must add up to less than 2^63")]
    TooLarge,
    /// The system has refused the memory that it needs.
    #[error("there is not enough memory for this row")]
    OutOfMemory,
    /// One of its values is no card.
    #[error(transparent)]
    Card(#[from] CardOutOfRange),
}

/// How a row of these values ends if both players play perfectly. It takes linear time.
///
/// # Errors
/// A value is out of a card's range, or the row is beyond the [`Solver`].
pub fn solve(values: &[Points]) -> Result<Solution, LimitError> {
    let mut solver = Solver::new();
    for chunk in values.chunks(CHUNK) {
        solver.push(&chunk.iter().copied().map(Card::new).collect::<Result<Vec<_>, _>>()?)?;
    }
    Ok(solver.solution())
}

impl Solver {
    /// The longest row.
    pub const MAX_CARDS: usize = 200_000_000;

    /// A solver whose row is empty so far.
    pub const fn new() -> Self {
        Self(Folded::new())
    }

    /// Adds cards at the right end of the row. Long slices are faster than single cards.
    ///
    /// # Errors
    /// The row would pass a limit. None of these cards is added then.
    pub fn push(&mut self, cards: &[Card]) -> Result<(), LimitError> {
        self.0.push(cards)
    }

    /// The solution of the row so far.
    pub fn solution(&self) -> Solution {
        self.0.solution()
    }

    /// One step for each card, and one for each peak that has been folded.
    #[cfg(feature = "app")]
    pub(crate) const fn steps(&self) -> u64 {
        let folds = (self.0.count.saturating_sub(2) - self.0.middle.len()) / 2;
        (self.0.count + folds) as u64
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// A row with all but its end cards folded. Keeping those apart gives the value of both openings.
#[derive(Clone, Debug)]
pub(super) struct Folded<P> {
    first: Points,
    middle: Valley<P>,
    last: Points,
    count: usize,
    total: Points,
    magnitudes: Points,
}

impl<P: Piece> Folded<P> {
    pub(super) const fn new() -> Self {
        Self { first: 0, middle: Valley::new(), last: 0, count: 0, total: 0, magnitudes: 0 }
    }

    pub(super) fn push(&mut self, cards: &[Card]) -> Result<(), LimitError> {
        if cards.len() > Solver::MAX_CARDS - self.count {
            return Err(LimitError::TooLong);
        }
        let mut total = self.total;
        let mut magnitudes = self.magnitudes;
        for chunk in cards.chunks(CHUNK) {
            // No chunk is long enough to overflow by itself.
            let values = chunk.iter().map(|card| card.value());
            let size = values.clone().map(Points::abs).sum();
            magnitudes = magnitudes.checked_add(size).ok_or(LimitError::TooLarge)?;
            total += values.sum::<Points>();
        }
        self.middle.try_reserve(cards.len()).map_err(|_| LimitError::OutOfMemory)?;
        self.total = total;
        self.magnitudes = magnitudes;

        // The first two cards of the row become its ends. Each later one pushes the last into the middle.
        let (opening, rest) = cards.split_at(2_usize.saturating_sub(self.count).min(cards.len()));
        for card in opening {
            self.first = mem::replace(&mut self.last, card.value());
        }
        for (last, others) in rest.chunks(CHUNK).filter_map(<[Card]>::split_last) {
            let no_longer_last = mem::replace(&mut self.last, last.value());
            let values = iter::once(no_longer_last).chain(others.iter().map(|card| card.value()));
            self.middle.extend(values.map(P::card));
        }
        self.count += cards.len();
        Ok(())
    }

    pub(super) fn solution(&self) -> Solution {
        let margin_after = |opening| {
            let mut margin = 0;
            for (turn, (_, piece)) in self.play_after(opening).enumerate() {
                // The second player moves next.
                margin += if turn % 2 == 0 { -piece.value() } else { piece.value() };
            }
            margin
        };
        let openings = match self.count {
            0 => return Solution::default(),
            1 => Openings { left: self.last, right: self.last },
            _ => Openings {
                left: self.first + margin_after(End::Left),
                right: self.last + margin_after(End::Right),
            },
        };
        Solution::new(self.count, self.total, openings.best_with_margin())
    }

    /// A best game on what is left after the opening move, in a row of two cards or more.
    pub(super) fn play_after(&self, opening: End) -> impl Iterator<Item = (End, P)> {
        let far_card = if opening == End::Left { self.last } else { self.first };
        self.middle.play_with(opening.other(), P::card(far_card))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Seat;

    #[test]
    fn the_last_card_within_the_limit_is_taken_and_the_next_refused() {
        let card = [Card::new(1).unwrap()];
        let mut solver = Solver(Folded { count: Solver::MAX_CARDS - 1, ..Folded::new() });
        assert_eq!(solver.push(&card), Ok(()));
        assert_eq!(solver.push(&card), Err(LimitError::TooLong));
    }

    #[test]
    fn scores_are_exact_up_to_magnitudes_of_two_to_the_63_and_refused_there() {
        // Large cards lie at even places and zeros between, so the first player can have them all.
        let [large, zero] = [Card::LIMIT, 0].map(|value| Card::new(value).unwrap());
        let rest = Card::new(Points::MAX % Card::LIMIT).unwrap();
        let before = Points::MAX - rest.value() - Card::LIMIT;
        let mut solver = Solver(Folded { magnitudes: before, ..Folded::new() });
        assert_eq!(solver.push(&[large, zero, rest, zero]), Ok(()));
        assert_eq!(solver.push(&[Card::new(-1).unwrap()]), Err(LimitError::TooLarge));
        assert_eq!(solver.solution().score(Seat::First), Card::LIMIT + rest.value());

        let sweep = Solution::new(
            2,
            Points::MAX,
            Openings { left: Points::MAX, right: 0 }.best_with_margin(),
        );
        assert_eq!(Seat::ALL.map(|seat| sweep.score(seat)), [Points::MAX, 0]);
    }
}
