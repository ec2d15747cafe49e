//! Text to cards: one reader for arguments, files, pipes and the game's text field.
//!
//! It knows two shapes, a list in brackets and bare numbers, and refuses everything else.
//! docs/input.md has the grammar. A text passes through these steps:
//!
//! 1. `source` decodes it.
//! 2. `labels` cuts out its examples.
//! 3. `example` asks `lists` for the lists in each one, or else `lines` for its lines of cards. Both
//!    read the cards with `scanner`.
//! 4. `counts` and `judge` tell counts from cards, and `aim` finds the amount for `dp change`.
//!
//! `whole` takes a text of up to 1 MB through them. Of a longer one, `stream` looks at the start in
//! the same way and then scans the rest as it arrives.

mod aim;
mod counts;
mod example;
mod fast_path;
mod judge;
mod labels;
mod lines;
mod lists;
mod numeral;
mod reading;
mod scanner;
mod source;
mod span;
mod stream;
#[cfg(test)]
mod tests;
mod whole;

use std::io::Read;
use std::vec;

use crate::game::{Points, Row};
use crate::messages::Message;
pub(crate) use counts::Count;
pub(crate) use reading::{Reading, Sink};
use source::Source;
use whole::WholeRow;

/// The row for a game, from a text field or a link.
pub(crate) fn parse_row(text: &str) -> Result<Row, Message> {
    Ok(Row::new(Reader::new(text.as_bytes(), None).row(Vec::new())?.sink)?)
}

/// Its errors offer a way out that needs no flag, since the game's text field has none.
pub(crate) struct Reader<'a> {
    source: Source<'a>,
    count: Option<Count>,
}

impl<'a> Reader<'a> {
    /// Without a `count`, the layout of the text decides, and an unclear one is refused.
    pub(crate) fn new(bytes: impl Read + 'a, count: Option<Count>) -> Self {
        Self { source: Source::new(bytes), count }
    }

    /// Reads the text as one row.
    pub(crate) fn row<S: Sink>(mut self, sink: S) -> Result<Reading<S>, Message> {
        if !self.source.read_head()? {
            return stream::one_row(self.source, self.count, sink);
        }
        whole::one_row(self.source.rest(), self.count)?.send(sink)
    }

    /// Reads each line, list or counted case as a row of its own.
    pub(crate) fn rows(mut self) -> Result<Rows<'a>, Message> {
        Ok(Rows(if self.source.read_head()? {
            RowSource::Whole(whole::each_row(self.source.rest(), self.count)?.into_iter())
        } else {
            RowSource::Streamed(Box::new(stream::Rows::new(self.source, self.count)?))
        }))
    }

    /// Reads coins, and the amount to pay. Every amount, in the text or `given`, must be the same.
    pub(crate) fn coins<S: Sink>(
        mut self,
        given: Option<Points>,
        sink: S,
    ) -> Result<(Reading<S>, Points), Message> {
        if !self.source.read_head()? {
            return Err(Message::InputTooLongForCoins);
        }
        let (coins, aim) = whole::coins(self.source.rest(), self.count, given)?;
        let mut reading = coins.send(sink)?;
        if !reading.receipt.is_empty() {
            reading.receipt.push(Message::InputReadAim { aim });
        }
        Ok((reading, aim))
    }
}

pub(crate) struct Rows<'a>(RowSource<'a>);

enum RowSource<'a> {
    Whole(vec::IntoIter<WholeRow>),
    Streamed(Box<stream::Rows<'a>>),
}

impl Rows<'_> {
    /// The next row, with the number of the line on which it begins.
    pub(crate) fn next<S: Sink>(
        &mut self,
        sink: S,
    ) -> Result<Option<(usize, Reading<S>)>, Message> {
        match &mut self.0 {
            RowSource::Whole(rows) => {
                let Some(row) = rows.next() else { return Ok(None) };
                let reading = row.send(sink).map_err(|problem| row.place.refuse(problem))?;
                Ok(Some((row.place.line, reading)))
            }
            RowSource::Streamed(rows) => rows.next(sink),
        }
    }
}
