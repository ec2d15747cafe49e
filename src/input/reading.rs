//! A row on its way to whatever takes it in, and the receipt that says what was read.

use crate::game::{Card, Row, RowError};
use crate::messages::Message;

/// How many cards a receipt quotes.
const QUOTED: usize = 12;

/// Whatever takes in a row, piece by piece. An error ends the read.
pub(crate) trait Sink {
    fn take(&mut self, cards: &[Card]) -> Result<(), Message>;

    /// The message that says how many numbers were read, and quotes the first few.
    fn receipt(count: usize, cards: String) -> Message {
        Message::InputRead { count, cards }
    }
}

/// The cards of a game.
impl Sink for Vec<Card> {
    fn take(&mut self, cards: &[Card]) -> Result<(), Message> {
        self.extend_from_slice(cards);
        if self.len() > Row::MAX_CARDS { Err(RowError::TooLong.into()) } else { Ok(()) }
    }
}

/// A sink with the row that it has been given.
pub(crate) struct Reading<S> {
    pub(crate) sink: S,
    /// Lines that say what was read. There are none unless a number was passed over.
    pub(crate) receipt: Vec<Message>,
    pub(super) length: usize,
    pub(super) first_cards: Vec<Card>,
}

impl<S: Sink> Reading<S> {
    pub(super) const fn new(sink: S) -> Self {
        Self { sink, receipt: Vec::new(), length: 0, first_cards: Vec::new() }
    }

    pub(super) fn send(&mut self, cards: &[Card]) -> Result<(), Message> {
        self.length += cards.len();
        self.first_cards.extend(cards.iter().take(QUOTED - self.first_cards.len()));
        self.sink.take(cards)
    }

    /// The first few cards, with `...` if there are more.
    pub(super) fn quote(&self) -> String {
        let mut words: Vec<String> = self.first_cards.iter().map(Card::to_string).collect();
        if self.length > QUOTED {
            words.push("...".into());
        }
        words.join(" ")
    }

    pub(super) fn add_receipt(&mut self) {
        self.receipt.push(S::receipt(self.length, self.quote()));
    }
}
