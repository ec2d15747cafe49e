//! Folding one peak at a time, as a person does. The `valley` module says why it works.

use std::cmp::Ordering;

use super::valley::{Valley, fold_peak, take_bigger_ends};
use crate::game::{Card, End, Points, Row, Span};

/// A card, or a run of cards that has been folded into one. Cards are given by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// The card's value, or what its last fold came to.
    pub value: Points,
    /// Its leftmost card.
    pub first: usize,
    /// Its rightmost card.
    pub last: usize,
    /// The card at the top of its last fold.
    pub peak: usize,
    /// 0 for a card, 1 for a fold of cards, 2 for a fold of such a fold, and so on.
    pub depth: usize,
}

/// A peak `m` and its neighbours `x` and `y`, replaced by `x - m + y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fold {
    /// The peak's place in the row as it stood before this fold.
    pub at: usize,
    /// `x`, `m` and `y`.
    pub parts: [Group; 3],
    /// What replaces them.
    pub result: Group,
}

/// Why a place cannot be folded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAPeak {
    /// It has only one neighbour.
    #[error("the {value} is at an end")]
    AtEnd {
        /// The value at that place.
        value: Points,
    },
    /// A neighbour is bigger.
    #[error("the {value} is smaller than the {neighbour} beside it")]
    Smaller {
        /// The value at that place.
        value: Points,
        /// The bigger of its neighbours.
        neighbour: Points,
    },
}

/// Some cards of a row, with some of their peaks folded.
///
/// A peak is a card no smaller than both its neighbours. Under the plain rules, folding it leaves
/// the row's margin as it was. Once no peak is left, the bigger end is a best move.
///
/// ```
/// use cardrow::game::{End, Row};
/// use cardrow::solve::{Folding, bigger_end};
///
/// let row = Row::from_values([1, 2, 100, 4])?;
/// let folded = Folding::complete(&row, row.whole()).values();
/// assert_eq!(folded, [1, 2 - 100 + 4]);
/// assert_eq!(bigger_end(&folded), Some(End::Left));
/// # Ok::<(), cardrow::game::RowError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folding {
    groups: Vec<Group>,
    folds: Vec<Fold>,
}

impl Folding {
    /// These cards, with nothing folded.
    pub fn new(row: &Row, span: Span) -> Self {
        let card = |index: usize| Group {
            value: row[index].value(),
            first: index,
            last: index,
            peak: index,
            depth: 0,
        };
        Self { groups: span.indices().map(card).collect(), folds: Vec::new() }
    }

    /// These cards with every peak folded, always the leftmost first.
    pub fn complete(row: &Row, span: Span) -> Self {
        let mut folding = Self { groups: Vec::new(), folds: Vec::new() };
        for card in Self::new(row, span).groups {
            folding.groups.push(card);
            while folding.groups.len() >= 3 && folding.fold(folding.groups.len() - 2).is_ok() {}
        }
        folding
    }

    /// The row as it now stands.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The folds so far, oldest first.
    pub fn folds(&self) -> &[Fold] {
        &self.folds
    }

    /// The values of the row as it now stands.
    pub fn values(&self) -> Vec<Points> {
        self.groups.iter().map(|group| group.value).collect()
    }

    /// The place of the group that holds a card.
    pub fn place_of(&self, card: usize) -> usize {
        self.groups.partition_point(|group| group.last < card)
    }

    /// The place of the leftmost peak, unless none is left.
    pub fn first_peak(&self) -> Option<usize> {
        (1..self.groups.len()).find(|&at| self.preview(at).is_ok())
    }

    /// The fold at a place, without making it.
    ///
    /// # Errors
    /// There is no peak there.
    ///
    /// # Panics
    /// The place lies beyond the row as it now stands.
    pub fn preview(&self, at: usize) -> Result<Fold, NotAPeak> {
        let value = self.groups[at].value;
        let neighbours = at.checked_sub(1).and_then(|start| self.groups[start..].first_chunk());
        let parts @ [x, m, y] = *neighbours.ok_or(NotAPeak::AtEnd { value })?;
        let smaller = NotAPeak::Smaller { value, neighbour: x.value.max(y.value) };
        let value = fold_peak(x.value, m.value, y.value).ok_or(smaller)?;
        let depth = 1 + x.depth.max(m.depth).max(y.depth);
        let result = Group { value, first: x.first, last: y.last, peak: m.peak, depth };
        Ok(Fold { at, parts, result })
    }

    /// Folds the peak at a place.
    ///
    /// # Errors
    /// There is no peak there.
    ///
    /// # Panics
    /// The place lies beyond the row as it now stands.
    pub fn fold(&mut self, at: usize) -> Result<Fold, NotAPeak> {
        let fold = self.preview(at)?;
        self.groups.splice(at - 1..=at + 1, [fold.result]);
        self.folds.push(fold);
        Ok(fold)
    }

    /// Takes back the latest fold, if there is one.
    pub fn undo(&mut self) -> Option<Fold> {
        let fold = self.folds.pop()?;
        self.groups.splice(fold.at - 1..fold.at, fold.parts);
        Some(fold)
    }

    /// The folds that still hold once the row has shrunk to `span`: those that lost no card.
    #[must_use]
    pub fn within(&self, row: &Row, span: Span) -> Self {
        let is_whole = |fold: &&Fold| {
            [fold.result.first, fold.result.last].iter().all(|card| span.indices().contains(card))
        };
        let mut folding = Self::new(row, span);
        for fold in self.folds.iter().filter(is_whole) {
            folding.fold(folding.place_of(fold.result.peak)).ok();
        }
        folding
    }
}

/// The folded row alone, which is several times quicker to find than its folds.
pub fn folded_row(cards: &[Card]) -> Vec<Points> {
    let mut valley = Valley::new();
    valley.extend(cards.iter().map(|card| card.value()));
    valley.into_pieces()
}

/// The side on which a folded row says to move, or `None` if both are best.
pub fn bigger_end(folded: &[Points]) -> Option<End> {
    match folded.first().cmp(&folded.last()) {
        Ordering::Greater => Some(End::Left),
        Ordering::Less => Some(End::Right),
        Ordering::Equal => None,
    }
}

/// A folded row in the order that the two players take it, each the bigger end.
pub fn share_out(folded: &[Points]) -> impl Iterator<Item = Points> {
    take_bigger_ends(folded.iter().copied()).map(|(_, value)| value)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row() -> Row {
        Row::from_values([4, 5, 8, 1, 6, 0, 3, 4, 6, 1]).unwrap()
    }

    #[test]
    fn the_leftmost_peak_is_folded_first() {
        let folding = Folding::complete(&row(), row().whole());
        let folds = Vec::from_iter(folding.folds().iter().map(|fold| (fold.at, fold.result.value)));
        assert_eq!(folds, [(2, 5 - 8 + 1), (2, -2 - 6), (4, 4 - 6 + 1), (2, -8 - 3 - 1)]);
        assert_eq!(folding.values(), [4, -12]);
        assert_eq!(folded_row(row().cards()), [4, -12]);
    }

    #[test]
    fn only_a_peak_folds_and_undo_restores_the_row() {
        let mut folding = Folding::new(&row(), row().whole());
        assert_eq!(folding.fold(0), Err(NotAPeak::AtEnd { value: 4 }));
        assert_eq!(folding.fold(9), Err(NotAPeak::AtEnd { value: 1 }));
        assert_eq!(folding.fold(1), Err(NotAPeak::Smaller { value: 5, neighbour: 8 }));
        folding.fold(8).unwrap();
        folding.fold(2).unwrap();
        assert_eq!(folding.values(), [4, -2, 6, 0, 3, -1]);
        while folding.undo().is_some() {}
        assert_eq!(folding, Folding::new(&row(), row().whole()));
    }

    #[test]
    fn taking_a_card_undoes_only_the_folds_that_held_it() {
        let folding = Folding::complete(&row(), row().whole());
        assert_eq!(folding.within(&row(), row().span(1, 8).unwrap()).values(), [-8, 3, 4, 6]);
    }
}
