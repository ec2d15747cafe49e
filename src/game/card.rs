use std::fmt;

/// A card's value, or a total of such values.
pub type Points = i64;

/// One card: a whole number within ±[`Card::LIMIT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(Points);

/// A value that is too far from zero to be a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is too large for a card: values lie within -10^12 and 10^12")]
pub struct CardOutOfRange(pub(crate) Points);

impl Card {
    /// The greatest magnitude of a card. It keeps every total in a game far inside 64 bits.
    pub const LIMIT: Points = 1_000_000_000_000;

    /// The card with this value.
    ///
    /// # Errors
    /// The value lies beyond ±[`Card::LIMIT`].
    pub const fn new(value: Points) -> Result<Self, CardOutOfRange> {
        if -Self::LIMIT <= value && value <= Self::LIMIT {
            Ok(Self(value))
        } else {
            Err(CardOutOfRange(value))
        }
    }

    /// What the card adds to its taker's total.
    pub const fn value(self) -> Points {
        self.0
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
