//! Which rows are legal.

use crate::game::Points;

/// A range with both of its ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds<T> {
    pub(crate) least: T,
    pub(crate) most: T,
}

impl<T: Copy + Ord> Bounds<T> {
    pub(crate) const fn new(least: T, most: T) -> Self {
        Self { least, most }
    }

    pub(crate) fn contains(self, value: T) -> bool {
        self.least <= value && value <= self.most
    }

    /// The value in the range that is nearest to this one.
    pub(crate) fn nearest(self, value: T) -> T {
        value.clamp(self.least, self.most)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub(crate) count: Bounds<usize>,
    pub(crate) values: Bounds<Points>,
    pub(crate) even_count: bool,
    pub(crate) odd_total: bool,
    pub(crate) most_total: Option<Points>,
}

impl Limits {
    pub(crate) const fn new(count: Bounds<usize>, values: Bounds<Points>) -> Self {
        Self { count, values, even_count: false, odd_total: false, most_total: None }
    }

    pub(crate) fn allows_count(self, count: usize) -> bool {
        self.count.contains(count) && (!self.even_count || count.is_multiple_of(2))
    }

    pub(crate) fn allows(self, cards: &[Points]) -> bool {
        let total: Points = cards.iter().sum();
        self.allows_count(cards.len())
            && cards.iter().all(|&card| self.values.contains(card))
            && (!self.odd_total || total % 2 != 0)
            && self.most_total.is_none_or(|most| total <= most)
    }

    /// The values of which any `count` stay within the limit on the total.
    pub(crate) fn values_for(self, count: usize) -> Bounds<Points> {
        match (self.most_total, Points::try_from(count)) {
            (Some(total), Ok(count)) => {
                Bounds::new(self.values.least, self.values.nearest(total / count))
            }
            _ => self.values,
        }
    }
}
