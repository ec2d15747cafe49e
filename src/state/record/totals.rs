//! What the saved games add up to. They come in any order, and few of them are kept.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;

use super::{Category, Dailies, Entry};
use crate::game::Outcome;
use crate::messages::FileError;

/// So many of a category's latest results are kept.
pub(super) const LATEST: usize = 3;

#[derive(Debug)]
pub(crate) struct Record {
    results: BTreeMap<Category, Results>,
    pub(crate) dailies: Dailies,
    pub(crate) last_finished: Option<Entry>,
    /// The game that Continue opens.
    pub(crate) last_waiting: Option<Entry>,
    /// The files that could not be read, and are left as they are.
    pub(crate) skipped: Vec<FileError>,
}

#[derive(Debug, Default)]
struct Results {
    wins: usize,
    /// Newest first.
    latest: Vec<(Timestamp, Outcome)>,
}

impl Record {
    pub(crate) const fn new(today: Date) -> Self {
        Self {
            results: BTreeMap::new(),
            dailies: Dailies::new(today),
            last_finished: None,
            last_waiting: None,
            skipped: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, entry: Entry) {
        self.dailies.add(&entry);
        if let Some(outcome) = entry.saved.result() {
            let results = self.results.entry(Category::of(&entry.saved)).or_default();
            results.wins += usize::from(outcome == Outcome::Win);
            results.latest.push((entry.period.played, outcome));
            results.latest.sort_by(|a, b| b.cmp(a));
            results.latest.truncate(LATEST);
        }
        let last = if entry.saved.is_finished() {
            &mut self.last_finished
        } else if entry.saved.is_waiting() {
            &mut self.last_waiting
        } else {
            return;
        };
        if last.as_ref().is_none_or(|last| last.recency() < entry.recency()) {
            *last = Some(entry);
        }
    }

    pub(crate) fn wins(&self, category: Category) -> usize {
        self.results.get(&category).map_or(0, |results| results.wins)
    }

    /// Whether the [`LATEST`] games of this category were all lost.
    pub(super) fn is_losing(&self, category: Category) -> bool {
        let latest = self.results.get(&category).into_iter().flat_map(|results| &results.latest);
        latest.filter(|(_, outcome)| *outcome == Outcome::Loss).count() == LATEST
    }
}
