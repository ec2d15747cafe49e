//! The outline of a text: its words, its punctuation and its runs of numbers.

use super::numbers::Numbers;
use super::numeral;
use super::source::{INVALID, Location};
use crate::messages::Message;

/// Opening and closing brackets, in pairs.
const BRACKETS: [[char; 2]; 4] = [['[', ']'], ['{', '}'], ['(', ')'], ['【', '】']];

#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) at: Location,
    pub(super) begins_line: bool,
    /// Whether the gap before it is empty, has a comma, and has a quote.
    pub(super) is_attached: bool,
    pub(super) follows_comma: bool,
    pub(super) follows_quote: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Numbers(Numbers),
    /// Numbers in brackets, with the closing one.
    List(Numbers, char),
    /// A bracket, `=` or `:`, in its ASCII form.
    Mark(char),
    /// Anything else between gaps.
    Word(String),
}

/// The ASCII form of a character that is a token by itself.
pub(super) fn mark(c: char) -> Option<char> {
    let c = numeral::ascii(c);
    (matches!(c, '=' | ':') || BRACKETS.as_flattened().contains(&c)).then_some(c)
}

impl Token {
    pub(super) const fn numbers(&self) -> Option<&Numbers> {
        if let Kind::Numbers(numbers) = &self.kind { Some(numbers) } else { None }
    }

    pub(super) fn word(&self) -> Option<&str> {
        if let Kind::Word(word) = &self.kind { Some(word) } else { None }
    }

    pub(super) const fn is(&self, mark: char) -> bool {
        matches!(self.kind, Kind::Mark(found) if found == mark)
    }

    pub(super) const fn is_assign(&self) -> bool {
        self.is('=') || self.is(':')
    }

    /// Whether this is numbers, or a word that was meant for one.
    pub(super) fn is_numeric(&self) -> bool {
        let is_meant = |word| !matches!(numeral::parse(word), Err(Message::InputWord { .. }));
        self.numbers().is_some() || self.word().is_some_and(is_meant)
    }

    /// The bracket that would close this one.
    pub(super) fn closer(&self) -> Option<char> {
        BRACKETS.into_iter().find_map(|[opener, closer]| self.is(opener).then_some(closer))
    }

    /// The error for finding this token where it does not belong.
    pub(super) fn unexpected(&self) -> Message {
        match &self.kind {
            Kind::Numbers(_) | Kind::List(..) => Message::InputOutside,
            Kind::Mark(found) => Message::InputStray { found: *found },
            Kind::Word(word) if word.contains(INVALID) => Message::InputEncoding,
            Kind::Word(word) => numeral::parse(word).err().unwrap_or(Message::InputOutside),
        }
        .at(self.at)
    }
}
