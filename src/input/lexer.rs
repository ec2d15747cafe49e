//! Characters to tokens.

use std::io::Read;

use super::batch::Batch;
use super::error::Result;
use super::fast_path::{self, FixedSeparator, LOOKBEHIND};
use super::numeral::{self, FAILED_CELLS, NumberError};
use super::separator::{CharClass, Separator, is_line_end};
use super::source::Source;
use super::token::{Kind, Punctuation, Token};

/// No card needs more bytes than this, so the rest of a word is not kept.
const LONGEST_WORD: usize = 128;

pub(super) struct Lexer<'a> {
    source: Source<'a>,
    begun: bool,
    /// Tokens that were looked at and put back, the next one last.
    returned: Vec<Token>,
    /// As much of the gap before the next token as has been consumed.
    gap: Separator,
    /// The gap before the latest token, which the row is likely to repeat.
    last_gap: Separator,
    line_has_token: bool,
    word: String,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(reader: Box<dyn Read + 'a>) -> Self {
        Self {
            source: Source::new(reader),
            begun: false,
            returned: Vec::new(),
            gap: Separator::default(),
            last_gap: Separator::default(),
            line_has_token: false,
            word: String::new(),
        }
    }

    /// The next token, on this line or a later one.
    pub(super) fn next(&mut self) -> Result<Option<Token>> {
        if !std::mem::replace(&mut self.begun, true) {
            self.source.read_byte_order_mark()?;
        }
        if let Some(token) = self.returned.pop() {
            return Ok(Some(token));
        }
        while let Some(c) = self.skip_gap()? {
            if !is_line_end(c) {
                return self.token(c).map(Some);
            }
            let line = self.source.place().line;
            self.source.advance(c);
            self.gap.push(c, CharClass::LineEnd);
            self.gap.lines += self.source.place().line - line;
            self.line_has_token = false;
        }
        Ok(None)
    }

    /// The next token if it is on this line. Never waits for the next line of a pipe.
    pub(super) fn next_on_line(&mut self) -> Result<Option<Token>> {
        if !self.returned.is_empty() {
            return Ok(self.returned.pop_if(|token| token.gap.lines == 0));
        }
        match self.skip_gap()? {
            Some(c) if !is_line_end(c) => self.token(c).map(Some),
            _ => Ok(None),
        }
    }

    /// Puts back tokens, given in the order in which they were taken.
    pub(super) fn put_back<const N: usize>(&mut self, tokens: [Option<Token>; N]) {
        self.returned.extend(tokens.into_iter().rev().flatten());
    }

    /// The fast path. After a number, reads on for as long as plain numbers follow with the same
    /// gap before and after each as that one had before it. It may stop at any number, so whatever
    /// it reads must mean the same as it would token by token.
    pub(super) fn repeat(&mut self, batch: &mut Batch<'_>) -> Result<()> {
        let Some(fixed_separator) = self.fixed_separator() else { return Ok(()) };
        loop {
            let (before, text) = (batch.count(), self.source.padded());
            let length = batch
                .fill(|cards, enough| fast_path::read([fixed_separator], text, cards, enough))?;
            if length == 0 {
                return Ok(());
            }
            self.source.advance_ascii(length, (batch.count() - before) * self.last_gap.lines);
        }
    }

    /// The same across lines that are parted by `wrap`, for a row that is known to run on. It stops
    /// only at the end of a line, and a line with just one kind of gap is never ambiguous.
    pub(super) fn repeat_lines(&mut self, wrap: &Separator, batch: &mut Batch<'_>) -> Result<()> {
        let is_plain =
            wrap.is_plain_wrap() && self.last_gap.lines == 0 && !self.last_gap.has_wrapper;
        let (true, Some(wrap), Some(inline)) =
            (is_plain, FixedSeparator::new(wrap), self.fixed_separator())
        else {
            return Ok(());
        };
        loop {
            let text = self.source.padded();
            let length = batch
                .fill(|cards, enough| fast_path::read_lines([wrap, inline], text, cards, enough))?;
            if length == 0 {
                return Ok(());
            }
            let lines = memchr::memchr_iter(b'\n', &text[LOOKBEHIND..][..length]).count();
            self.source.advance_ascii(length, lines);
        }
    }

    /// The gap to look for, if nothing has been consumed since the latest token.
    fn fixed_separator(&self) -> Option<FixedSeparator> {
        FixedSeparator::new(&self.last_gap)
            .filter(|_| self.returned.is_empty() && self.gap.is_empty())
    }

    /// Consumes up to the next token or line end, and returns its first character.
    fn skip_gap(&mut self) -> Result<Option<char>> {
        while let Some(c) = self.source.peek()? {
            match CharClass::of(c) {
                Some(CharClass::LineEnd) => return Ok(Some(c)),
                Some(class) => {
                    self.gap.push(c, class);
                    self.source.advance(c);
                }
                None if matches!(c, '#' | '/') && self.at_comment()? => self.skip_comment()?,
                None => return Ok(Some(c)),
            }
        }
        Ok(None)
    }

    fn at_comment(&mut self) -> Result<bool> {
        if !self.source.starts_with(b"#")? {
            return self.source.starts_with(b"//");
        }
        for cell in FAILED_CELLS {
            if self.source.starts_with(cell.as_bytes())? {
                return Ok(false);
            }
        }
        // `Game #1: [1, 2]` goes on after its `#`.
        Ok(!(self.line_has_token && self.source.peek_at(1)?.is_some_and(char::is_numeric)))
    }

    fn skip_comment(&mut self) -> Result<()> {
        self.gap.push_comment();
        while let Some(c) = self.source.peek()?.filter(|&c| !is_line_end(c)) {
            self.source.advance(c);
        }
        Ok(())
    }

    fn token(&mut self, first: char) -> Result<Token> {
        let at = self.source.place();
        self.line_has_token = true;
        self.last_gap = std::mem::take(&mut self.gap);
        let kind = if let Some(mark) = Punctuation::of(first) {
            self.source.advance(first);
            Kind::Punctuation(mark, first)
        } else {
            self.word_or_number()?
        };
        Ok(Token { kind, at, gap: self.last_gap })
    }

    fn word_or_number(&mut self) -> Result<Kind> {
        self.word.clear();
        self.word.extend(self.source.take_digits(LONGEST_WORD).iter().copied().map(char::from));
        // Wrappers belong to the word only if more of it follows them.
        let mut length = self.word.len();
        while let Some(c) = self.source.peek()? {
            let class = CharClass::of(c);
            if class.is_some_and(|class| class != CharClass::Wrapper)
                || Punctuation::of(c).is_some()
            {
                break;
            }
            self.source.advance(c);
            if self.word.len() < LONGEST_WORD {
                self.word.push(c);
            }
            if class.is_none() {
                length = self.word.len();
            }
        }
        self.word[length..].chars().for_each(|c| self.gap.push(c, CharClass::Wrapper));
        let word = &self.word[..length];
        Ok(match numeral::parse(word) {
            Ok(_) if length >= LONGEST_WORD => Kind::Word(word.into(), NumberError::TooLarge),
            Ok(numeral) => Kind::Number(numeral),
            Err(flaw) => Kind::Word(word.into(), flaw),
        })
    }
}
