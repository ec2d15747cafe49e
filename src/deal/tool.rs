//! The three ways in which the gauntlet lets a row be changed.

use std::fmt;
use std::ops::Range;

use crate::game::{Card, Points, Row};
use crate::named::Named;

/// A card and its flip add up to this, so an ace and a king are each other's.
const FLIP_SUM: Points = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    /// Exchanges two neighbours.
    Swap,
    /// Turns a card v into 14 - v.
    Flip,
    /// Moves the front of the row to its end.
    Cut,
}

impl Named for Tool {
    const ALL: &'static [Self] = &[Self::Swap, Self::Flip, Self::Cut];

    fn name(self) -> &'static str {
        match self {
            Self::Swap => "swap",
            Self::Flip => "flip",
            Self::Cut => "cut",
        }
    }
}

impl Tool {
    /// In how many places it can be used on a row.
    pub(crate) fn places(self, row: &Row) -> usize {
        match self {
            Self::Flip => row.count(),
            Self::Swap | Self::Cut => row.count() - 1,
        }
    }

    pub(crate) const fn at(self, index: usize) -> ToolUse {
        ToolUse { tool: self, index }
    }
}

/// A tool, and where it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ToolUse {
    pub(crate) tool: Tool,
    /// The left card of a swap, the card that is flipped, or the last card that a cut moves.
    pub(crate) index: usize,
}

impl ToolUse {
    /// Reads `swap 3`, in which the cards count from 1.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (name, number) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        Some(Tool::from_name(name.trim())?.at(index))
    }

    /// The changed row, or `None` if the row has no such place.
    pub(crate) fn apply(self, row: &Row) -> Option<Row> {
        if self.index >= self.tool.places(row) {
            return None;
        }
        let mut cards = row.cards().to_vec();
        match self.tool {
            Tool::Swap => cards.swap(self.index, self.index + 1),
            Tool::Flip => cards[self.index] = Card::new(FLIP_SUM - row[self.index].value()).ok()?,
            Tool::Cut => cards.rotate_left(self.index + 1),
        }
        Row::new(cards).ok()
    }

    /// Where the cards that it has moved or flipped lie in the changed row.
    pub(crate) fn changed_cards(self, row: &Row) -> Range<usize> {
        match self.tool {
            Tool::Swap => self.index..self.index + 2,
            Tool::Flip => self.index..self.index + 1,
            Tool::Cut => row.count() - self.index - 1..row.count(),
        }
    }
}

/// Writes what [`ToolUse::parse`] reads.
impl fmt::Display for ToolUse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.tool.name(), self.index + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changed(text: &str) -> Option<String> {
        let row = Row::from_values([10, 1, 5, 13, 1]).unwrap();
        Some(ToolUse::parse(text)?.apply(&row)?.to_string())
    }

    #[test]
    fn each_tool_makes_its_change() {
        assert_eq!(changed("swap 1").unwrap(), "1,10,5,13,1");
        assert_eq!(changed("flip1").unwrap(), "4,1,5,13,1");
        assert_eq!(changed("cut 2").unwrap(), "5,13,1,10,1");
    }

    #[test]
    fn a_place_outside_the_row_is_refused() {
        assert_eq!(["swap 5", "cut 5", "flip 6", "flip 0"].map(changed), [None, None, None, None]);
    }
}
