use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Neg, Sub};

use super::{Points, Seat};

/// One side's total minus the other's. Whatever returns one says whose side that is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Margin(pub Points);

/// How a game ends for one side, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The lower total.
    Loss,
    /// Equal totals.
    Draw,
    /// The higher total.
    Win,
}

impl Margin {
    /// What this margin means at the end of a game.
    pub fn outcome(self) -> Outcome {
        match self.0.cmp(&0) {
            Ordering::Less => Outcome::Loss,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Win,
        }
    }

    /// The first seat's margin as `seat` sees it.
    #[must_use]
    pub fn for_seat(self, seat: Seat) -> Self {
        if seat == Seat::First { self } else { -self }
    }

    /// The seat that is ahead, if this is the margin of `side`.
    pub fn leader(self, side: Seat) -> Option<Seat> {
        match self.outcome() {
            Outcome::Win => Some(side),
            Outcome::Loss => Some(side.other()),
            Outcome::Draw => None,
        }
    }
}

impl Neg for Margin {
    type Output = Self;

    /// The same margin as the other side sees it.
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add for Margin {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Margin {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// Writes `+7`, `-3` or `0`.
impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 > 0 { "+" } else { "" };
        f.pad(&format!("{sign}{}", self.0))
    }
}
