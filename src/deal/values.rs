use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::ai::SeededRng;
use crate::game::{Card, CardOutOfRange, Points, Row, RowError, Rules};

/// The range that dealt cards come from, both bounds included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Values {
    low: Points,
    high: Points,
}

impl Values {
    /// Ace to king.
    pub(crate) const SUIT: Self = Self { low: 1, high: 13 };

    /// If several positive cards could be taken, grabbing them all would nearly always win.
    pub(crate) const fn usual(rules: Rules) -> Self {
        if rules.takes_several() { Self { low: -9, high: 9 } } else { Self::SUIT }
    }

    pub(crate) const fn range(self) -> RangeInclusive<Points> {
        self.low..=self.high
    }

    pub(crate) fn draw(self, count: usize, rng: &mut SeededRng) -> Result<Row, RowError> {
        Row::from_values((0..count).map(|_| rng.within(&self.range())))
    }
}

/// Why text is not a range of values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ValuesError {
    Syntax,
    Card(CardOutOfRange),
    /// The bounds are in the wrong order. This holds the range that was probably meant.
    Backwards(Values),
}

impl FromStr for Values {
    type Err = ValuesError;

    fn from_str(text: &str) -> Result<Self, ValuesError> {
        let bound = |text: &str| {
            let value = text.trim().parse().map_err(|_| ValuesError::Syntax)?;
            Card::new(value).map(Card::value).map_err(ValuesError::Card)
        };
        let (low, high) = text.split_once("..").ok_or(ValuesError::Syntax)?;
        let low = bound(low)?;
        let high = bound(high.strip_prefix('=').unwrap_or(high))?;
        if low > high {
            return Err(ValuesError::Backwards(Self { low: high, high: low }));
        }
        Ok(Self { low, high })
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.low, self.high)
    }
}
