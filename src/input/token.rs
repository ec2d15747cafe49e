//! The pieces of a line.

use super::error::{Error, Fault, Place};
use super::gap::Gap;
use super::numeral::{Flaw, Numeral};

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) at: Place,
    /// What lies between the token before and this one.
    pub(super) gap: Gap,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Number(Numeral),
    /// Anything else between gaps, cut short if it is very long, and why it is no card.
    Word(String, Flaw),
    Mark(Mark, char),
}

/// A character that is a token by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Open(Bracket),
    Close(Bracket),
    /// `=` or `:`, which ends a label.
    Assign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Square,
    Curly,
    Round,
    Lenticular,
}

impl Mark {
    #[inline]
    pub(super) const fn of(c: char) -> Option<Self> {
        Some(match c {
            '[' | '［' => Self::Open(Bracket::Square),
            ']' | '］' => Self::Close(Bracket::Square),
            '{' | '｛' => Self::Open(Bracket::Curly),
            '}' | '｝' => Self::Close(Bracket::Curly),
            '(' | '（' => Self::Open(Bracket::Round),
            ')' | '）' => Self::Close(Bracket::Round),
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
            Self::Round => ')',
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
        !matches!(self.kind, Kind::Mark(..) | Kind::Word(_, Flaw::NotANumber))
    }

    pub(super) const fn mark(&self) -> Option<Mark> {
        if let Kind::Mark(mark, _) = self.kind { Some(mark) } else { None }
    }

    pub(super) fn word(&self) -> Option<&str> {
        if let Kind::Word(word, _) = &self.kind { Some(word) } else { None }
    }

    /// The error for finding this token where it does not belong.
    pub(super) fn unexpected(&self) -> Error {
        let fault = match &self.kind {
            Kind::Number(_) => Fault::Outside,
            Kind::Word(word, flaw) => flaw.of(word),
            Kind::Mark(_, c) => Fault::Stray(*c),
        };
        fault.at(self.at)
    }
}
