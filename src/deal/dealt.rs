//! A deal, and where it came from.

use super::{DealError, DealSpec, Level};
use crate::ai::Seed;
use crate::game::{Game, Row, Rules, Seat};

/// A row, and the seat to play it from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(crate) row: Row,
    pub(crate) rules: Rules,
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
    /// The deal that `cardrow play --level LEVEL --seed SEED` gives, in every release.
    ///
    /// # Errors
    /// No row that keeps the level's promise turned up, which no known seed causes.
    pub fn new(level: Level, seed: Seed) -> Result<Self, DealError> {
        Self::from_spec(DealSpec::new(level, seed))
    }

    /// The deal that the same command gives with `--ring` or `--take`.
    ///
    /// # Errors
    /// No row that keeps the level's promise turned up.
    pub fn with_rules(level: Level, seed: Seed, rules: Rules) -> Result<Self, DealError> {
        Self::from_spec(DealSpec { rules, ..DealSpec::new(level, seed) })
    }

    /// The cards.
    pub const fn row(&self) -> &Row {
        &self.row
    }

    /// The seat to which the level's promise is made.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    pub(crate) fn from_spec(spec: DealSpec) -> Result<Self, DealError> {
        let (row, seat) = spec.search()?;
        Ok(Self { row, rules: spec.rules, seat, origin: Origin::Dealt(spec) })
    }

    /// A row of your own, which comes with no promise.
    pub const fn own(row: Row, rules: Rules, seat: Seat) -> Self {
        Self { row, rules, seat, origin: Origin::Own }
    }

    /// A game on this deal, with no move made.
    pub fn game(&self) -> Game {
        Game::with_rules(self.row.clone(), self.rules)
    }

    /// The level whose promise this deal keeps, if any.
    pub const fn level(&self) -> Option<Level> {
        match self.origin {
            Origin::Dealt(spec) => Some(spec.level),
            Origin::Own | Origin::Swapped(_) => None,
        }
    }

    /// The same row from the other seat, to which the level promises nothing.
    #[must_use]
    pub fn swapped(&self) -> Self {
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
        Self { seat, origin, ..self.clone() }
    }
}
