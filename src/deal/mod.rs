//! Seeded deals that keep a level's promise, and puzzles.

mod habit;
mod level;
mod order;
mod puzzle;
mod refusal;
mod values;

pub(crate) use level::Level;
pub(crate) use order::{Opener, Order};
pub(crate) use puzzle::{Puzzle, Rank};
pub(crate) use refusal::Refusal;
pub(crate) use values::Values;

use crate::game::{Margin, Row, Seat};
use crate::solve::Solver;

/// A row, and the seat that "you" take at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub(crate) row: Row,
    pub(crate) seat: Seat,
    pub(crate) source: Source,
}

/// Where a deal came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// The player's own row.
    Own,
    /// The dealer, whose promise holds.
    Dealt(Order),
    /// The dealer, but the seats have been swapped since, so no promise holds.
    Swapped(Order),
}

impl Deal {
    pub(crate) const fn own(row: Row, seat: Seat) -> Self {
        Self { row, seat, source: Source::Own }
    }

    pub(crate) const fn order(&self) -> Option<Order> {
        match self.source {
            Source::Own => None,
            Source::Dealt(order) | Source::Swapped(order) => Some(order),
        }
    }

    /// The level whose promise this deal keeps.
    pub(crate) const fn level(&self) -> Option<Level> {
        match self.source {
            Source::Dealt(order) => Some(order.level),
            Source::Own | Source::Swapped(_) => None,
        }
    }

    /// The deal as the player's own row, unless its order really gives it.
    pub(crate) fn verified(self) -> Self {
        let dealt = self.order().and_then(|order| order.deal().ok());
        if dealt.is_some_and(|dealt| dealt == self || dealt.swapped() == self) {
            self
        } else {
            Self::own(self.row, self.seat)
        }
    }

    /// The same row from the other seat.
    pub(crate) fn swapped(&self) -> Self {
        let seat = self.seat.other();
        let source = match self.source {
            Source::Own => Source::Own,
            // A random row does not depend on the seat, so the dealer can give this very deal.
            Source::Dealt(order) if order.level == Level::Random => {
                Source::Dealt(Order { first: Some(seat.into()), ..order })
            }
            Source::Dealt(order) => Source::Swapped(order),
            Source::Swapped(order) => Source::Dealt(order),
        };
        Self { row: self.row.clone(), seat, source }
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
