//! Text and files to cards: one reader for arguments, files, pipes and the game's text field.
//!
//! It works in one pass and constant memory. Each layer pulls from the one before:
//!
//! | layer | yields |
//! | --- | --- |
//! | `source` | characters with their line and column, whatever the encoding |
//! | `lexer` | numbers, words and brackets, each with the gap before it |
//! | `scanner` | lines of numbers, bracketed lists and lines of text |
//! | `layout` | the row: which of those are cards, a count or a title |
//!
//! Cards are handed on before the end of the input is seen, so they mean nothing until the read
//! has returned `Ok`.

mod batch;
mod comma_ambiguity;
mod error;
mod fast_path;
mod layout;
mod lexer;
mod numeral;
mod scanner;
mod separator;
mod source;
#[cfg(test)]
mod tests;
mod token;

use std::io::Read;

use crate::game::{Card, Row, RowError};
use crate::messages::Message;
use batch::Batch;
use error::Result;
pub(crate) use error::{Ambiguity, ReadError};
use scanner::Scanner;

/// What the user has said about the first number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    /// It says how many cards follow.
    First,
    /// It is a card, and all lines and lists make one row.
    None,
}

/// Reads cards from a stream of bytes.
pub(crate) struct Reader<'a> {
    scanner: Scanner<'a>,
    count: Option<Count>,
    rows_read: usize,
    batch: Vec<Card>,
}

impl<'a> Reader<'a> {
    /// Without a `count`, the layout of the text decides, or the read fails as ambiguous.
    pub(crate) fn new(bytes: impl Read + 'a, count: Option<Count>) -> Self {
        Self { scanner: Scanner::new(Box::new(bytes)), count, rows_read: 0, batch: Vec::new() }
    }

    /// Reads the whole input as one row and gives it to `take` piece by piece. An error from `take`
    /// ends the read at once.
    pub(crate) fn stream<E: Into<Message>>(
        mut self,
        mut take: impl FnMut(&[Card]) -> Result<(), E>,
    ) -> Result<()> {
        let mut take = |cards: &[Card]| take(cards).map_err(ReadError::from);
        let mut batch = Batch::new(&mut self.batch, &mut take);
        layout::whole_input(&mut self.scanner, self.count, &mut batch)?;
        batch.flush()
    }

    /// Reads the next line or list as a row of its own. Returns the number of the line on which it
    /// begins, or `None` after the last row.
    pub(crate) fn stream_next<E: Into<Message>>(
        &mut self,
        mut take: impl FnMut(&[Card]) -> Result<(), E>,
    ) -> Result<Option<usize>> {
        let mut take = |cards: &[Card]| take(cards).map_err(ReadError::from);
        let mut batch = Batch::new(&mut self.batch, &mut take);
        let Some(start) = layout::next_row(&mut self.scanner, self.count, &mut batch)? else {
            return if self.rows_read == 0 { Err(self.scanner.no_cards()) } else { Ok(None) };
        };
        batch.flush().map_err(|error| error.or_at(start))?;
        self.rows_read += 1;
        Ok(Some(start.line))
    }

    /// Reads the whole input as the row of a game, and stops as soon as it is too long for one.
    pub(crate) fn row(self) -> Result<Row> {
        let mut cards = Vec::new();
        self.stream(|more| {
            cards.extend_from_slice(more);
            if cards.len() > Row::MAX_CARDS { Err(RowError::TooLong) } else { Ok(()) }
        })?;
        Row::new(cards).map_err(ReadError::from)
    }
}

/// The row of a game, from text that was typed or pasted.
pub(crate) fn parse_row(text: &str) -> Result<Row> {
    Reader::new(text.as_bytes(), None).row()
}
