//! Handing cards on, and saying which they were.

use super::error::Result;
use super::token::{Cards, Places};
use crate::game::Card;
use crate::messages::Message;

/// How many cards a note quotes.
const QUOTED: usize = 12;

/// Whatever takes in a row, piece by piece. An error ends the read.
pub(crate) trait Sink {
    fn take(&mut self, cards: &[Card]) -> Result<(), Message>;
}

/// What has been made of a whole row.
pub(crate) struct Reading<S> {
    pub(crate) value: S,
    /// Says what was read, if any number was left out.
    pub(crate) note: Option<Message>,
}

pub(super) struct Feed<S> {
    pub(super) sink: Result<S, Message>,
    pub(super) sent: Places,
    first_cards: Vec<Card>,
}

impl<S: Sink> Feed<S> {
    pub(super) fn new(sink: S) -> Self {
        Self { sink: Ok(sink), sent: Places::default(), first_cards: Vec::new() }
    }

    pub(super) fn send(&mut self, places: &Places, cards: &Cards) {
        for run in cards.at(places) {
            self.first_cards.extend(run.iter().take(QUOTED - self.first_cards.len()));
            if let Ok(Err(error)) = self.sink.as_mut().map(|sink| sink.take(run)) {
                self.sink = Err(error);
            }
        }
        self.sent.extend(places);
    }

    fn note(&self) -> Message {
        let count = self.sent.len();
        let cards = self.first_cards.iter().map(Card::to_string);
        let cards = Vec::from_iter(cards.chain((count > QUOTED).then(|| "...".into()))).join(" ");
        Message::InputRead { count, cards }
    }

    pub(super) fn finish(self, leaves_out: bool) -> Result<Reading<S>> {
        Ok(Reading { note: leaves_out.then(|| self.note()), value: self.sink? })
    }
}
