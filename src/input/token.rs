//! The outline of a text: its words, its punctuation and its runs of numbers.

use std::ops::Range;

use super::source::{INVALID, Location};
use super::{Result, numeral};
use crate::game::Points;
use crate::messages::Message;

/// Opening and closing brackets, in pairs.
const BRACKETS: [[char; 2]; 4] = [['[', ']'], ['{', '}'], ['(', ')'], ['【', '】']];

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) at: Location,
    pub(super) begins_line: bool,
    /// What lies before it.
    pub(super) gap: String,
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

/// Some of a text's numbers, each known by how many numbers come before it.
pub(super) type Places = Range<usize>;

/// Numbers with nothing but gaps between them. A run of any length is small.
#[derive(Clone, Debug, Default)]
pub(super) struct Numbers {
    pub(super) at: Location,
    pub(super) places: Places,
    pub(super) first: Points,
    /// Why they cannot be cards. That is no error unless they are taken for cards.
    pub(super) fault: Option<Message>,
    /// If they are a line such as `1,234`, the error for taking that as one number.
    pub(super) may_be_one: Option<Message>,
    /// Whether the first is written `1.`, as the number of an item is.
    pub(super) is_ordinal: bool,
    /// Why they cannot continue a row: an empty cell or a sentence lies before them.
    pub(super) cut_off: Option<Message>,
    /// Whether any two share a line.
    pub(super) share_a_line: bool,
    /// One of the gaps between them.
    pub(super) gap: String,
}

impl Numbers {
    /// Lines as one run. Its places include any other numbers that lie between them.
    pub(super) fn joined(lines: &[&Self]) -> Self {
        let mut joined = lines.first().copied().cloned().unwrap_or_default();
        for more in lines.iter().skip(1) {
            let follows_count = joined.len() == 1 && more.len() > 1 && joined.counts(more.len());
            joined.fail(more.cut_off.clone().filter(|_| !follows_count).or(more.fault.clone()));
            joined.places.end = more.places.end;
            joined.share_a_line |= more.share_a_line;
        }
        joined
    }

    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    /// The first fault is the one to tell.
    pub(super) fn fail(&mut self, fault: Option<Message>) {
        self.fault = self.fault.take().or(fault);
    }

    pub(super) fn check(&self) -> Result<()> {
        self.fault.clone().map_or(Ok(()), Err)
    }

    /// The first as a count, unless it is negative.
    pub(super) fn as_count(&self) -> Option<usize> {
        self.first.try_into().ok()
    }

    /// Whether the first, as a count, describes so many cards.
    pub(super) fn counts(&self, found: usize) -> bool {
        self.as_count() == Some(found)
    }

    pub(super) fn check_count(&self, found: usize) -> Result<()> {
        let mistake = || Message::InputWrongCount { stated: self.first, found }.at(self.at);
        if self.counts(found) { Ok(()) } else { Err(mistake()) }
    }
}
