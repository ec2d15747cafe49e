//! Splits text into gaps, comments, words and numbers. This is the part that streams.

use memchr::{memchr_iter, memmem, memrchr};

use super::comments::{self, Comments};
use super::gap::{is_gap, is_line_end, is_wrapper, splits_words};
use super::source::{LOOKAHEAD, Location, Source, prefix};
use super::token::{EMPTY_CELLS, END_OF_TEXT, MARKS, Token};
use super::tokens::Tokens;
use super::{Result, amount, fast_path, numeral};
use crate::game::Card;
use crate::messages::Message;

/// More than any game or set of coins, and few enough to stay in a processor's cache.
pub(super) const MOST_CARDS: usize = 16_384;

/// Limits on all but the cards: words, bytes between two cards, and numbers left out or held back.
pub(super) const MOST_TOKENS: usize = 50_000;
pub(super) const MOST_TEXT: usize = 8 << 20;
pub(super) const MOST_NUMBERS: usize = 1 << 20;

/// So many numbers on end are no part of a sentence.
const LONG_RUN: usize = 16;

/// Why [`Lexer::read`] has returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Line,
    /// In the middle of a long run, whose cards must be handed on and cleared.
    Full,
    End,
}

#[derive(Default)]
pub(super) struct Lexer {
    pub(super) tokens: Tokens,
    comments: Comments,
    comment_closer: Option<&'static str>,
    at: Location,
    bytes_since_card: usize,
    has_seen_list: bool,
}

impl Lexer {
    pub(super) fn new(comments: Comments) -> Self {
        Self { comments, at: Location { line: 1, column: 1 }, ..Self::default() }
    }

    /// Reads on. `by_line` stops after each line that is not inside a list, or each list of a
    /// crowded line, and so never waits for the next line of a pipe.
    pub(super) fn read(&mut self, source: &mut Source, by_line: bool) -> Result<Stop> {
        while let Some(c) = source.rest()?.chars().next() {
            source.offset += self.step(c, &source.text, source.offset)?;
            let Tokens { list, values, forgotten, is_in_brackets, .. } = &self.tokens;
            let may_stop = is_line_end(c) || list.len() > MOST_TOKENS / 2 && "]})".contains(c);
            // Lines of empty cells are read on, so that any number of them make one token.
            let has_content = list.last().is_some_and(|last| last.text != EMPTY_CELLS);
            let long_run =
                list.last().and_then(|it| it.run.as_ref().filter(|it| it.len() > LONG_RUN));
            let has_all_values = long_run.is_some_and(|run| run.places.start >= *forgotten);
            let is_in_text = list.last().is_some_and(|last| !last.begins_line);
            // More numbers may show a judge's shape, that these are a title, or that a list repeats.
            let may_wait = by_line || has_all_values && (is_in_text || self.has_seen_list);
            let least = if may_wait && !source.keeps_text { MOST_NUMBERS } else { MOST_CARDS };
            // The tokens are outlined again for each batch, so many of them need a larger one.
            let batch = (list.len() * 256).clamp(least, MOST_NUMBERS);
            if list.len() > MOST_TOKENS || self.bytes_since_card > MOST_TEXT {
                return Err(Message::InputTooMuchText);
            } else if by_line && may_stop && has_content && !is_in_brackets {
                return Ok(Stop::Line);
            } else if long_run.is_some() && values.len() >= batch {
                return Ok(Stop::Full);
            }
        }
        self.tokens.end_line(self.at);
        if self.tokens.is_in_brackets {
            self.tokens.push(END_OF_TEXT, None, self.at);
        }
        Ok(Stop::End)
    }

    /// Takes whatever begins with `c` at this offset, and returns its length.
    fn step(&mut self, c: char, text: &str, offset: usize) -> Result<usize> {
        let rest = &text[offset..];
        let mut taken = &rest[..if rest.starts_with("\r\n") { 2 } else { c.len_utf8() }];
        if c == '\0' {
            return Err(Message::InputBinary.at(self.at));
        } else if is_line_end(c) {
            self.tokens.end_line(self.at);
            self.tokens.gap.push_str(taken);
            self.comment_closer.take_if(|closer| *closer == "\n");
        } else if let Some(closer) = self.comment_closer.take_if(|it| rest.starts_with(*it)) {
            taken = closer;
        } else if self.comment_closer.is_some() {
            self.tokens.has_doubt |= c.is_numeric();
        } else if is_gap(c) {
            taken = prefix(rest, LOOKAHEAD, |c| !is_gap(c) || is_line_end(c));
            self.tokens.gap.push_str(taken);
        } else if let Some((marks, closer)) = comments::marks(rest, !self.tokens.line_has_token) {
            self.comment_closer = closer.filter(|_| self.comments == Comments::Skip);
            // The marks of `/**/` hold its closer.
            taken = if self.comment_closer == Some("*/") { "/*" } else { marks };
            self.tokens.gap.push(' ');
            if comments::is_doubtful_cell(rest) {
                self.tokens.push_empty_line(EMPTY_CELLS, self.at);
            } else if self.comment_closer.is_none() {
                // As in `// 6 // 11`, where the second number may be a remark.
                self.tokens.has_doubt |= self.tokens.line_has_token && c != '*';
                // A comment that is read after `###` may be a row whose first cell was too narrow.
                self.tokens.has_doubt |= closer.is_some() && marks.starts_with("###");
                self.tokens.end_line(self.at);
            }
        } else if MARKS.contains(&numeral::ascii(c)) {
            self.tokens.push(&numeral::ascii(c).to_string(), None, self.at);
        } else {
            taken = amount::first_part(&self.tokens.list, word(rest));
            if let Ok(card) = numeral::parse(taken) {
                return Ok(self.numbers(card, taken, text, offset));
            }
            self.tokens.has_doubt |= taken.contains(char::is_numeric);
            self.tokens.push(taken, None, self.at);
        }
        self.at.column += taken.chars().count();
        if is_line_end(c) {
            self.at = Location { line: self.at.line + 1, column: 1 };
        }
        self.bytes_since_card += taken.len();
        Ok(taken.len())
    }

    /// Takes the number that is this word, and any after it that the fast path can read.
    fn numbers(&mut self, card: Card, word: &str, text: &str, offset: usize) -> usize {
        let (is_regular, end) = (self.tokens.push_number(card, word, self.at), offset + word.len());
        let Tokens { list, gap, values, forgotten, .. } = &mut self.tokens;
        let Some(Token { run: Some(run), .. }) = list.last_mut() else { return word.len() };
        let size =
            if is_regular { fast_path::read(text, end, [gap, &run.wrap], values) } else { 0 };
        let more = &text.as_bytes()[end..][..size];
        self.at.column += word.chars().count() + more.len();
        if let Some(last) = (!run.wrap.is_empty()).then(|| memrchr(b'\n', more)).flatten() {
            let line = self.at.line + memchr_iter(b'\n', more).count();
            self.at = Location { line, column: more.len() - last };
        }
        run.places.end = *forgotten + values.len();
        gap.clear();
        self.bytes_since_card = 0;
        self.has_seen_list |= run.is_list;
        word.len() + more.len()
    }
}

/// Wrappers belong to a word only if more of it follows them. A very long one is cut.
fn word(rest: &str) -> &str {
    let is_mark = |c| MARKS.contains(&numeral::ascii(c)) || c == '\0';
    let is_end = |c: char| !c.is_ascii_digit() && (splits_words(c) || is_mark(c));
    let word = prefix(rest, LOOKAHEAD, is_end);
    let word = memmem::find(word.as_bytes(), b"*/").map_or(word, |closer| &word[..closer]);
    if word.len() < LOOKAHEAD { word.trim_end_matches(is_wrapper) } else { word }
}
