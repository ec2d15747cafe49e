//! Seeded deals that keep a level's promise, and puzzles.

mod blind_strategies;
mod error;
mod level;
mod puzzle;
mod spec;
mod values;

pub(crate) use error::DealError;
pub(crate) use level::Level;
pub(crate) use puzzle::{Puzzle, Rank};
pub(crate) use spec::{DealSpec, FirstMover};
pub(crate) use values::Values;

use crate::game::{Margin, Row, Seat};
use crate::solve::Solver;

/// A row, and the seat that "you" take at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub(crate) row: Row,
    pub(crate) seat: Seat,
    pub(crate) origin: Origin,
}

/// Where a deal came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The player's own row.
    Own,
    /// The dealer, whose promise holds.
    Dealt(DealSpec),
    /// The dealer, but the seats have been swapped since, so no promise holds.
    Swapped(DealSpec),
}

impl Deal {
    pub(crate) const fn own(row: Row, seat: Seat) -> Self {
        Self { row, seat, origin: Origin::Own }
    }

    pub(crate) const fn spec(&self) -> Option<DealSpec> {
        match self.origin {
            Origin::Own => None,
            Origin::Dealt(spec) | Origin::Swapped(spec) => Some(spec),
        }
    }

    /// The level whose promise this deal keeps.
    pub(crate) const fn level(&self) -> Option<Level> {
        match self.origin {
            Origin::Dealt(spec) => Some(spec.level),
            Origin::Own | Origin::Swapped(_) => None,
        }
    }

    /// The deal as the player's own row, unless its spec really gives it.
    pub(crate) fn verified(self) -> Self {
        let dealt = self.spec().and_then(|spec| spec.deal().ok());
        if dealt.is_some_and(|dealt| dealt == self || dealt.swapped() == self) {
            self
        } else {
            Self::own(self.row, self.seat)
        }
    }

    /// The same row from the other seat.
    pub(crate) fn swapped(&self) -> Self {
        let seat = self.seat.other();
        let origin = match self.origin {
            Origin::Own => Origin::Own,
            // A random row does not depend on the seat, so the dealer can give this very deal.
            Origin::Dealt(spec) if spec.level == Level::Random => {
                Origin::Dealt(DealSpec { first: Some(seat.into()), ..spec })
            }
            Origin::Dealt(spec) => Origin::Swapped(spec),
            Origin::Swapped(spec) => Origin::Dealt(spec),
        };
        Self { row: self.row.clone(), seat, origin }
    }
}

/// A seat's par, found in one pass over the cards and so without filling any tables.
pub(crate) fn par(row: &Row, seat: Seat) -> Margin {
    let mut solver = Solver::new();
    // A row is far inside the solver's limits.
    solver.push(row.cards()).ok();
    let margin = solver.solution().margin();
    if seat == Seat::First { margin } else { -margin }
}

#[cfg(test)]
mod tests;
