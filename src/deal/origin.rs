//! What the record needs to know of where a deal came from.

use super::{Deal, DealSpec, Origin};

impl Deal {
    /// What the dealer was asked for, unless this is the player's own row.
    pub(crate) const fn spec(&self) -> Option<DealSpec> {
        match self.origin {
            Origin::Own => None,
            Origin::Dealt(spec) | Origin::Swapped(spec) => Some(spec),
        }
    }

    /// Whether two deals have the same cards, rules and seat, wherever they came from.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.row == other.row && self.rules == other.rules && self.seat == other.seat
    }

    /// A file can claim any seed. If that seed gives another deal, this is the player's own row.
    pub(crate) fn verified(self) -> Self {
        let dealt = self.spec().and_then(|spec| Self::from_spec(spec).ok());
        if dealt.is_some_and(|dealt| dealt == self || dealt.swapped() == self) {
            self
        } else {
            Self::own(self.row, self.rules, self.seat)
        }
    }
}
