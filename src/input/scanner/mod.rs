//! Tokens to items: lines of numbers, bracketed lists, and lines of text.

mod cards;
mod text;

use std::io::Read;

use super::batch::Batch;
use super::error::{Error, Excerpt, Fault, Place, Result};
use super::lexer::Lexer;
use super::marks::Doubt;
use super::token::{Bracket, Mark, Token};
use crate::game::Card;
pub(super) use text::Text;

pub(super) enum Item {
    /// A number alone on its line.
    Lone(Stated),
    /// Cards that [`Scanner::read`] must read before anything else is scanned.
    Group(Group),
    /// A line with no cards on it.
    Text(Text),
}

/// A number and its place.
#[derive(Clone, Copy)]
pub(super) struct Stated {
    pub(super) card: Card,
    pub(super) at: Place,
}

/// A line of several numbers, or a list of any length.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub(super) at: Place,
    pub(super) bracket: Option<Bracket>,
    /// The number just before a list on its line, as in `4 [1, 2, 100, 4]`.
    pub(super) count: Option<Stated>,
    /// Whether numbers on the lines below belong to the same row, and so may be read with it.
    pub(super) runs_on: bool,
}

pub(super) struct Scanner<'a> {
    lexer: Lexer<'a>,
    /// A list has ended on the current line, so the rest of the line is its label.
    after_list: bool,
    /// The likeliest reason why the text so far has held no cards.
    clue: Option<Error>,
    /// The first line, such as `1,234`, that may have been meant for one number.
    doubt: Option<Doubt>,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(reader: Box<dyn Read + 'a>) -> Self {
        Self { lexer: Lexer::new(reader), after_list: false, clue: None, doubt: None }
    }

    pub(super) fn next(&mut self) -> Result<Option<Item>> {
        if std::mem::take(&mut self.after_list)
            && let Some(token) = self.lexer.next_on_line()?
            && let list @ Item::Group(_) = self.text(token, None)?
        {
            return Ok(Some(list));
        }
        let Some(first) = self.lexer.next()? else { return Ok(None) };
        let Some(numeral) = first.numeral() else { return self.text(first, None).map(Some) };
        let stated = Stated { card: numeral.card, at: first.at };
        Ok(Some(match self.lexer.next_on_line()? {
            None => Item::Lone(stated),
            Some(second) if second.is_number() => {
                if numeral.dotted && second.numeral().is_some_and(|second| !second.dotted) {
                    let ordinal = Excerpt::new(&format!("{}.", numeral.card));
                    return Err(Fault::Ordinal(ordinal).at(first.at));
                }
                self.lexer.put_back([Some(first), Some(second)]);
                Item::Group(Group { at: stated.at, bracket: None, count: None, runs_on: false })
            }
            Some(second) => {
                let is_count = !numeral.dotted && matches!(second.mark(), Some(Mark::Open(_)));
                match self.text(second, Some(text::Opening::Number))? {
                    Item::Group(list) if is_count => {
                        Item::Group(Group { count: Some(stated), ..list })
                    }
                    item => item,
                }
            }
        }))
    }

    /// After an [`Item::Lone`], quickly reads any number of further ones.
    pub(super) fn skim_column(&mut self, batch: &mut Batch<'_>) -> Result<()> {
        self.lexer.repeat(batch)
    }

    /// The error for an input that has ended without a row.
    pub(super) fn no_cards(&mut self) -> Error {
        self.clue.take().unwrap_or_else(|| Fault::NoCards.into())
    }

    /// The error for a second row where one was expected.
    pub(super) fn second_row(&self, at: Place) -> Error {
        self.doubt
            .map_or(Fault::SeveralRows, |doubt| Fault::SeveralRowsOrComma(doubt.excerpt()))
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

impl Stated {
    /// Whether this, as a count, describes `found` cards.
    pub(super) fn counts(self, found: usize) -> bool {
        usize::try_from(self.card.value()) == Ok(found)
    }

    pub(super) fn check(self, found: usize) -> Result<()> {
        let stated = self.card.value();
        if self.counts(found) {
            Ok(())
        } else {
            Err(Fault::WrongCount { stated, found }.at(self.at))
        }
    }
}
