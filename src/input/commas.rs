//! Whether the commas on a line stand between cards or inside them.
//!
//! Bare commas bind numerals into clusters. `1,5` could be one decimal number and `1,234,567` one
//! large number, while `1,2,3` can only be cards. A line is ambiguous if it has a cluster that
//! could be one number, some other separator to stand between such numbers, and no cluster to
//! prove that its commas separate. Such a cluster in quotes of its own is ambiguous on any line.
//! No-break spaces are judged alike, as thousands marks only.

use super::error::{Location, ReadError, Result, excerpt};
use super::numeral::Numeral;
use super::separator::{Separator, SeparatorKind};
use crate::messages::Message;

/// The evidence from one line.
pub(super) struct CommaEvidence {
    cluster: Cluster,
    /// The line opens with a leading zero, so others mean nothing.
    zero_padded: bool,
    /// Some cluster can only be several cards.
    commas_separate: bool,
    /// The first cluster that could be a number with thousands marks.
    thousands: Option<Cluster>,
    /// The first cluster that could be a number with a decimal comma.
    decimal: Option<Cluster>,
    /// Some cluster is a single numeral.
    has_single: bool,
    other_separators: OtherSeparators,
}

/// The other separators that the line has, from weakest to strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum OtherSeparators {
    None,
    /// As in `1, 2,3, 4`, which is more often careless than a decimal comma.
    SpacedCommas,
    Distinct,
}

#[derive(Clone, Copy)]
struct Cluster {
    at: Location,
    head: Numeral,
    /// The second numeral, and the mark before it.
    tail: Option<(SeparatorKind, Numeral)>,
    parts: usize,
    could_be_thousands: bool,
    is_quoted: bool,
}

impl Cluster {
    /// 10^12 has five groups of digits.
    const MOST_PARTS: usize = 5;

    const fn new(gap: &Separator, at: Location, head: Numeral) -> Self {
        let could_be_thousands = head.digits <= 3 && !head.padded && head.card.value() != 0;
        Self { at, head, tail: None, parts: 1, could_be_thousands, is_quoted: gap.has_wrapper }
    }

    fn push(&mut self, kind: SeparatorKind, numeral: Numeral) {
        self.tail.get_or_insert((kind, numeral));
        self.parts += 1;
        self.could_be_thousands &=
            numeral.digits == 3 && !numeral.signed && self.parts <= Self::MOST_PARTS;
    }

    fn could_be_decimal(&self) -> bool {
        self.parts == 2 && matches!(self.tail, Some((SeparatorKind::Comma, tail)) if !tail.signed)
    }

    fn could_be_one_number(&self) -> bool {
        self.parts > 1 && (self.could_be_thousands || self.could_be_decimal())
    }

    fn excerpt(&self) -> String {
        let tail = self.tail.map(|(kind, tail)| {
            let mark = if kind == SeparatorKind::Comma { ',' } else { ' ' };
            format!("{mark}{:01$}", tail.card.value(), tail.digits)
        });
        excerpt(&format!("{}{}", self.head.card, tail.unwrap_or_default()))
    }

    fn error(&self) -> ReadError {
        match self.tail {
            Some((SeparatorKind::Comma, _)) => {
                Message::InputComma { text: self.excerpt() }.at(self.at)
            }
            _ => Message::InputSpace { text: self.excerpt() }.at(self.at),
        }
    }
}

impl CommaEvidence {
    /// Starts on a line whose first number is `head`, after `gap`.
    pub(super) const fn new(gap: &Separator, at: Location, head: Numeral) -> Self {
        Self {
            cluster: Cluster::new(gap, at, head),
            zero_padded: head.padded,
            commas_separate: false,
            thousands: None,
            decimal: None,
            has_single: false,
            other_separators: OtherSeparators::None,
        }
    }

    /// Notes the next number on the line. Returns whether more numbers with the same gap, and
    /// without leading zeros, could be passed over without changing the verdict.
    pub(super) fn push(&mut self, gap: &Separator, at: Location, numeral: Numeral) -> Result<bool> {
        let kind = gap.kind();
        let binds = matches!(kind, SeparatorKind::Comma | SeparatorKind::NoBreakSpace);
        let is_thousands_group = numeral.padded && numeral.digits == 3 && !numeral.signed;
        if is_thousands_group && !self.zero_padded && (binds || kind == SeparatorKind::Space) {
            return Err(Message::InputThousandsGroup {
                text: excerpt(&format!("{:03}", numeral.card.value())),
            }
            .at(at));
        }
        if binds {
            self.cluster.push(kind, numeral);
            return Ok(!self.cluster.could_be_one_number());
        }
        self.close_cluster()?;
        self.cluster = Cluster::new(gap, at, numeral);
        let is_comma = kind == SeparatorKind::SpacedComma;
        self.other_separators = self.other_separators.max(if is_comma {
            OtherSeparators::SpacedCommas
        } else {
            OtherSeparators::Distinct
        });
        Ok(true)
    }

    /// Ends the line. If it is sound but is wholly a cluster that could be one number, returns the error for that.
    pub(super) fn finish(mut self) -> Result<Option<ReadError>> {
        self.close_cluster()?;
        if self.commas_separate {
            return Ok(None);
        }
        let suspect = self.thousands.or(self.decimal);
        let ambiguous = match self.other_separators {
            OtherSeparators::None => self.decimal.filter(|cluster| {
                !self.zero_padded && cluster.tail.is_some_and(|(_, tail)| tail.padded)
            }),
            OtherSeparators::SpacedCommas if self.has_single => self.thousands,
            OtherSeparators::SpacedCommas | OtherSeparators::Distinct => suspect,
        };
        ambiguous.map_or(Ok(suspect.map(|cluster| cluster.error())), |cluster| Err(cluster.error()))
    }

    fn close_cluster(&mut self) -> Result<()> {
        let cluster = self.cluster;
        if cluster.parts == 1 {
            self.has_single = true;
        } else if !cluster.could_be_one_number() {
            self.commas_separate = true;
        } else if cluster.is_quoted {
            return Err(cluster.error());
        } else if cluster.could_be_thousands {
            self.thousands.get_or_insert(cluster);
        } else {
            self.decimal.get_or_insert(cluster);
        }
        Ok(())
    }
}
