//! Cards and the separators between them.

use std::mem;

use super::span::{Refusal, Span};
use super::{fast_path, numeral};
use crate::game::Card;
use crate::messages::Message;

/// The vector loop takes over after this many cards, when the row has shown how it is written.
const SLOW_CARDS: usize = 16;

/// How a row is spread over lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// In brackets, where a line end is blank space.
    List,
    /// It ends with its line.
    Line,
    /// A line end separates cards, whatever else does.
    Lines,
    /// One card a line.
    Column,
}

/// What has come since the latest card.
#[derive(Clone, Copy, Default)]
struct Gap {
    mark: Option<char>,
    tabs: usize,
    has_space: bool,
    has_no_break_space: bool,
    has_line_end: bool,
}

impl Gap {
    /// A comma with no space beside it may also lie inside a number.
    fn is_bare_comma(self) -> bool {
        self.mark == Some(',') && !self.has_space && !self.has_line_end
    }

    /// A no-break space is a separator of its own kind, since it often marks thousands.
    fn separator(self) -> char {
        match self.mark {
            Some(mark) => mark,
            None if self.has_line_end => ' ',
            None if self.tabs > 0 => '\t',
            None if self.has_no_break_space && !self.has_space => '\u{A0}',
            None => ' ',
        }
    }
}

/// Reads one row, which may come in several pieces.
pub(super) struct Scanner {
    layout: Layout,
    pub(super) separator: Option<char>,
    gap: Gap,
    count: usize,
    /// The first card as it is written.
    first: String,
    has_spaced_comma: bool,
    /// Whether a bare comma has come before three digits, as in `1,200`.
    may_have_thousands: bool,
}

pub(super) const fn is_mark(c: char) -> bool {
    matches!(c, ',' | ';' | '|')
}

pub(super) const fn is_gap(c: char) -> bool {
    is_mark(c) || matches!(c, ' ' | '\t' | '\u{A0}' | '\n')
}

pub(super) const fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '(' | ')')
}

/// The cards of a text that must hold nothing else, and their separator.
pub(super) fn cards(text: Span, layout: Layout) -> Result<(Vec<Card>, Option<char>), Refusal> {
    let mut scanner = Scanner::new(layout);
    let mut cards = Vec::new();
    let rest = text.from(scanner.scan(text, &mut cards)?);
    if rest.text.is_empty() {
        Ok((cards, scanner.separator))
    } else {
        Err(rest.refuse(Message::InputWord { text: rest.quote() }))
    }
}

impl Scanner {
    pub(super) fn new(layout: Layout) -> Self {
        Self {
            layout,
            separator: None,
            gap: Gap::default(),
            count: 0,
            first: String::new(),
            has_spaced_comma: false,
            may_have_thousands: false,
        }
    }

    /// Adds the cards of `piece`, which must not end inside a word. Returns where it stopped: at the
    /// end of the piece or of a [`Layout::Line`], at a bracket, or at a code fence.
    pub(super) fn scan(&mut self, piece: Span, cards: &mut Vec<Card>) -> Result<usize, Refusal> {
        let spans_lines = self.layout != Layout::Line;
        let mut rest = piece;
        loop {
            let gap = rest.take_while(|c| is_gap(c) && (spans_lines || c != '\n'));
            self.add_to_gap(gap)?;
            let word =
                rest.from(gap.end()).take_while(|c| !is_gap(c) && !is_bracket(c) && c != '`');
            if word.text.is_empty() {
                return Ok(word.start);
            }
            cards.push(self.card(word).map_err(|problem| word.refuse(problem))?);
            rest = rest.from(word.end());

            // The first gap of a piece may be only the end of one, and so is no pattern to follow.
            if self.count > SLOW_CARDS && gap.start > piece.start {
                let length = fast_path::read(piece.text, rest.start - piece.start, gap.text, cards);
                rest = rest.from(rest.start + length);
            }
        }
    }

    fn add_to_gap(&mut self, gap: Span) -> Result<(), Refusal> {
        for (index, c) in gap.text.char_indices() {
            match c {
                ' ' => self.gap.has_space = true,
                '\u{A0}' => self.gap.has_no_break_space = true,
                '\t' => self.gap.tabs += 1,
                '\n' => self.gap.has_line_end = true,
                mark => {
                    let begins_line = self.gap.has_line_end && self.layout != Layout::List;
                    if self.count == 0 || begins_line || self.gap.mark.is_some() {
                        return Err(gap.from(gap.start + index).refuse(Message::InputEmptyCell));
                    }
                    self.gap.mark = Some(mark);
                }
            }
        }
        Ok(())
    }

    fn card(&mut self, word: Span) -> Result<Card, Message> {
        let card = numeral::parse(word)?;
        let gap = mem::take(&mut self.gap);
        if self.count == 0 {
            self.first = word.text.into();
        } else if !gap.has_line_end || self.layout == Layout::List {
            self.check_separator(gap, word)?;
            self.check_two_numbers(gap, word)?;
        }
        self.count += 1;
        Ok(card)
    }

    fn check_separator(&mut self, gap: Gap, word: Span) -> Result<(), Message> {
        let separator = gap.separator();
        if self.layout == Layout::Column {
            Err(Message::InputSeveralRows { text: word.quote() })
        } else if separator == '\t' && gap.tabs > 1 {
            Err(Message::InputEmptyCell)
        } else if *self.separator.get_or_insert(separator) != separator {
            Err(Message::InputMixedSeparators { text: word.quote() })
        } else {
            Ok(())
        }
    }

    /// Refuses a gap that may not part two cards: `1,000`, `1,200, 2,500` and `1. 5 3`.
    fn check_two_numbers(&mut self, gap: Gap, word: Span) -> Result<(), Message> {
        let digits = word.text.bytes().take_while(u8::is_ascii_digit).count();
        let is_padded = |text: &str| matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]);
        let may_be_tail = gap.is_bare_comma() || gap.mark.is_none() && digits == 3;
        if may_be_tail && is_padded(word.text) && !is_padded(&self.first) {
            return Err(Message::InputThousandsGroup { text: word.quote() });
        }
        self.has_spaced_comma |= gap.mark == Some(',') && gap.has_space && !gap.has_line_end;
        self.may_have_thousands |= gap.is_bare_comma() && digits == 3;
        if self.has_spaced_comma && self.may_have_thousands {
            return Err(Message::InputMixedSeparators { text: word.quote() });
        }
        if self.count == 1 && self.first.ends_with('.') && !word.text.ends_with('.') {
            return Err(Message::InputOrdinal { text: self.first.clone() });
        }
        Ok(())
    }
}
