//! What can be wrong with a row, where, and the way out.

use crate::messages::{Message, shortened};

pub(super) type Result<T, E = ReadError> = std::result::Result<T, E>;

/// A line and a column, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Location {
    pub(super) line: usize,
    pub(super) column: usize,
}

/// Why the input is no row. The message offers a way out that needs no flag; where a flag would
/// also do, [`ReadError::ambiguity`] says which.
#[derive(Clone, Debug)]
pub(crate) struct ReadError(Box<(Option<Location>, Message)>);

/// A question that the input leaves open and that a flag can settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ambiguity {
    /// Is the first number a count or a card?
    CountOrCard,
    /// It was taken for a count and does not match. Is it a card after all?
    CardAfterAll,
    /// Do the lines make one row or many?
    OneRowOrMany,
    /// Which of a judge's cases is meant?
    WhichCase,
}

impl ReadError {
    pub(super) fn new(problem: Message, at: Option<Location>) -> Self {
        Self(Box::new((at, problem)))
    }

    /// Gives the error a location if it has none.
    pub(super) fn or_at(mut self, at: Location) -> Self {
        self.0.0.get_or_insert(at);
        self
    }

    pub(crate) fn ambiguity(&self) -> Option<Ambiguity> {
        match self.0.1 {
            Message::InputCountOrCard { .. } => Some(Ambiguity::CountOrCard),
            Message::InputWrongCountAbove { .. } => Some(Ambiguity::CardAfterAll),
            Message::InputSeveralRows => Some(Ambiguity::OneRowOrMany),
            Message::InputSeveralCases => Some(Ambiguity::WhichCase),
            _ => None,
        }
    }

    /// Whether the system failed, rather than the text being wrong.
    pub(crate) fn is_system_error(&self) -> bool {
        matches!(self.0.1, Message::InputUnreadable { .. } | Message::OutOfMemory)
    }

    pub(crate) fn message(&self) -> Message {
        match self.0.as_ref().clone() {
            (Some(Location { line, column }), problem) => {
                Message::InputErrorAt { line, column, problem: problem.into() }
            }
            (None, problem) => problem,
        }
    }
}

impl<T: Into<Message>> From<T> for ReadError {
    fn from(problem: T) -> Self {
        Self::new(problem.into(), None)
    }
}

impl Message {
    pub(super) fn at(self, at: Location) -> ReadError {
        ReadError::new(self, Some(at))
    }
}

/// A piece of the input that is short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    shortened(text, 24)
}
