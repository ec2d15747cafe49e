//! A row on its way to a sink, and the note that says what was read.

use super::outline::{Outline, Piece};
use super::token::{self, Places, Run};
use super::tokens::Tokens;
use super::{Result, labels};
use crate::game::{Card, Row, RowError};
use crate::messages::Message;

/// How many cards a note quotes.
const QUOTED: usize = 12;

/// What has been made of a row.
pub(crate) struct Reading<S> {
    pub(crate) sink: S,
    /// They say what was read, if any number was left out.
    pub(crate) notes: Vec<Message>,
    /// How many cards have been sent.
    pub(super) length: usize,
    /// The first few cards.
    pub(super) quoted: Vec<Card>,
}

impl<S: Sink> Reading<S> {
    pub(super) const fn new(sink: S) -> Self {
        Self { sink, notes: Vec::new(), length: 0, quoted: Vec::new() }
    }

    /// Sends those of these numbers that are not yet forgotten.
    pub(super) fn send(&mut self, row: &[Places], tokens: &Tokens) -> Result<()> {
        row.iter().map(|places| tokens.at(places)).try_for_each(|cards| {
            self.length += cards.len();
            self.quoted.extend(cards.iter().take(QUOTED - self.quoted.len()));
            self.sink.take(cards)
        })
    }

    /// Whether the text has another reading, or a number that is neither a card nor their count.
    pub(super) fn needs_note(&self, row: &[Places], tokens: &Tokens, outline: &Outline) -> bool {
        // Further below the row, a number that equals its length may be the answer.
        let beside = outline.list().and_then(|list| list.beside.as_ref()).map(|count| count.at);
        let may_count = |run: &&Run| run.places.start < row[0].start || Some(run.at) == beside;
        let runs = tokens.list.iter().filter_map(|token| token.run.as_deref());
        let counts = runs.filter(may_count).filter(|run| run.count() == Some(self.length)).count();
        let is_in_doubt = match outline.list() {
            Some(list) => list.is_doubtful(&self.quoted),
            // A column's header may be a failed cell, and the count after its label a card.
            None if tokens.list[0].run.is_none() && token::is_column(outline.runs()) => true,
            None => matches!(&outline.pieces[..], [.., Piece::Text(header), Piece::Numbers(row)]
                if labels::leaves_index_unnamed(header, row)),
        };
        tokens.has_doubt || is_in_doubt || tokens.numbers() > self.length + counts
    }

    pub(super) fn summary(&self) -> Message {
        let more = (self.length > QUOTED).then(|| "...".into());
        let excerpt = Vec::from_iter(self.quoted.iter().map(Card::to_string).chain(more));
        S::summary(self.length, excerpt.join(" "))
    }
}

/// Whatever takes in a row, piece by piece. An error ends the read.
pub(crate) trait Sink {
    fn take(&mut self, cards: &[Card]) -> Result<()>;

    /// The note that says how many numbers were read, and quotes the first few.
    fn summary(count: usize, cards: String) -> Message {
        Message::InputRead { count, cards }
    }
}

/// The cards of a game.
impl Sink for Vec<Card> {
    fn take(&mut self, cards: &[Card]) -> Result<()> {
        self.extend_from_slice(cards);
        if self.len() > Row::MAX_CARDS { Err(RowError::TooLong.into()) } else { Ok(()) }
    }
}
