use std::fmt;
use std::ops::{Index, Range, RangeInclusive};
use std::sync::Arc;

use super::{Card, CardOutOfRange, End, Points};

/// The cards of one game: at least one, and at most [`Row::MAX_CARDS`]. Clones share the cards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    cards: Arc<[Card]>,
    extremes: [Card; 2],
    /// Entry `i` is `card[i-2] + card[i-4] + ...`. These give any span's total, and that of its odd
    /// or its even places, in constant time.
    alternate_totals: Arc<[Points]>,
}

/// Why some values cannot be played as a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RowError {
    /// There were none.
    #[error("no cards: a game needs at least one")]
    Empty,
    /// There were more than [`Row::MAX_CARDS`].
    #[error("too many cards: a game holds up to 5,000")]
    TooLong,
    /// One of them was no card.
    #[error(transparent)]
    Card(#[from] CardOutOfRange),
}

impl Row {
    /// The longest row. Its tables take 200 MB, or 225 MB if a move may take several cards.
    pub const MAX_CARDS: usize = 5_000;

    /// The row of these cards.
    ///
    /// # Errors
    /// There are no cards, or too many.
    pub fn new(cards: Vec<Card>) -> Result<Self, RowError> {
        if cards.len() > Self::MAX_CARDS {
            return Err(RowError::TooLong);
        }
        let least = *cards.iter().min().ok_or(RowError::Empty)?;
        let greatest = *cards.iter().max().ok_or(RowError::Empty)?;
        Ok(Self::with_extremes(cards, [least, greatest]))
    }

    fn with_extremes(cards: Vec<Card>, extremes: [Card; 2]) -> Self {
        let mut alternate_totals = vec![0; cards.len() + 2];
        for (index, card) in cards.iter().enumerate() {
            alternate_totals[index + 2] = alternate_totals[index] + card.value();
        }
        Self { cards: cards.into(), extremes, alternate_totals: alternate_totals.into() }
    }

    /// The same circle of cards, read from the one at `start`.
    pub(crate) fn rotated(&self, start: usize) -> Self {
        let mut cards = self.cards.to_vec();
        cards.rotate_left(start);
        Self::with_extremes(cards, self.extremes)
    }

    /// The row of cards with these values.
    ///
    /// # Errors
    /// There are no values or too many, or one is out of a card's range.
    pub fn from_values(values: impl IntoIterator<Item = Points>) -> Result<Self, RowError> {
        // One value past the limit is enough to refuse a row, even an endless one.
        let values = values.into_iter().take(Self::MAX_CARDS + 1);
        Self::new(values.map(Card::new).collect::<Result<_, _>>()?)
    }

    /// The cards, from left to right.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// How many cards there are.
    pub fn count(&self) -> usize {
        self.cards.len()
    }

    /// The cards `left..=right`, if the row has them.
    pub fn span(&self, left: usize, right: usize) -> Option<Span> {
        (left <= right && right < self.count()).then_some(Span { left, right })
    }

    /// All of the cards.
    pub fn whole(&self) -> Span {
        Span { left: 0, right: self.count() - 1 }
    }

    /// The least and the greatest card, kept so that no frame has to search a long row.
    pub(crate) const fn extremes(&self) -> [Card; 2] {
        self.extremes
    }

    /// The card at one end of a span of this row.
    pub fn at(&self, span: Span, end: End) -> Card {
        self[span.index(end)]
    }

    /// Every span: the shorter ones first, and those of one length from left to right.
    pub fn spans(&self) -> impl Iterator<Item = Span> + use<> {
        let count = self.count();
        let diagonal =
            move |reach| (0..count - reach).map(move |left| Span { left, right: left + reach });
        (0..count).flat_map(diagonal)
    }

    /// The total of the cards with these indices.
    pub(crate) fn total(&self, cards: Range<usize>) -> Points {
        let totals = &self.alternate_totals;
        let total_before = |index: usize| totals[index] + totals[index + 1];
        total_before(cards.end) - total_before(cards.start)
    }

    /// The totals of a span's odd places (first, third, ...) and of its even ones.
    pub(crate) fn alternate_sums(&self, span: Span) -> [Points; 2] {
        let next_odd_place = span.left + span.count().next_multiple_of(2);
        let odd = self.alternate_totals[next_odd_place] - self.alternate_totals[span.left];
        let even = self.total(span.left..span.right + 1) - odd;
        [odd, even]
    }

    /// The cards' values, from left to right.
    pub fn values(&self) -> impl Iterator<Item = Points> {
        self.cards.iter().map(|card| card.value())
    }
}

impl Index<usize> for Row {
    type Output = Card;

    fn index(&self, index: usize) -> &Card {
        &self.cards[index]
    }
}

/// Writes `1,2,100,4`, which every command reads back.
impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self[0])?;
        self.cards[1..].iter().try_for_each(|card| write!(f, ",{card}"))
    }
}

/// An unbroken run of one or more cards in a row: the `L..=R` of the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    left: usize,
    right: usize,
}

impl Span {
    /// Where the card at this end lies in the row, counting from 0.
    pub const fn index(self, end: End) -> usize {
        match end {
            End::Left => self.left,
            End::Right => self.right,
        }
    }

    /// How many cards it covers.
    pub const fn count(self) -> usize {
        self.right - self.left + 1
    }

    /// What is left once this end is taken, or `None` after the last card.
    pub const fn without(self, end: End) -> Option<Self> {
        self.without_several(end, 1)
    }

    pub(crate) const fn without_several(self, end: End, count: usize) -> Option<Self> {
        let Self { left, right } = self;
        match end {
            _ if count > right - left => None,
            End::Left => Some(Self { left: left + count, right }),
            End::Right => Some(Self { left, right: right - count }),
        }
    }

    /// Where its cards lie in the row.
    pub const fn indices(self) -> RangeInclusive<usize> {
        self.left..=self.right
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_holds_one_to_five_thousand_cards() {
        assert_eq!(Row::from_values([]), Err(RowError::Empty));
        assert!(Row::from_values(vec![1; 5_000]).is_ok());
        assert_eq!(Row::from_values(0..), Err(RowError::TooLong));
    }

    #[test]
    fn values_stop_at_a_trillion_either_way() {
        assert!(Row::from_values([-1_000_000_000_000, 1_000_000_000_000]).is_ok());
        for value in [1_000_000_000_001, -1_000_000_000_001, i64::MIN] {
            assert!(matches!(Row::from_values([value]), Err(RowError::Card(_))));
        }
    }

    #[test]
    fn a_span_is_never_empty_or_outside_its_row() {
        let row = Row::from_values([1, 2, 3]).unwrap();
        assert_eq!(row.span(2, 1), None);
        assert_eq!(row.span(1, 3), None);
        assert_eq!(row.span(1, 1).unwrap().without(End::Left), None);
    }
}
