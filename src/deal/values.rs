use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::ai::SeededRng;
use crate::game::{Card, Points, Row, RowError};

/// The range that dealt cards come from, both bounds included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Values {
    low: Points,
    high: Points,
}

impl Values {
    /// Ace to king.
    pub(crate) const SUIT: Self = Self { low: 1, high: 13 };

    pub(super) fn draw(self, count: usize, rng: &mut SeededRng) -> Result<Row, RowError> {
        Row::from_values((0..count).map(|_| rng.within(&(self.low..=self.high))))
    }
}

impl FromStr for Values {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let form = || "write the range as LO..HI, such as 1..13 or -5..5".to_owned();
        let bound = |text: &str| {
            let value = text.trim().parse().map_err(|_| form())?;
            Card::new(value).map(Card::value).map_err(|error| error.to_string())
        };
        let (low, high) = text.split_once("..").ok_or_else(form)?;
        let (low, high) = (bound(low)?, bound(high.strip_prefix('=').unwrap_or(high))?);
        if low > high {
            return Err(format!("the range runs backwards; try {high}..{low}"));
        }
        Ok(Self { low, high })
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.low, self.high)
    }
}

impl TryFrom<String> for Values {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Values> for String {
    fn from(values: Values) -> Self {
        values.to_string()
    }
}
