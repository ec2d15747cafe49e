//! Text and files to cards: one reader for arguments, files, pipes and the game's text field.
//!
//! It has two jobs. The `lexer` streams numbers, and keeps only a short outline of the text, in
//! which a run of numbers of any length is one token. The rest looks at that outline whole:
//! `brackets` finds the lists, `pieces` and `outline` sort the lines, and `layout`, `aim` or
//! `rows` says which numbers are the cards.
//!
//! The cards of a long row are handed on before its end is seen, by the outline so far. The read
//! succeeds only if the whole outline then names those same cards.

mod aim;
mod brackets;
mod cases;
mod commas;
mod error;
mod fast_path;
mod feed;
mod labels;
mod layout;
mod lexer;
mod numeral;
mod outline;
mod pieces;
mod rows;
mod separator;
mod source;
#[cfg(test)]
mod tests;
mod token;

use std::io::Read;

use crate::game::{Card, Points, Row, RowError};
use crate::messages::Message;
use error::Result;
pub(crate) use error::{Ambiguity, ReadError};
use feed::Feed;
pub(crate) use feed::{Reading, Sink};
pub(crate) use layout::Count;
use lexer::{Lexer, Stop};
use outline::Outline;
pub(crate) use rows::Rows;
use token::Token;

/// A number that has only just been read may yet turn out to begin a line of prose.
const HELD_BACK: usize = 16;

pub(crate) struct Reader<'a> {
    lexer: Lexer<'a>,
    count: Option<Count>,
}

impl<'a> Reader<'a> {
    /// Without a `count`, the layout of the text decides, or the read fails as ambiguous.
    pub(crate) fn new(bytes: impl Read + 'a, count: Option<Count>) -> Self {
        Self { lexer: Lexer::new(bytes), count }
    }

    /// Reads the whole input as one row. Only the end of a long column tells whether its first
    /// number is a count, so two sinks may be made, one for each case.
    pub(crate) fn read<S: Sink>(mut self, new_sink: impl Fn() -> S) -> Result<Reading<S>> {
        let mut feeds: Vec<Feed<S>> = Vec::new();
        loop {
            let is_whole = self.lexer.read(false)? == Stop::End;
            let (outline, cards) = (Outline::of(&self.lexer.tokens, is_whole), &self.lexer.cards);
            let choices = layout::choose(&outline, self.count, cards)?;
            let new = cards.start..cards.end() - if is_whole { 0 } else { HELD_BACK };
            let mut earlier = std::mem::take(&mut feeds);
            for places in choices {
                let sent = places.within(0..new.start);
                let mut feed = match earlier.iter().position(|feed| feed.sent == sent) {
                    Some(index) => earlier.swap_remove(index),
                    None if sent.len() == 0 => Feed::new(new_sink()),
                    None => return Err(Message::InputSeveralRows.into()),
                };
                feed.send(&places.within(new.clone()), cards);
                feeds.push(feed);
            }
            if is_whole || feeds.iter().all(|feed| feed.sink.is_err()) {
                let feed = feeds.pop().ok_or(Message::InputNoCards)?;
                let is_left_out = token::leaves_out(&self.lexer.tokens, &feed.sent);
                return feed.finish(is_left_out);
            }
            self.lexer.cards.drop_before(new.end);
        }
    }

    /// Reads each line, list or counted case as a row of its own.
    pub(crate) fn rows(self) -> Result<Rows<'a>> {
        Rows::new(self.lexer, self.count)
    }

    pub(crate) fn row(self) -> Result<Reading<Row>> {
        let Reading { value, note } = self.read(Vec::new)?;
        Ok(Reading { value: Row::new(value)?, note })
    }

    /// Reads coins, and the amount to pay with them, which the text or `given` must hold.
    pub(crate) fn coins<S: Sink>(
        mut self,
        sink: S,
        given: Option<Points>,
    ) -> Result<(Reading<S>, Points)> {
        let outline = match self.lexer.read(false)? {
            Stop::End => Outline::of(&self.lexer.tokens, true),
            Stop::Full | Stop::Line => return Err(Message::TooManyCoins.into()),
        };
        let cards = &self.lexer.cards;
        let (coins, aim) = aim::choose(&outline, self.count, given, cards)?;
        let mut feed = Feed::new(sink);
        feed.send(&coins, cards);
        let is_aim = |token: &Token| {
            token.numbers().is_some_and(|numbers| {
                numbers.len() <= 2
                    && cards.at(&numbers.places).flatten().any(|card| card.value() == aim)
            })
        };
        let others =
            Vec::from_iter(self.lexer.tokens.iter().filter(|token| !is_aim(token)).cloned());
        let is_left_out = token::leaves_out(&others, &coins);
        let mut reading = feed.finish(is_left_out)?;
        reading.note =
            reading.note.map(|note| Message::Lines(vec![note, Message::InputReadAim { aim }]));
        Ok((reading, aim))
    }
}

/// The row of a game, from text that was typed or pasted.
pub(crate) fn parse_row(text: &str) -> Result<Row> {
    Ok(Reader::new(text.as_bytes(), None).row()?.value)
}

/// The cards of a game.
impl Sink for Vec<Card> {
    fn take(&mut self, cards: &[Card]) -> Result<(), Message> {
        self.extend_from_slice(cards);
        if self.len() > Row::MAX_CARDS { Err(RowError::TooLong.into()) } else { Ok(()) }
    }
}
