//! The messages for the engine's errors.

use super::{Grouped, Message};
use crate::ai::{Exploit, Player};
use crate::deal::{DealError, DealProblem, ValuesError};
use crate::dp::change::ChangeError;
use crate::dp::jump::JumpError;
use crate::game::{CardOutOfRange, LimitSyntaxError, RowError};
use crate::memory::OutOfMemory;
use crate::named::Named;
use crate::solve::{LimitError, Method, TooLong};

impl From<CardOutOfRange> for Message {
    fn from(CardOutOfRange(value): CardOutOfRange) -> Self {
        Self::CardOutOfRange { value }
    }
}

impl From<OutOfMemory> for Message {
    fn from(OutOfMemory: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

impl From<LimitSyntaxError> for Message {
    fn from(LimitSyntaxError: LimitSyntaxError) -> Self {
        Self::LimitSyntax
    }
}

impl From<RowError> for Message {
    fn from(error: RowError) -> Self {
        match error {
            RowError::Empty => Self::RowEmpty,
            RowError::TooLong => Self::RowTooLong,
            RowError::Card(error) => error.into(),
        }
    }
}

impl From<LimitError> for Message {
    fn from(error: LimitError) -> Self {
        match error {
            LimitError::TooLong => Self::SolverTooLong,
            LimitError::OutOfMemory => Self::OutOfMemory,
            LimitError::TooLarge => Self::SolverTooLarge,
            LimitError::Card(error) => error.into(),
        }
    }
}

impl From<TooLong> for Message {
    fn from(error: TooLong) -> Self {
        match error {
            TooLong::For(method, rules) if method == Method::fastest(rules) => Self::RowTooLong,
            TooLong::For(method, rules) => Self::MethodTooLong {
                method,
                limit: Grouped(method.max_cards(rules)),
                fastest: Method::fastest(rules),
            },
            TooLong::Against(rule, rules) => Self::AgainstTooLong {
                player: Player::Ai(rule),
                limit: Grouped(Exploit::max_cards(rules, rule)),
            },
            TooLong::ForAny(error) => error.into(),
        }
    }
}

impl From<DealError> for Message {
    fn from(DealError(problem): DealError) -> Self {
        match problem {
            DealProblem::Values(level, values) => Self::DealFixedValues { level, values },
            DealProblem::EvenRing { nearest } => Self::DealEvenRing { nearest },
            DealProblem::RingSecondSeat => Self::DealRingSecondSeat,
            DealProblem::NoGame { nearest } => Self::DealNoGame { nearest },
            DealProblem::TooShort { level, nearest } => Self::DealTooShort { level, nearest },
            DealProblem::TooLong { level, nearest } => Self::DealTooLong { level, nearest },
            DealProblem::EvenRow { level, nearest } => Self::DealEvenRow { level, nearest },
            DealProblem::SecondSeat { nearest } => Self::DealSecondSeat { nearest },
            DealProblem::NotFound => Self::DealNotFound,
        }
    }
}

impl From<ValuesError> for Message {
    fn from(error: ValuesError) -> Self {
        match error {
            ValuesError::Syntax => Self::ValuesSyntax,
            ValuesError::Card(error) => error.into(),
            ValuesError::Backwards(values) => Self::ValuesBackwards { values },
        }
    }
}

impl From<ChangeError> for Message {
    fn from(error: ChangeError) -> Self {
        match error {
            ChangeError::NotPositive(coin) => Self::CoinNotPositive { coin },
            ChangeError::Repeated(coin) => Self::CoinRepeated { coin },
            ChangeError::TooManyCoins => Self::TooManyCoins,
            ChangeError::AimTooLarge => Self::AimTooLarge,
            ChangeError::TooLargeForExact => Self::ChangeTooLargeForExact,
            ChangeError::OutOfMemory => Self::OutOfMemory,
            ChangeError::TooLargeForTables => Self::ChangeTooLargeForTables,
            ChangeError::TooLargeForTrace => Self::ChangeTooLargeForTrace,
            ChangeError::TooLarge => Self::ChangeTooLarge,
            ChangeError::TooLargeFor(method) => Self::ChangeTooLargeFor { method },
        }
    }
}

impl From<JumpError> for Message {
    fn from(error: JumpError) -> Self {
        match error {
            JumpError::Empty => Self::JumpEmpty,
            JumpError::Negative { place, length } => Self::JumpNegative { place, length },
            JumpError::OutOfMemory => Self::OutOfMemory,
            JumpError::TooLong => Self::JumpTooLong,
        }
    }
}

/// The choice with this name, or else a message that lists the names.
pub(crate) fn choice<T: Named>(name: &str) -> Result<T, Message> {
    T::from_name(name).ok_or_else(|| Message::ExpectedOneOf { names: T::names() })
}
