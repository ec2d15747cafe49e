//! Pieces of the text that know where they lie, so that a refusal can point at them.

use std::iter;
use std::ops::Range;

use crate::messages::{Message, shortened};

/// Why a text is refused, and at which byte of it.
#[derive(Debug)]
pub(super) struct Refusal {
    pub(super) offset: usize,
    pub(super) problem: Message,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Span<'a> {
    pub(super) text: &'a str,
    /// The offset of its first byte in the whole text.
    pub(super) start: usize,
}

impl<'a> Span<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    pub(super) const fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// Like those of `from` and `until`, these offsets count from the start of the whole text.
    pub(super) fn slice(self, offsets: Range<usize>) -> Self {
        let text = &self.text[offsets.start - self.start..offsets.end - self.start];
        Self { text, start: offsets.start }
    }

    pub(super) fn from(self, offset: usize) -> Self {
        self.slice(offset..self.end())
    }

    pub(super) fn until(self, offset: usize) -> Self {
        self.slice(self.start..offset)
    }

    pub(super) fn take_while(self, belongs: impl Fn(char) -> bool) -> Self {
        let length = self.text.find(|c| !belongs(c)).unwrap_or(self.text.len());
        self.until(self.start + length)
    }

    pub(super) fn skip_while(self, belongs: impl Fn(char) -> bool) -> Self {
        self.from(self.take_while(belongs).end())
    }

    pub(super) fn trim(self) -> Self {
        let rest = self.skip_while(char::is_whitespace);
        Self { text: rest.text.trim_end(), ..rest }
    }

    /// Each longest stretch of characters that belong.
    pub(super) fn stretches(self, belongs: fn(char) -> bool) -> impl Iterator<Item = Self> {
        let mut rest = self;
        iter::from_fn(move || {
            let stretch = rest.skip_while(|c| !belongs(c)).take_while(belongs);
            rest = rest.from(stretch.end());
            (!stretch.text.is_empty()).then_some(stretch)
        })
    }

    /// The lines that are not empty.
    pub(super) fn lines(self) -> impl Iterator<Item = Self> {
        self.stretches(|c| c != '\n')
    }

    pub(super) fn has_letter(self) -> bool {
        self.text.contains(char::is_alphabetic)
    }

    /// A copy of the text with spaces in place of these parts, which are in order. Line ends stay,
    /// and so does every offset.
    pub(super) fn without(self, parts: impl IntoIterator<Item = Self>) -> String {
        let mut copy = String::with_capacity(self.text.len());
        for part in parts {
            copy.push_str(self.slice(self.start + copy.len()..part.start).text);
            copy.extend(part.text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        }
        copy.push_str(self.from(self.start + copy.len()).text);
        copy
    }

    /// Enough of its first line for a message to quote.
    pub(super) fn quote(self) -> String {
        shortened(self.text.trim().lines().next().unwrap_or_default(), 24)
    }

    pub(super) const fn refuse(self, problem: Message) -> Refusal {
        Refusal { offset: self.start, problem }
    }
}

/// A line and a column, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) line: usize,
    column: usize,
}

impl Place {
    pub(super) const START: Self = Self { line: 1, column: 1 };

    /// Where `text` ends if it begins here.
    pub(super) fn after(self, text: &str) -> Self {
        match memchr::memrchr(b'\n', text.as_bytes()) {
            None => Self { column: self.column + text.chars().count(), ..self },
            Some(last) => Self {
                line: self.line + memchr::memchr_iter(b'\n', text.as_bytes()).count(),
                column: text[last..].chars().count(),
            },
        }
    }

    pub(super) fn refuse(self, problem: Message) -> Message {
        Message::InputErrorAt { line: self.line, column: self.column, problem: problem.into() }
    }

    /// The message for a refusal of `text`, which begins here.
    pub(super) fn locate(self, text: &str, refusal: Refusal) -> Message {
        self.after(&text[..refusal.offset]).refuse(refusal.problem)
    }
}
