//! Whether the numbers on a line are so many cards, and above all whether its commas part them.
//!
//! Bare commas bind numerals into clusters. `1,5` could be one decimal number and `1,234,567` one
//! large number, while `1,2,3` can only be cards. A line is ambiguous if it has a cluster that
//! could be one number, some other separator to stand between such numbers, and no cluster to
//! prove that its commas separate. Such a cluster in quotes of its own is ambiguous on any line.
//! No-break spaces are judged alike, as thousands marks only.

use std::collections::BTreeSet;

use super::Result;
use super::gap::{is_line_end, is_wrapper};
use super::source::{Location, excerpt};
use crate::messages::Message::{self, InputComma, InputSpace};

/// 10^12 has five groups of digits.
const MOST_GROUPS: usize = 5;

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub(super) struct LineCheck {
    /// The latest cluster, cut short once it is too long for one number.
    cluster: String,
    at: Location,
    is_quoted: bool,
    /// The line opens with a leading zero, so others mean nothing.
    is_padded: bool,
    /// The error for the first cluster that could be one number.
    suspect: Option<Message>,
    has_thousands: bool,
    commas_separate: bool,
    has_single_numeral: bool,
    /// The different gaps between clusters.
    gaps: BTreeSet<String>,
}

impl LineCheck {
    /// Starts on a line whose first number is spelt so.
    pub(super) fn new(gap: &str, word: &str, at: Location) -> Self {
        let (is_quoted, is_padded) = (gap.contains(is_wrapper), is_padded(unsigned(word)));
        Self { cluster: word.into(), at, is_quoted, is_padded, ..Self::default() }
    }

    /// Notes the next number on the line. Returns whether more numbers with the same gap, and
    /// without leading zeros, could be passed over without changing the verdict.
    pub(super) fn push(&mut self, gap: &str, word: &str, at: Location) -> Result<bool> {
        let binds = matches!(gap, "," | "\u{A0}");
        let is_group = !self.is_padded && is_padded(word) && digits(word) == 3;
        let is_second = !self.has_single_numeral && groups(&self.cluster).count() == 1;
        if is_second && self.cluster.ends_with('.') && !word.ends_with('.') {
            return Err(Message::InputOrdinal { text: excerpt(&self.cluster) }.at(self.at));
        } else if is_second && self.is_quoted && gap.chars().all(is_line_end) {
            // A judge's input, with its count, that is passed to a function.
            return Err(Message::InputRowAndMore.at(self.at));
        } else if is_group && (binds || gap == " ") {
            return Err(Message::InputThousandsGroup { text: excerpt(word) }.at(at));
        } else if binds {
            if groups(&self.cluster).count() <= MOST_GROUPS {
                self.cluster.extend([gap, word]);
            }
            self.commas_separate |= doubt(&self.cluster).is_none();
            return Ok(doubt(&self.cluster).is_none());
        }
        self.close_cluster()?;
        word.clone_into(&mut self.cluster);
        (self.at, self.is_quoted) = (at, gap.contains(is_wrapper));
        self.gaps.insert(gap.into());
        Ok(true)
    }

    /// Ends the line. If it is sound but could be one number, returns the error for taking it so.
    pub(super) fn finish(mut self) -> Result<Option<Message>> {
        self.close_cluster()?;
        let has = |test: fn(&str) -> bool| self.gaps.iter().any(|gap| test(gap));
        let has_quoted_comma = has(|gap| gap.contains(',') && gap.contains(is_wrapper));
        // `"8 15 3 7", 22` and `| 8, 15, 3, 7 | 22 |` are a row and something else.
        let is_mixed = self.commas_separate || has(|gap| !gap.contains('|'));
        if has_quoted_comma && self.gaps.contains(" ") || is_mixed && has(|gap| gap.contains('|')) {
            return Err(Message::InputRowAndMore.at(Location { column: 1, ..self.at }));
        }
        // `1, 2,3, 4` is more often careless than a decimal comma.
        let is_careless = self.has_single_numeral && !self.has_thousands && !has_quoted_comma;
        let is_ambiguous = if is_careless { has(|gap| !gap.contains(',')) } else { has(|_| true) }
            || !self.is_padded && decimals(&self.cluster).is_some_and(is_padded);
        match self.suspect.filter(|_| !self.commas_separate) {
            Some(error) if is_ambiguous => Err(error),
            suspect => Ok(suspect),
        }
    }

    fn close_cluster(&mut self) -> Result<()> {
        if groups(&self.cluster).count() == 1 {
            self.has_single_numeral = true;
        } else if let Some(error) = doubt(&self.cluster).map(|error| error.at(self.at)) {
            self.has_thousands |= has_thousands(&self.cluster);
            self.suspect.get_or_insert(error.clone());
            return if self.is_quoted { Err(error) } else { Ok(()) };
        }
        Ok(())
    }
}

fn groups(cluster: &str) -> impl Iterator<Item = &str> {
    cluster.split([',', '\u{A0}'])
}

fn unsigned(word: &str) -> &str {
    word.trim_start_matches(|c: char| !c.is_numeric())
}

fn digits(word: &str) -> usize {
    word.chars().take_while(|c| c.is_numeric()).count()
}

fn is_padded(word: &str) -> bool {
    word.starts_with(['0', '０']) && digits(word) > 1
}

/// If the cluster could be one number, the error that says so.
fn doubt(cluster: &str) -> Option<Message> {
    let text = (has_thousands(cluster) || decimals(cluster).is_some()).then(|| excerpt(cluster))?;
    Some(if text.contains(',') { InputComma { text } } else { InputSpace { text } })
}

fn has_thousands(cluster: &str) -> bool {
    let begins_well = digits(unsigned(cluster)) <= 3 && !unsigned(cluster).starts_with('0');
    let goes_on_well = groups(cluster).skip(1).all(|group| digits(group) == 3);
    begins_well && goes_on_well && (2..=MOST_GROUPS).contains(&groups(cluster).count())
}

/// What follows the comma, if that could be a decimal one.
fn decimals(cluster: &str) -> Option<&str> {
    let (_, tail) = cluster.split_once(',')?;
    (groups(cluster).count() == 2 && digits(tail) > 0).then_some(tail)
}
