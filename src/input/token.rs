//! The outline of a text: its words, its punctuation and its runs of numbers.

use std::ops::Range;

use super::error::{Location, ReadError, Result};
use super::numeral::NumberError;
use super::separator::Separator;
use crate::game::{Card, Points};
use crate::messages::Message;

/// Some of a text's numbers, each known by how many numbers come before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Places(Vec<Range<usize>>);

impl Places {
    pub(super) fn push(&mut self, places: Range<usize>) {
        match self.0.last_mut() {
            _ if places.is_empty() => {}
            Some(last) if last.end == places.start => last.end = places.end,
            _ => self.0.push(places),
        }
    }

    pub(super) fn extend(&mut self, other: &Self) {
        other.0.iter().for_each(|places| self.push(places.clone()));
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(Range::len).sum()
    }

    pub(super) fn within(&self, bounds: Range<usize>) -> Self {
        let cut =
            |places: &Range<usize>| places.start.max(bounds.start)..places.end.min(bounds.end);
        Self(self.0.iter().map(cut).filter(|places| !places.is_empty()).collect())
    }

    pub(super) fn without_first(&self) -> Self {
        self.within(self.0.first().map_or(0, |first| first.start + 1)..usize::MAX)
    }
}

/// The values of the latest numbers, from the place `start` on.
#[derive(Default)]
pub(super) struct Cards {
    pub(super) start: usize,
    pub(super) kept: Vec<Card>,
}

impl Cards {
    pub(super) const fn end(&self) -> usize {
        self.start + self.kept.len()
    }

    /// Those of these numbers that are still kept.
    pub(super) fn at(&self, places: &Places) -> impl Iterator<Item = &[Card]> {
        let runs = places.within(self.start..self.end()).0.into_iter();
        runs.map(|run| &self.kept[run.start - self.start..run.end - self.start])
    }

    pub(super) fn drop_before(&mut self, place: usize) {
        self.kept.drain(..place - self.start);
        self.start = place;
    }
}

/// Numbers with nothing but separators between them.
#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub(super) struct Numbers {
    pub(super) at: Location,
    pub(super) places: Places,
    pub(super) first: Points,
    /// Whether the first is written `1.`, as the number of an item is.
    pub(super) is_ordinal: bool,
    /// Whether any two share a line.
    pub(super) share_a_line: bool,
    /// Why they cannot be cards. That is no error unless they are taken for cards.
    pub(super) fault: Option<ReadError>,
    /// Whether a cell is missing just before the first.
    pub(super) follows_empty_cell: bool,
    /// If they are a line such as `1,234`, the error for taking that as one number.
    pub(super) may_be_one: Option<ReadError>,
    /// Whether semicolons, quotes with a comma, and single spaces are among their separators.
    pub(super) has_semicolon: bool,
    pub(super) has_quoted_comma: bool,
    pub(super) has_space: bool,
}

impl Numbers {
    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    pub(super) fn fail(&mut self, error: ReadError) {
        self.fault.get_or_insert(error);
    }

    pub(super) fn append(&mut self, more: &Self) {
        if self.len() == 0 {
            return self.clone_from(more);
        }
        let missing = more.follows_empty_cell.then(|| Message::InputEmptyCell.at(more.at));
        self.fault = self.fault.take().or(missing).or_else(|| more.fault.clone());
        self.places.extend(&more.places);
        self.share_a_line |= more.share_a_line;
    }

    pub(super) fn joined<'a>(all: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut joined = Self::default();
        all.into_iter().for_each(|numbers| joined.append(numbers));
        joined
    }

    pub(super) fn sound(&self) -> Result<&Self> {
        self.fault.clone().map_or(Ok(self), Err)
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

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) at: Location,
    pub(super) last_line: usize,
    /// What lies between the token before and this one.
    pub(super) gap: Separator,
    pub(super) in_comment: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Numbers(Numbers),
    /// Numbers in brackets, with the closing one.
    List(Numbers, char),
    /// Anything else between gaps, cut short if it is very long, and why it is no card.
    Word(String, NumberError),
    /// A bracket, `=` or `:`, in its ASCII form.
    Mark(char),
}

/// The ASCII form of a character that is a token by itself.
#[inline]
pub(super) const fn mark(c: char) -> Option<char> {
    Some(match c {
        '[' | ']' | '{' | '}' | '(' | ')' | '=' | ':' | '【' | '】' => c,
        '［' => '[',
        '］' => ']',
        '｛' => '{',
        '｝' => '}',
        '（' => '(',
        '）' => ')',
        '＝' => '=',
        '：' => ':',
        _ => return None,
    })
}

impl Token {
    pub(super) const fn numbers(&self) -> Option<&Numbers> {
        if let Kind::Numbers(numbers) = &self.kind { Some(numbers) } else { None }
    }

    pub(super) fn word(&self) -> Option<&str> {
        if let Kind::Word(word, _) = &self.kind { Some(word) } else { None }
    }

    pub(super) const fn is_colon(&self) -> bool {
        matches!(self.kind, Kind::Mark(':'))
    }

    pub(super) const fn is_assign(&self) -> bool {
        matches!(self.kind, Kind::Mark('=' | ':'))
    }

    /// Whether this is numbers, or a word that was meant for one.
    pub(super) fn is_numeric(&self) -> bool {
        self.numbers().is_some()
            || matches!(self.kind, Kind::Word(_, flaw) if flaw != NumberError::NotANumber)
    }

    /// The bracket that would close this one.
    pub(super) const fn closer(&self) -> Option<char> {
        match self.kind {
            Kind::Mark('[') => Some(']'),
            Kind::Mark('{') => Some('}'),
            Kind::Mark('(') => Some(')'),
            Kind::Mark('【') => Some('】'),
            _ => None,
        }
    }

    /// The error for finding this token where it does not belong.
    pub(super) fn unexpected(&self) -> ReadError {
        match &self.kind {
            Kind::Numbers(_) | Kind::List(..) => Message::InputOutside,
            Kind::Word(word, flaw) => flaw.of(word),
            Kind::Mark(found) => Message::InputStray { found: *found },
        }
        .at(self.at)
    }
}

/// Whether the text has a number that is neither among these cards nor their count.
pub(super) fn leaves_out(tokens: &[Token], cards: &Places) -> bool {
    let numbers = || tokens.iter().filter_map(Token::numbers);
    let all: usize = numbers().map(Numbers::len).sum();
    let is_count = |numbers: &&Numbers| {
        let place = numbers.places.0[0].start;
        numbers.counts(cards.len()) && cards.within(place..place + 1).len() == 0
    };
    let lacks_first_cell = tokens.first().is_some_and(|first| first.gap.contains(b','));
    lacks_first_cell
        || all > cards.len() + numbers().filter(is_count).count()
        || tokens.iter().any(|token| token.word().is_some() && token.is_numeric())
}
