use std::fmt;
use std::ops::{Index, IndexMut};

/// A player, named by who opens the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "app", derive(strum::IntoStaticStr, strum::VariantArray))]
#[cfg_attr(feature = "app", strum(serialize_all = "kebab-case"))]
pub enum Seat {
    /// Makes the first move.
    First,
    /// Replies.
    Second,
}

impl Seat {
    /// Both seats, in the order they move.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The opposing seat.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first",
            Self::Second => "second",
        })
    }
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BySeat<T> {
    pub(crate) first: T,
    pub(crate) second: T,
}

#[cfg(feature = "app")]
impl<T> BySeat<T> {
    pub(crate) fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self { first: value(Seat::First), second: value(Seat::Second) }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::First => &self.first,
            Seat::Second => &self.second,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::First => &mut self.first,
            Seat::Second => &mut self.second,
        }
    }
}
