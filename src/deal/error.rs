//! Specs that cannot be met: the reason, and the nearest thing that works.

use super::{DealSpec, Level, Values};
use crate::ai::Strategy;
use crate::game::{Row, Seat};
use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DealError {
    #[error("the {} level deals values 1 to 13; the random level takes any range", .0.name())]
    Values(Level),
    #[error("a game holds 1 to 5,000 cards; try {0}")]
    NoGame(usize),
    #[error("the {} level needs a longer row to keep its promise; try {nearest} cards", level.name())]
    TooShort { level: Level, nearest: usize },
    #[error(
        "the {} level has no rows that long; try {nearest} cards, or the random level for up to \
         5,000",
        level.name()
    )]
    TooLong { level: Level, nearest: usize },
    #[error(
        "the {} level needs an odd row, since the odd/even rule never loses an even one; try \
         {nearest} cards",
        level.name()
    )]
    EvenRow { level: Level, nearest: usize },
    #[error("nobody wins an even row from the second seat; try {nearest} cards, or move first")]
    SecondSeat { nearest: usize },
    #[error("no row that keeps the level's promise turned up; try another seed")]
    NotFound,
}

impl DealSpec {
    /// Checks, without searching, that this spec can be met with `count` cards from `seat`.
    pub(super) fn check(&self, count: usize, seat: Seat) -> Result<(), DealError> {
        let level = self.level;
        let counts = level.counts(seat);
        let clamped = count.clamp(*counts.start(), *counts.end());
        let odd = count | 1;
        if level != Level::Random && self.values.is_some_and(|values| values != Values::SUIT) {
            Err(DealError::Values(level))
        } else if count != clamped {
            Err(match level {
                Level::Random => DealError::NoGame(count.clamp(1, Row::MAX_CARDS)),
                _ if count < clamped => DealError::TooShort { level, nearest: clamped },
                _ => DealError::TooLong { level, nearest: clamped },
            })
        } else if count == odd || level == Level::Random {
            Ok(())
        } else if level.defeats().contains(&Strategy::Parity) {
            Err(DealError::EvenRow { level, nearest: odd })
        } else if seat == Seat::Second {
            Err(DealError::SecondSeat { nearest: odd })
        } else {
            Ok(())
        }
    }
}
