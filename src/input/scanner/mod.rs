//! Tokens to items: lines of numbers, bracketed lists, and lines of text.

mod cards;
mod text;
mod text_line;

use std::io::Read;

use super::batch::Batch;
use super::comma_ambiguity::AmbiguousNumber;
use super::error::{Location, ReadError, Result, excerpt};
use super::lexer::Lexer;
use super::token::{Bracket, Punctuation, Token};
use crate::game::Card;
use crate::messages::Message;
pub(super) use text_line::TextLine;

pub(super) enum Element {
    /// A number alone on its line.
    Lone(LocatedNumber),
    /// Cards that [`Scanner::read`] must read before anything else is scanned.
    Sequence(Sequence),
    /// A line with no cards on it.
    TextLine(TextLine),
}

/// A number and its place.
#[derive(Clone, Copy)]
pub(super) struct LocatedNumber {
    pub(super) card: Card,
    pub(super) at: Location,
}

/// A line of several numbers, or a list of any length.
#[derive(Clone, Copy)]
pub(super) struct Sequence {
    pub(super) at: Location,
    pub(super) bracket: Option<Bracket>,
    /// The number just before a list on its line, as in `4 [1, 2, 100, 4]`.
    pub(super) count: Option<LocatedNumber>,
    /// Whether numbers on the lines below belong to the same row, and so may be read with it.
    pub(super) runs_on: bool,
}

pub(super) struct Scanner<'a> {
    lexer: Lexer<'a>,
    /// A list has ended on the current line, so the rest of the line is its label.
    after_list: bool,
    /// The likeliest reason why the text so far has held no cards.
    likely_error: Option<ReadError>,
    /// The first line, such as `1,234`, that may have been meant for one number.
    ambiguous: Option<AmbiguousNumber>,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(reader: Box<dyn Read + 'a>) -> Self {
        Self { lexer: Lexer::new(reader), after_list: false, likely_error: None, ambiguous: None }
    }

    pub(super) fn next(&mut self) -> Result<Option<Element>> {
        if std::mem::take(&mut self.after_list)
            && let Some(token) = self.lexer.next_on_line()?
            && let list @ Element::Sequence(_) = self.text(token, None)?
        {
            return Ok(Some(list));
        }
        let Some(first) = self.lexer.next()? else { return Ok(None) };
        let Some(numeral) = first.numeral() else { return self.text(first, None).map(Some) };
        let stated = LocatedNumber { card: numeral.card, at: first.at };
        Ok(Some(match self.lexer.next_on_line()? {
            None => Element::Lone(stated),
            Some(second) if second.is_number() => {
                if numeral.dotted && second.numeral().is_some_and(|second| !second.dotted) {
                    let ordinal = excerpt(&format!("{}.", numeral.card));
                    return Err(Message::InputOrdinal { text: ordinal }.at(first.at));
                }
                self.lexer.put_back([Some(first), Some(second)]);
                Element::Sequence(Sequence {
                    at: stated.at,
                    bracket: None,
                    count: None,
                    runs_on: false,
                })
            }
            Some(second) => {
                let is_count =
                    !numeral.dotted && matches!(second.mark(), Some(Punctuation::Open(_)));
                match self.text(second, Some(text_line::LineStart::Number))? {
                    Element::Sequence(list) if is_count => {
                        Element::Sequence(Sequence { count: Some(stated), ..list })
                    }
                    item => item,
                }
            }
        }))
    }

    /// After an [`Element::Lone`], quickly reads any number of further ones.
    pub(super) fn read_column(&mut self, batch: &mut Batch<'_>) -> Result<()> {
        self.lexer.repeat(batch)
    }

    /// The error for an input that has ended without a row.
    pub(super) fn no_cards(&mut self) -> ReadError {
        self.likely_error.take().unwrap_or_else(|| Message::InputNoCards.into())
    }

    /// The error for a second row where one was expected.
    pub(super) fn second_row(&self, at: Location) -> ReadError {
        self.ambiguous
            .map_or(Message::InputSeveralRows, |ambiguous| Message::InputSeveralRowsOrComma {
                text: ambiguous.excerpt(),
            })
            .at(at)
    }

    /// Shows `look` the next token on this line without taking it.
    fn next_on_line_is(&mut self, look: impl FnOnce(&Token) -> bool) -> Result<bool> {
        let token = self.lexer.next_on_line()?;
        let answer = token.as_ref().is_some_and(look);
        self.lexer.put_back([token]);
        Ok(answer)
    }
}

impl LocatedNumber {
    /// Whether this, as a count, describes `found` cards.
    pub(super) fn counts(self, found: usize) -> bool {
        usize::try_from(self.card.value()) == Ok(found)
    }

    pub(super) fn check(self, found: usize) -> Result<()> {
        let stated = self.card.value();
        if self.counts(found) {
            Ok(())
        } else {
            Err(Message::InputWrongCount { stated, found }.at(self.at))
        }
    }
}
