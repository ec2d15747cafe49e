//! Text and files to cards: one reader for arguments, files, pipes and the game's text field.
//!
//! It has two jobs. The `lexer` streams numbers, and keeps only a short outline of the text, in
//! which a run of numbers of any length is one token. The rest looks at that outline whole:
//! `brackets` finds the lists, `pieces` and `outline` sort the lines, and `layout`, `coins` or
//! `rows` says which numbers are the cards.

mod brackets;
mod cases;
mod coins;
mod fast_path;
mod gap;
mod labels;
mod layout;
mod lexer;
mod line_check;
mod numbers;
mod numeral;
mod outline;
mod pieces;
mod reading;
mod rows;
mod source;
#[cfg(test)]
mod tests;
mod token;

use std::io::Read;

use crate::game::{Card, Row, RowError};
use crate::messages::Message;
use gap::Comments;
pub(crate) use layout::Count;
use lexer::{Lexer, MOST_TEXT, Stop};
use numbers::{Numbers, Places};
use outline::{Outline, Section};
pub(crate) use reading::{Reading, Sink};
use source::Source;
use token::Token;

/// The message offers a way out that needs no flag, since the game's text field has none.
type Result<T> = std::result::Result<T, Message>;

pub(crate) struct Reader<'a> {
    source: Source<'a>,
    count: Option<Count>,
}

impl<'a> Reader<'a> {
    /// Without a `count`, the layout of the text decides, or the read fails as ambiguous.
    pub(crate) fn new(bytes: impl Read + 'a, count: Option<Count>) -> Self {
        Self { source: Source::new(bytes), count }
    }

    /// Reads the whole input as one row. The cards of a long one are handed on by the outline so
    /// far, and the read succeeds only if the whole outline names those same cards. Only the end of
    /// a column tells whether its first number is a count, so a sink may be made for each case.
    pub(crate) fn read<S: Sink>(mut self, new_sink: impl Fn() -> S) -> Result<Reading<S>> {
        let (mut lexer, mut readings) = (self.lexer()?, Vec::<Reading<S>>::new());
        loop {
            let is_whole = lexer.read(&mut self.source, false)? == Stop::End;
            let outline = Outline::of_one_row(&lexer.tokens, is_whole);
            let mut earlier = std::mem::take(&mut readings);
            for row in outline.row(self.count, &lexer.cards)? {
                let sent = row.within(0..lexer.cards.start);
                let mut reading = match earlier.iter().position(|reading| reading.sent == sent) {
                    Some(index) => earlier.swap_remove(index),
                    None if sent.len() == 0 => Reading::new(new_sink()),
                    None => return Err(Message::InputSeveralRows),
                };
                reading.send(&row, &lexer.cards)?;
                if is_whole {
                    reading.notes.extend(leaves_out(&lexer, &row, 0).then(|| reading.summary()));
                    return Ok(reading);
                }
                readings.push(reading);
            }
            lexer.cards.clear();
        }
    }

    /// A lexer that reads comments only if the text has a row in them and nowhere else.
    fn lexer(&mut self) -> Result<Lexer> {
        let comments = match self.has_row(Comments::Skip) {
            Ok(true) => Comments::Skip,
            _ if matches!(self.has_row(Comments::Read), Ok(true)) => Comments::Read,
            found => found.and(Ok(Comments::Skip))?,
        };
        (self.source.offset, self.source.keeps_text) = (0, false);
        Ok(Lexer::new(comments))
    }

    /// Reads from the start, as far as the first line that could hold cards.
    fn has_row(&mut self, comments: Comments) -> Result<bool> {
        let mut lexer = Lexer::new(comments);
        self.source.offset = 0;
        while self.source.offset < MOST_TEXT {
            let (seen, stop) = (lexer.tokens.len(), lexer.read(&mut self.source, true)?);
            let outline = Outline::new(Section::Start, &lexer.tokens[seen..], false);
            let has_row = outline.pieces.iter().any(|piece| piece.numbers().is_some());
            if has_row || stop != Stop::Line {
                return Ok(has_row);
            }
        }
        Err(Message::InputTooMuchText)
    }
}

/// Whether the text has a number that is neither in the row, nor its count, nor one of the aims.
fn leaves_out(lexer: &Lexer, row: &Places, aims: usize) -> bool {
    let is_outside = |place| row.within(place..place + 1).len() == 0;
    let is_count = |run: &&Numbers| run.counts(row.len()) && is_outside(run.places.start());
    let counts = lexer.tokens.iter().filter_map(Token::numbers).filter(is_count).count();
    let lacks_first_cell = lexer.tokens.first().is_some_and(|first| first.follows_comma);
    lexer.skipped_number || lacks_first_cell || lexer.cards.end() > row.len() + counts + aims
}

/// The cards of a game.
impl Sink for Vec<Card> {
    fn take(&mut self, cards: &[Card]) -> Result<()> {
        self.extend_from_slice(cards);
        if self.len() > Row::MAX_CARDS { Err(RowError::TooLong.into()) } else { Ok(()) }
    }
}
