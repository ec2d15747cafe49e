//! Handing cards on, and saying which they were.

use super::Result;
use super::numbers::{Cards, Places};
use crate::game::Card;
use crate::messages::Message;

/// How many cards a note quotes.
const QUOTED: usize = 12;

/// Whatever takes in a row, piece by piece. An error ends the read.
pub(crate) trait Sink {
    fn take(&mut self, cards: &[Card]) -> Result<()>;
}

/// What has been made of a row.
pub(crate) struct Reading<S> {
    pub(crate) sink: S,
    /// They say what was read, if any number was left out.
    pub(crate) notes: Vec<Message>,
    pub(super) sent: Places,
    quoted: Vec<Card>,
}

impl<S: Sink> Reading<S> {
    pub(super) fn new(sink: S) -> Self {
        Self { sink, notes: Vec::new(), sent: Places::default(), quoted: Vec::new() }
    }

    /// Sends those of these numbers that are still kept.
    pub(super) fn send(&mut self, places: &Places, cards: &Cards) -> Result<()> {
        self.sent.extend(&places.within(cards.start..usize::MAX));
        self.quoted.extend(cards.at(places).flatten().take(QUOTED - self.quoted.len()));
        cards.at(places).try_for_each(|run| self.sink.take(run))
    }

    pub(super) fn summary(&self) -> Message {
        let (count, quoted) = (self.sent.len(), self.quoted.iter().map(Card::to_string));
        let cards = Vec::from_iter(quoted.chain((count > QUOTED).then(|| "...".into())));
        Message::InputRead { count, cards: cards.join(" ") }
    }
}
