//! Runs of numbers. A run holds their places in the text, so it is small at any length.

use std::ops::Range;

use super::Result;
use super::source::Location;
use crate::game::{Card, Points};
use crate::messages::Message;

/// Some of a text's numbers, each known by how many numbers come before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Places(Vec<Range<usize>>);

impl Places {
    pub(super) fn push(&mut self, places: Range<usize>) {
        match self.0.last_mut() {
            _ if places.is_empty() => {}
            Some(last) if last.end == places.start => last.end = places.end,
            _ => self.0.push(places),
        }
    }

    pub(super) fn extend(&mut self, other: &Self) {
        other.0.iter().for_each(|places| self.push(places.clone()));
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(Range::len).sum()
    }

    pub(super) fn start(&self) -> usize {
        self.0.first().map_or(0, |first| first.start)
    }

    pub(super) fn within(&self, Range { start, end }: Range<usize>) -> Self {
        let cut = self.0.iter().map(|places| places.start.max(start)..places.end.min(end));
        Self(cut.filter(|places| !places.is_empty()).collect())
    }

    pub(super) fn without_first(&self) -> Self {
        self.within(self.start() + 1..usize::MAX)
    }
}

/// The values of the latest numbers, from the place `start` on.
#[derive(Default)]
pub(super) struct Cards {
    pub(super) start: usize,
    pub(super) kept: Vec<Card>,
}

impl Cards {
    pub(super) const fn end(&self) -> usize {
        self.start + self.kept.len()
    }

    /// Those of these numbers that are still kept.
    pub(super) fn at(&self, places: &Places) -> impl Iterator<Item = &[Card]> {
        let runs = places.within(self.start..self.end()).0.into_iter();
        runs.map(|run| &self.kept[run.start - self.start..run.end - self.start])
    }

    pub(super) fn values(&self, places: &Places) -> Vec<Points> {
        self.at(places).flatten().map(|card| card.value()).collect()
    }

    pub(super) fn clear(&mut self) {
        self.start = self.end();
        self.kept.clear();
    }
}

/// Numbers with nothing but gaps between them.
#[derive(Clone, Debug, Default)]
pub(super) struct Numbers {
    pub(super) at: Location,
    pub(super) places: Places,
    pub(super) first: Points,
    /// Why they cannot be cards. That is no error unless they are taken for cards.
    pub(super) fault: Option<Message>,
    /// If they are a line such as `1,234`, the error for taking that as one number.
    pub(super) may_be_one: Option<Message>,
    /// Whether the first is written `1.`, as the number of an item is.
    pub(super) is_ordinal: bool,
    /// The error for an empty cell just before the first, if they continue a row.
    pub(super) missing_cell: Option<Message>,
    /// Whether any two share a line.
    pub(super) share_a_line: bool,
    pub(super) has_semicolon: bool,
}

impl Numbers {
    pub(super) fn joined<'a>(mut all: impl Iterator<Item = &'a Self>) -> Self {
        let mut joined = all.next().cloned().unwrap_or_default();
        for more in all {
            joined.fail(more.missing_cell.clone().or(more.fault.clone()));
            joined.places.extend(&more.places);
            joined.share_a_line |= more.share_a_line;
        }
        joined
    }

    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    /// The first fault is the one to tell.
    pub(super) fn fail(&mut self, fault: Option<Message>) {
        self.fault = self.fault.take().or(fault);
    }

    /// Their places, unless they cannot be cards.
    pub(super) fn as_cards(&self) -> Result<Places> {
        self.fault.clone().map_or_else(|| Ok(self.places.clone()), Err)
    }

    /// The first as a count, unless it is negative.
    pub(super) fn as_count(&self) -> Option<usize> {
        self.first.try_into().ok()
    }

    /// Whether the first, as a count, describes so many cards.
    pub(super) fn counts(&self, found: usize) -> bool {
        self.as_count() == Some(found)
    }

    pub(super) fn check_count(&self, found: usize) -> Result<()> {
        let mistake = || Message::InputWrongCount { stated: self.first, found }.at(self.at);
        if self.counts(found) { Ok(()) } else { Err(mistake()) }
    }
}
