//! What can be wrong with a row, where, and the way out.

use std::{fmt, io};

use crate::game::Points;
use crate::text::{counted, printable};

pub(super) type Result<T, E = ReadError> = std::result::Result<T, E>;

/// A line and a column, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Location {
    pub(super) line: usize,
    pub(super) column: usize,
}

/// Why the input is no row. The message offers a way out that needs no flag; where a flag would
/// also do, [`ReadError::choice`] says which.
#[derive(Debug)]
pub(crate) struct ReadError(Box<(Option<Location>, Problem)>);

/// A question that the input leaves open and that a flag can settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ambiguity {
    /// Is the first number a count or a card?
    CountOrCard,
    /// It was taken for a count and does not match. Is it a card after all?
    CardAfterAll,
    /// Do the lines make one row or many?
    OneRowOrMany,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Problem {
    #[error("no cards: write whole numbers, such as 1,2,100,4")]
    NoCards,
    #[error("{0} is not a number: remove it, or put the cards in [brackets] apart from the text")]
    Word(Excerpt),
    #[error("{0} stands for a missing value: put a number in its place, or remove it")]
    Missing(Excerpt),
    #[error("{0} is not a whole number: write digits only, with spaces or commas between cards")]
    NotWhole(Excerpt),
    #[error("{0} is too large for a card: values lie within -10^12 and 10^12")]
    TooLarge(Excerpt),
    #[error("{0} may have been rounded: write the whole number in full")]
    Rounded(Excerpt),
    #[error("the point in {0} may be a thousands mark: write the number without it")]
    Point(Excerpt),
    #[error("{0} may number the line or be a card: remove it, or its point")]
    Ordinal(Excerpt),
    #[error(
        "the comma in {0} may be a thousands mark or a decimal comma: \
         remove it, or put a space after every comma"
    )]
    Comma(Excerpt),
    #[error("{0} may be one number or two: remove the space, or put a semicolon in its place")]
    Space(Excerpt),
    #[error(
        "{0} may be the end of a number in thousands: \
         remove the comma or space before it, or its leading zeros"
    )]
    ThousandsGroup(Excerpt),
    #[error("an empty cell comes before this card: fill it in, or remove the extra separator")]
    EmptyCell,
    #[error("this list is never closed: add the `{0}`")]
    Unclosed(char),
    #[error("`{found}` does not close this list: write `{expected}`")]
    Mismatched { found: char, expected: char },
    #[error("`{0}` stands among the cards: remove it, or put one pair of brackets around them all")]
    Stray(char),
    #[error("this number lies outside the list: move it inside, or remove it")]
    Outside,
    #[error(
        "{0} is not a number, but numbers follow it: \
         remove it, put the cards alone in [brackets], or begin a title with #"
    )]
    Labelled(Excerpt),
    #[error("the count is {stated} but the row has {}: correct it or remove it", counted(*found, "card"))]
    WrongCount { stated: Points, found: usize },
    #[error("the count is {stated} but the row has {}: correct it or remove it", counted(*found, "card"))]
    WrongCountAbove { stated: Points, found: usize },
    #[error("{0} may be a card or the count of the rest: put the cards alone on one line")]
    CountOrCard(Points),
    #[error("a second row seems to begin here: put all the cards on one line or in one list")]
    SeveralRows,
    #[error(
        "a second row seems to begin here: put all the cards on one line, \
         and if {0} is one number, remove its comma"
    )]
    SeveralRowsOrComma(Excerpt),
    #[error("these bytes are not in a known encoding: save the text as UTF-8")]
    Encoding,
    #[error(
        "a zero byte, as in a binary file or in UTF-16 without a byte-order mark: \
         save it as plain text in the UTF-8 encoding"
    )]
    Binary,
    /// The caller would take no more cards.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Io(io::Error),
}

impl Problem {
    pub(super) fn at(self, place: Location) -> ReadError {
        ReadError(Box::new((Some(place), self)))
    }
}

impl ReadError {
    pub(super) fn refused(reason: impl fmt::Display) -> Self {
        Problem::Refused(reason.to_string()).into()
    }

    /// Gives the error a place if it has none.
    pub(super) fn or_at(mut self, place: Location) -> Self {
        self.0.0.get_or_insert(place);
        self
    }

    pub(crate) fn choice(&self) -> Option<Ambiguity> {
        match self.0.1 {
            Problem::CountOrCard(_) => Some(Ambiguity::CountOrCard),
            Problem::WrongCountAbove { .. } => Some(Ambiguity::CardAfterAll),
            Problem::SeveralRows | Problem::SeveralRowsOrComma(_) => Some(Ambiguity::OneRowOrMany),
            _ => None,
        }
    }

    /// Whether the bytes could not be had at all, rather than the text being wrong.
    pub(crate) fn is_io(&self) -> bool {
        matches!(self.0.1, Problem::Io(_))
    }
}

impl From<Problem> for ReadError {
    fn from(fault: Problem) -> Self {
        Self(Box::new((None, fault)))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Location { line, column }) = self.0.0 {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.0.1.fmt(f)
    }
}

impl std::error::Error for ReadError {}

/// A piece of the input that is safe to echo: short, and with its control characters escaped.
#[derive(Debug)]
pub(super) struct Excerpt(String);

impl Excerpt {
    const LONGEST: usize = 24;

    pub(super) fn new(text: &str) -> Self {
        Self(printable(text, Self::LONGEST))
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.0)
    }
}
