//! What a text is made of: words, punctuation and runs of numbers.

use std::ops::Range;

use compact_str::CompactString;

use super::role::Role;
use super::source::Location;
use super::{Result, numeral};
use crate::game::{Card, Points};
use crate::messages::Message;

/// The characters that are a token by themselves, in their ASCII form.
pub(super) const MARKS: [char; 10] = ['=', ':', '[', ']', '{', '}', '(', ')', '【', '】'];

/// These stand for a line such as `,,,` or `####`, and for the end of a text inside brackets.
pub(super) const EMPTY_CELLS: &str = ",";
pub(super) const END_OF_TEXT: &str = "\0";

/// An empty cell as a CSV file quotes it.
pub(super) const EMPTY_QUOTES: &str = "\"\"";

#[derive(Clone, Debug)]
pub(super) struct Token {
    /// A word or a mark, or nothing if this is a run.
    pub(super) text: CompactString,
    /// Boxed, since a run is larger than all the rest, and most tokens of a long text are words.
    pub(super) run: Option<Box<Run>>,
    pub(super) at: Location,
    /// Inside brackets, a line goes on past its end.
    pub(super) begins_line: bool,
    /// What lies before it.
    pub(super) gap: CompactString,
}

impl Token {
    /// A run that is not in brackets.
    pub(super) fn numbers(&self) -> Option<&Run> {
        self.run.as_deref().filter(|run| !run.is_list)
    }

    pub(super) fn is_word(&self) -> bool {
        self.run.is_none() && !self.text.starts_with(MARKS)
    }

    pub(super) fn is_assign(&self) -> bool {
        self.text == "=" || self.text == ":"
    }

    /// Whether this is numbers, or a word that was meant for one, such as `1.5` or `NaN`.
    pub(super) fn is_numeric(&self) -> bool {
        self.run.is_some() || !matches!(numeral::parse(&self.text), Err(Message::InputWord { .. }))
    }

    /// The bracket that would close this one.
    pub(super) fn closer(&self) -> Option<char> {
        let pairs = [("[", ']'), ("{", '}'), ("(", ')'), ("【", '】')];
        pairs.into_iter().find_map(|(opener, closer)| (self.text == opener).then_some(closer))
    }

    /// The error for finding this token among cards.
    pub(super) fn unexpected(&self) -> Message {
        match self.text.parse() {
            _ if self.run.is_some() => Message::InputOutside,
            Ok(found) if !self.is_word() => Message::InputStray { found },
            _ if self.text.contains(char::REPLACEMENT_CHARACTER) => Message::InputEncoding,
            _ => numeral::parse(&self.text).err().unwrap_or(Message::InputOutside),
        }
        .at(self.at)
    }
}

pub(super) fn lines(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.chunk_by(|_, next| !next.begins_line)
}

/// Whether each of these numbers has a line to itself.
pub(super) fn is_column<'a>(runs: impl IntoIterator<Item = &'a Run>) -> bool {
    runs.into_iter().all(|run| run.separator.is_none())
}

/// Some of a text's numbers, each known by how many numbers come before it.
pub(super) type Places = Range<usize>;

/// The part of a row that lies before this place.
pub(super) fn places_before(end: usize, row: &[Places]) -> Vec<Places> {
    row.iter().map(|it| it.start..it.end.min(end)).filter(|it| !it.is_empty()).collect()
}

/// Numbers with nothing but gaps between them. It is small at any length, as it has no values.
#[derive(Clone, Debug, Default)]
pub(super) struct Run {
    pub(super) at: Location,
    pub(super) places: Places,
    pub(super) first: Points,
    /// Whether they follow an opening bracket.
    pub(super) is_list: bool,
    /// Whether the first is written `1.`, as the number of an item is.
    pub(super) is_ordinal: bool,
    /// What lies between two numbers on one line, or `None` if each has a line to itself.
    pub(super) separator: Option<char>,
    /// The gap before their latest line if they have several, and otherwise empty.
    pub(super) wrap: String,
    /// Why these cannot be cards. That is no error unless they are taken for cards.
    pub(super) fault: Option<Box<Message>>,
    /// If this is a line such as `1,234`, the error that says that it may be one number.
    pub(super) may_be_one: Option<Box<Message>>,
    /// Known once the line is outlined: what it makes of them, and the count beside a list.
    pub(super) role: Role,
    pub(super) beside: Option<Box<Run>>,
}

impl Run {
    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    pub(super) fn is_lone_number(&self) -> bool {
        self.len() == 1 && !self.is_list
    }

    /// Whether this is a lone `0` or `-1`, with which a judge's file may end.
    pub(super) fn may_be_end_mark(&self) -> bool {
        self.is_lone_number() && matches!(self.first, 0 | -1)
    }

    /// Whether this list, which begins with these cards, may be code: `dfs(0, 3)`, `best = {0, 0}`
    /// and `dx = [-1, 0, 1]` are seldom rows, and in Rust `[7; 3]` is 7, 7, 7.
    pub(super) fn is_doubtful(&self, cards: &[Card]) -> bool {
        let is_in_text = self.role == Role::Plain && self.at.column > 1;
        let are_steps = cards.len() > 1 && cards.iter().all(|card| card.value().abs() <= 1);
        let may_repeat = self.len() == 2 && self.separator == Some(';');
        matches!(self.role, Role::Short | Role::Arguments)
            || self.is_list && (is_in_text && are_steps || may_repeat)
    }

    /// The first fault is the one to tell.
    pub(super) fn fail(&mut self, fault: Message) {
        self.fault.get_or_insert(fault.into());
    }

    /// Where these numbers lie, unless they cannot be cards.
    pub(super) fn cards(&self) -> Result<Places> {
        self.fault.as_deref().cloned().map_or(Ok(self.places.clone()), Err)
    }

    /// The first number as a count, unless it is negative.
    pub(super) fn count(&self) -> Option<usize> {
        self.first.try_into().ok()
    }

    pub(super) fn check_count(&self, found: usize) -> Result<()> {
        let mistake = || Message::InputWrongCount { stated: self.first, found }.at(self.at);
        self.cards().and(if self.count() == Some(found) { Ok(()) } else { Err(mistake()) })
    }
}
