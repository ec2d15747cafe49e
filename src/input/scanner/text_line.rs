//! A title or a label.

use crate::game::Card;
use crate::input::error::{ReadError, Result, excerpt};
use crate::input::source::INVALID;
use crate::input::token::Token;
use crate::messages::Message;

/// A line that holds no cards, as far as can be told.
pub(in crate::input) struct TextLine {
    /// The first word, or the first token of a line that has none.
    pub(super) first_word: Token,
    pub(super) opening: Option<LineStart>,
    /// How many numbers end the line.
    pub(super) run: usize,
    /// The number in `Game (1)` or `nums [7]`, which is the row only if there is no other.
    pub(in crate::input) aside: Option<Card>,
}

/// What comes first on a line, symbols apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineStart {
    Letter,
    Number,
}

impl LineStart {
    pub(super) fn of(token: &Token) -> Option<Self> {
        if token.is_numeric() {
            return Some(Self::Number);
        }
        // One byte of another encoding may be a minus sign or a currency; two make a word.
        let mut invalid = 0;
        token.word()?.chars().find_map(|c| {
            invalid += usize::from(c == INVALID);
            let is_letter = c.is_alphabetic() || invalid > 1;
            if c.is_numeric() { Some(Self::Number) } else { is_letter.then_some(Self::Letter) }
        })
    }
}

impl TextLine {
    /// What is wrong with the line if it stands among cards.
    pub(in crate::input) fn error(&self) -> ReadError {
        self.first_word.unexpected()
    }

    /// Passes the line as a title, unless it begins with a number or ends in `too_many` of them.
    pub(in crate::input) fn skip_as_title(&self, too_many: usize) -> Result<()> {
        if self.opening == Some(LineStart::Number) {
            Err(self.error())
        } else if self.run >= too_many {
            Err(self.labelled())
        } else {
            Ok(())
        }
    }

    pub(super) fn labelled(&self) -> ReadError {
        let label = self.first_word.word().map(excerpt);
        label.map_or_else(
            || self.error(),
            |label| Message::InputLabelled { text: label }.at(self.first_word.at),
        )
    }

    pub(super) fn note(&mut self, token: &Token) {
        self.opening = self.opening.or_else(|| LineStart::of(token));
        if token.word().is_some() && self.first_word.word().is_none() {
            self.first_word = token.clone();
        }
        if token.is_number() {
            self.run += 1;
            self.aside = None;
        } else {
            self.run = 0;
        }
    }
}
