//! Text to tokens. This is the part that streams: numbers in a row make a single token.

use std::mem::{replace, take};

use memchr::{memchr_iter, memrchr};

use super::gap::{self, Comment, Comments, is_line_end, is_wrapper};
use super::line_check::LineCheck;
use super::numeral::{self, Numeral};
use super::source::{LOOKAHEAD, Location, Source, prefix};
use super::token::{self, Kind, Numbers, Places, Token};
use super::{Result, fast_path};
use crate::game::Card;
use crate::messages::Message;

/// More than any game or set of coins, and few enough to stay in a processor's cache.
pub(super) const MOST_CARDS: usize = 16_384;
pub(super) const MOST_TOKENS: usize = 50_000;
pub(super) const MOST_TEXT: usize = 1 << 20;

/// So many numbers on end are no part of a sentence, and so many lines of them need not stay apart.
const LONG_RUN: usize = 16;

/// Why [`Lexer::read`] has returned.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Stop {
    #[default]
    Line,
    /// In the middle of a long run, whose cards must be handed on and cleared.
    Full,
    End,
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
    pub(super) fn at(&self, places: &Places) -> &[Card] {
        let index = |place: usize| place.saturating_sub(self.start);
        self.kept.get(index(places.start)..index(places.end)).unwrap_or_default()
    }

    pub(super) fn clear(&mut self) {
        self.start = self.end();
        self.kept.clear();
    }
}

#[derive(Default)]
pub(super) struct Lexer {
    pub(super) tokens: Vec<Token>,
    pub(super) cards: Cards,
    /// Whether a digit in a comment, a number that is no card or an empty cell was passed over.
    pub(super) skipped_number: bool,
    pub(super) most_cards: usize,
    comments: Comments,
    at: Location,
    /// What has been consumed since the last token, without comments.
    gap: String,
    comment: Option<Comment>,
    /// For as long as the last token is numbers that more on this line would join.
    check: Option<LineCheck>,
    /// The gap before this line if its numbers have joined those above it, and otherwise empty.
    wrap: String,
    line_has_token: bool,
    bytes_since_card: usize,
}

impl Lexer {
    pub(super) fn new(comments: Comments) -> Self {
        let at = Location { line: 1, column: 1 };
        Self { most_cards: MOST_CARDS, comments, at, gap: "\n".into(), ..Self::default() }
    }

    /// Reads on. `by_line` stops after each line that is not inside a list, or each list of a
    /// crowded line, and so never waits for the next line of a pipe.
    pub(super) fn read(&mut self, source: &mut Source, by_line: bool) -> Result<Stop> {
        while let Some(c) = source.rest()?.chars().next() {
            source.offset += self.step(c, &source.text, source.offset)?;
            let is_crowded = matches!(c, ']' | '}' | ')') && self.tokens.len() > MOST_TOKENS / 2;
            let ends_line = || is_line_end(c) && !self.tokens.is_empty() && !self.is_in_list();
            let run = || self.tokens.last().and_then(Token::numbers).map_or(0, Numbers::len);
            if self.tokens.len() > MOST_TOKENS || self.bytes_since_card > MOST_TEXT {
                return Err(Message::InputTooMuchText);
            } else if by_line && (is_crowded || ends_line()) {
                return Ok(Stop::Line);
            } else if self.cards.kept.len() >= self.most_cards && run() > LONG_RUN {
                return Ok(Stop::Full);
            }
        }
        self.end_line();
        self.skipped_number |= gap::has_empty_cell_line(&format!("{}\n", self.gap));
        Ok(Stop::End)
    }

    /// Takes a character of a gap or a comment, a comment's mark or a token, and returns its length.
    fn step(&mut self, c: char, text: &str, offset: usize) -> Result<usize> {
        let (rest, mut taken) = (&text[offset..], &text[offset..][..c.len_utf8()]);
        if c == '\0' {
            return Err(Message::InputBinary.at(self.at));
        } else if is_line_end(c) {
            self.end_line();
            let is_crlf = c == '\n' && self.gap.ends_with('\r');
            self.at = Location { line: self.at.line + usize::from(!is_crlf), column: 0 };
            self.gap.push(c);
        } else if self.comment == Some(Comment::Block) && rest.starts_with("*/") {
            (taken, self.comment) = ("*/", None);
        } else if self.comment.is_some() {
            self.skipped_number |= c.is_numeric();
        } else if gap::is_gap(c) && self.empty_quotes(rest).is_none() {
            self.gap.push(c);
        } else if let Some(mark) = self.comments.mark(rest, !self.line_has_token) {
            (taken, self.comment) = mark;
            self.gap.push(if gap::is_doubtful_cell(rest) { gap::DOUBTFUL_CELL } else { ' ' });
            if self.comments == Comments::Read {
                self.end_line();
            }
        } else if let Some(mark) = token::mark(c) {
            self.push(Kind::Mark(mark));
        } else {
            taken = self.empty_quotes(rest).unwrap_or_else(|| self.word(rest));
            match numeral::parse(taken) {
                Ok(numeral) => return Ok(self.numbers(numeral, text, offset, taken)),
                Err(flaw) => self.skipped_number |= !matches!(flaw, Message::InputWord { .. }),
            }
            // Chinese has no space before a number.
            self.skipped_number |= !taken.is_ascii() && taken.ends_with(char::is_numeric);
            self.push(Kind::Word(taken.into()));
        }
        self.at.column += taken.chars().count();
        self.bytes_since_card += taken.len();
        Ok(taken.len())
    }

    /// A line that is only `""`, which is a column's missing cell, and so a word rather than a gap.
    fn empty_quotes<'a>(&self, rest: &'a str) -> Option<&'a str> {
        let is_quoted_line = self.at.column == 1 && rest.starts_with(is_wrapper);
        let line = is_quoted_line.then(|| prefix(rest, 40, is_line_end))?;
        numeral::is_missing(line).then_some(line)
    }

    /// Wrappers belong to a word only if more of it follows them. A very long one is cut.
    fn word<'a>(&self, rest: &'a str) -> &'a str {
        let is_end = |c| gap::splits_words(c) || token::mark(c).is_some() || c == '\0';
        let word = prefix(rest, LOOKAHEAD, is_end);
        let closed = (self.comments == Comments::Read).then(|| word.split("*/").next());
        let word = closed.flatten().unwrap_or(word);
        if word.len() < LOOKAHEAD { word.trim_end_matches(is_wrapper) } else { word }
    }

    fn push(&mut self, kind: Kind) {
        self.end_numbers();
        let (at, begins_line) = (self.at, !replace(&mut self.line_has_token, true));
        self.tokens.push(Token { kind, at, begins_line, gap: take(&mut self.gap) });
    }

    fn is_in_list(&self) -> bool {
        let last = self.tokens.iter().rfind(|token| token.numbers().is_none());
        last.and_then(Token::closer).is_some()
    }

    /// Takes the number that is this word, and any after it that the fast path can read.
    fn numbers(&mut self, numeral: Numeral, text: &str, offset: usize, word: &str) -> usize {
        let end = offset + word.len();
        self.cards.kept.push(numeral.card);
        let verdict = match self.check.as_mut().zip(last_numbers(&mut self.tokens)) {
            Some((check, numbers)) => {
                numbers.share_a_line = true;
                numbers.gap.clone_from(&self.gap);
                check.push(&self.gap, numeral.spelling, self.at)
            }
            None => self.first_on_line(numeral),
        };
        let more = matches!(verdict, Ok(true))
            .then(|| fast_path::read(text, end, [&self.gap, &self.wrap], &mut self.cards.kept));
        let more = more.flatten().unwrap_or_default();
        self.at.column += word.chars().count() + more.len();
        if let Some(last) = (!self.wrap.is_empty()).then(|| memrchr(b'\n', more)).flatten() {
            self.at.line += memchr_iter(b'\n', more).count();
            self.at.column = more.len() - last;
        }
        if let Some(numbers) = last_numbers(&mut self.tokens) {
            numbers.places.end = self.cards.end();
            numbers.fail(verdict.err());
        }
        self.gap.clear();
        self.bytes_since_card = 0;
        word.len() + more.len()
    }

    /// Returns whether more numbers after the same gap would need no checks.
    fn first_on_line(&mut self, Numeral { card, spelling }: Numeral) -> Result<bool> {
        let lacks_cell = gap::has_empty_cell_line(&self.gap)
            || gap::has_empty_cell(&self.gap) && (self.line_has_token || self.is_in_list());
        let mut empty_cell = lacks_cell.then(|| Message::InputEmptyCell.at(self.at));
        self.skipped_number |= lacks_cell;
        let (at, first, is_ordinal) = (self.at, card.value(), spelling.ends_with('.'));
        let check = LineCheck::new(&self.gap, spelling, self.at);
        let lines = self.tokens.iter().rev().map_while(Token::numbers).count();
        let joins = lines > LONG_RUN && self.gap.contains(is_line_end);
        self.wrap.replace_range(.., if joins { &self.gap } else { "" });
        if !joins {
            let places = self.cards.end() - 1..self.cards.end();
            let numbers = Numbers { at, places, first, is_ordinal, ..Numbers::default() };
            self.push(Kind::Numbers(Numbers { cut_off: empty_cell.take(), ..numbers }));
        }
        (self.check, self.line_has_token) = (Some(check), true);
        empty_cell.map_or(Ok(joins), Err)
    }

    fn end_line(&mut self) {
        self.end_numbers();
        self.comment.take_if(|comment| *comment == Comment::Line);
        self.line_has_token = false;
    }

    fn end_numbers(&mut self) {
        if let Some((check, numbers)) = self.check.take().zip(last_numbers(&mut self.tokens)) {
            match check.finish() {
                Ok(error) if self.wrap.is_empty() => numbers.may_be_one = error,
                verdict => numbers.fail(verdict.err()),
            }
        }
    }
}

fn last_numbers(tokens: &mut [Token]) -> Option<&mut Numbers> {
    if let Kind::Numbers(numbers) = &mut tokens.last_mut()?.kind { Some(numbers) } else { None }
}
