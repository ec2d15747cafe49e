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

/// What a cluster could be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Single,
    Decimal,
    Thousands,
    OnlyCards,
}

#[derive(Default)]
pub(super) struct LineCheck {
    /// Where the line begins.
    start: Location,
    /// The latest cluster, cut short once it can only be cards.
    cluster: String,
    at: Location,
    is_quoted: bool,
    /// Whether a cluster that can only be cards has had quotes of its own.
    has_quoted_row: bool,
    /// The line opens with a leading zero, so others mean nothing.
    is_padded: bool,
    /// The error for the first cluster that could be one number.
    suspect: Option<Message>,
    /// The different kinds of the clusters before the latest, and the different gaps after them.
    kinds: BTreeSet<Kind>,
    gaps: BTreeSet<String>,
}

impl LineCheck {
    /// Notes the next number on the line. Returns whether more numbers with the same gap, and
    /// without leading zeros, could be passed over without changing the verdict.
    pub(super) fn push(&mut self, gap: &str, word: &str, at: Location) -> Result<bool> {
        let (binds, so_far) = (matches!(gap, "," | "\u{A0}"), kind(&self.cluster));
        let is_group = !self.is_padded && is_padded(word) && digits(word) == 3;
        let is_second = so_far == Kind::Single && !self.kinds.contains(&Kind::Single);
        if self.cluster.is_empty() {
            (self.start, self.is_padded) = (at, is_padded(unsigned(word)));
        } else if is_second && self.cluster.ends_with('.') && !word.ends_with('.') {
            return Err(Message::InputOrdinal { text: excerpt(&self.cluster) }.at(self.at));
        } else if is_second && self.is_quoted && gap.chars().all(is_line_end) {
            // A judge's input, with its count, that is passed to a function.
            return Err(Message::InputRowAndMore.at(self.at));
        } else if is_group && (binds || gap == " ") {
            return Err(Message::InputThousandsGroup { text: excerpt(word) }.at(at));
        } else if !binds {
            self.close_cluster(so_far)?;
            self.gaps.insert(gap.into());
        } else if so_far == Kind::OnlyCards {
            return Ok(true);
        } else {
            self.cluster.extend([gap, word]);
            return Ok(false);
        }
        word.clone_into(&mut self.cluster);
        (self.at, self.is_quoted) = (at, gap.trim_end().ends_with(is_wrapper));
        Ok(true)
    }

    /// Ends the line. If it is sound but could be one number, returns the error for taking it so.
    pub(super) fn finish(mut self) -> Result<Option<Message>> {
        self.close_cluster(kind(&self.cluster))?;
        let has = |test: fn(&str) -> bool| self.gaps.iter().any(|gap| test(gap));
        let has_quoted_comma = has(|gap| gap.contains(',') && gap.contains(is_wrapper));
        let commas_separate = self.kinds.contains(&Kind::OnlyCards);
        // `"8 15 3 7", 22`, `"8,15,3,7",22` and `| 8, 15, 3, 7 | 22 |` are a row and something else.
        let is_one_cell = self.has_quoted_row || self.gaps.contains(" ");
        let is_mixed = commas_separate || has(|gap| !gap.contains('|'));
        if has_quoted_comma && is_one_cell || is_mixed && has(|gap| gap.contains('|')) {
            return Err(Message::InputRowAndMore.at(self.start));
        }
        // `1, 2,3, 4` is more often careless than a decimal comma.
        let is_careless = self.kinds == [Kind::Single, Kind::Decimal].into() && !has_quoted_comma;
        let is_ambiguous = if is_careless { has(|gap| !gap.contains(',')) } else { has(|_| true) }
            || !self.is_padded && self.cluster.split(',').nth(1).is_some_and(is_padded);
        match self.suspect.filter(|_| !commas_separate) {
            Some(error) if is_ambiguous => Err(error),
            suspect => Ok(suspect),
        }
    }

    fn close_cluster(&mut self, kind: Kind) -> Result<()> {
        self.kinds.insert(kind);
        self.has_quoted_row |= self.is_quoted && kind == Kind::OnlyCards;
        let error = match kind {
            Kind::Single | Kind::OnlyCards => return Ok(()),
            _ if self.cluster.contains(',') => InputComma { text: excerpt(&self.cluster) },
            _ => InputSpace { text: excerpt(&self.cluster) },
        };
        self.suspect.get_or_insert(error.clone().at(self.at));
        if self.is_quoted { Err(error.at(self.at)) } else { Ok(()) }
    }
}

fn kind(cluster: &str) -> Kind {
    let mut lengths = unsigned(cluster).split([',', '\u{A0}']).map(digits);
    let begins_well = lengths.next() <= Some(3) && !unsigned(cluster).starts_with('0');
    match Vec::from_iter(lengths)[..] {
        [] => Kind::Single,
        [3] | [3, 3] | [3, 3, 3] | [3, 3, 3, 3] if begins_well => Kind::Thousands,
        [decimals] if decimals > 0 && cluster.contains(',') => Kind::Decimal,
        _ => Kind::OnlyCards,
    }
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
