//! The pieces of a line.

use super::error::{Location, ReadError};
use super::numeral::{NumberError, Numeral};
use super::separator::Separator;
use crate::messages::Message;

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) at: Location,
    /// What lies between the token before and this one.
    pub(super) gap: Separator,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Number(Numeral),
    /// Anything else between gaps, cut short if it is very long, and why it is no card.
    Word(String, NumberError),
    Punctuation(Punctuation, char),
}

/// A character that is a token by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Punctuation {
    Open(Bracket),
    Close(Bracket),
    /// `=` or `:`, which ends a label.
    Assign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Square,
    Curly,
    GameState,
    Lenticular,
}

impl Punctuation {
    #[inline]
    pub(super) const fn of(c: char) -> Option<Self> {
        Some(match c {
            '[' | '［' => Self::Open(Bracket::Square),
            ']' | '］' => Self::Close(Bracket::Square),
            '{' | '｛' => Self::Open(Bracket::Curly),
            '}' | '｝' => Self::Close(Bracket::Curly),
            '(' | '（' => Self::Open(Bracket::GameState),
            ')' | '）' => Self::Close(Bracket::GameState),
            '【' => Self::Open(Bracket::Lenticular),
            '】' => Self::Close(Bracket::Lenticular),
            '=' | '＝' | ':' | '：' => Self::Assign,
            _ => return None,
        })
    }
}

impl Bracket {
    pub(super) const fn closer(self) -> char {
        match self {
            Self::Square => ']',
            Self::Curly => '}',
            Self::GameState => ')',
            Self::Lenticular => '】',
        }
    }
}

impl Token {
    pub(super) const fn numeral(&self) -> Option<Numeral> {
        if let Kind::Number(numeral) = self.kind { Some(numeral) } else { None }
    }

    pub(super) const fn is_number(&self) -> bool {
        self.numeral().is_some()
    }

    /// Whether this is a number, or a word that was meant for one.
    pub(super) fn is_numeric(&self) -> bool {
        !matches!(self.kind, Kind::Punctuation(..) | Kind::Word(_, NumberError::NotANumber))
    }

    pub(super) const fn mark(&self) -> Option<Punctuation> {
        if let Kind::Punctuation(mark, _) = self.kind { Some(mark) } else { None }
    }

    pub(super) fn word(&self) -> Option<&str> {
        if let Kind::Word(word, _) = &self.kind { Some(word) } else { None }
    }

    /// The error for finding this token where it does not belong.
    pub(super) fn unexpected(&self) -> ReadError {
        let fault = match &self.kind {
            Kind::Number(_) => Message::InputOutside,
            Kind::Word(word, flaw) => flaw.of(word),
            Kind::Punctuation(_, c) => Message::InputStray { found: *c },
        };
        fault.at(self.at)
    }
}
