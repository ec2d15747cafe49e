//! A buffer of cards, so that the reader and its caller can each work in a tight loop.

use super::error::Result;
use crate::game::Card;

pub(super) struct Batch<'a> {
    cards: &'a mut Vec<Card>,
    take: &'a mut dyn FnMut(&[Card]) -> Result<()>,
    /// How many cards have been handed on.
    flushed: usize,
}

impl<'a> Batch<'a> {
    /// Small enough to stay in the first-level cache.
    const SIZE: usize = 2048;

    pub(super) fn new(
        cards: &'a mut Vec<Card>,
        take: &'a mut dyn FnMut(&[Card]) -> Result<()>,
    ) -> Self {
        cards.clear();
        Self { cards, take, flushed: 0 }
    }

    /// How many cards the row has so far.
    pub(super) fn count(&self) -> usize {
        self.flushed + self.cards.len()
    }

    pub(super) fn push(&mut self, card: Card) -> Result<()> {
        self.fill(|cards, _| cards.push(card))
    }

    /// Lets `append` add cards to the list, and tells it at what length to stop.
    pub(super) fn fill<T>(&mut self, append: impl FnOnce(&mut Vec<Card>, usize) -> T) -> Result<T> {
        if self.cards.len() >= Self::SIZE {
            self.flush()?;
        }
        Ok(append(self.cards, Self::SIZE))
    }

    /// Takes back the row's first card, unless there are so many that it may have been handed on.
    pub(super) fn withdraw_first(&mut self) -> Option<Card> {
        (1..Self::SIZE).contains(&self.count()).then(|| self.cards.remove(0))
    }

    pub(super) fn flush(&mut self) -> Result<()> {
        (self.take)(self.cards)?;
        self.flushed += self.cards.len();
        self.cards.clear();
        Ok(())
    }
}
