//! Requests that the dealer cannot meet.

use super::{Level, Values};

/// The dealer cannot meet a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no row that keeps the level's promise was found")]
pub struct DealError(pub(crate) DealProblem);

/// The reason, with the `nearest` number of cards that would work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DealProblem {
    /// Only the random level takes a range of values.
    Values(Level, Values),
    NoGame {
        nearest: usize,
    },
    TooShort {
        level: Level,
        nearest: usize,
    },
    TooLong {
        level: Level,
        nearest: usize,
    },
    /// The level must defeat the odd/even rule, which never loses an even row.
    EvenRow {
        level: Level,
        nearest: usize,
    },
    /// The second seat cannot win an even row.
    SecondSeat {
        nearest: usize,
    },
    /// The odd/even rule never loses an even ring.
    EvenRing {
        nearest: usize,
    },
    /// A ring's promises are about its opening.
    RingSecondSeat,
    NotFound,
}
