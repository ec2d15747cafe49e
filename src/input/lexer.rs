//! Characters to tokens. This is the part that streams: numbers in a row make a single token.

use std::io::Read;

use super::commas::CommaEvidence;
use super::error::{Location, Result, excerpt};
use super::fast_path::{self, FixedSeparator, LOOKBEHIND};
use super::labels;
use super::numeral::{self, NumberError, Numeral};
use super::separator::{CharClass, Separator, SeparatorKind};
use super::source::Source;
use super::token::{self, Cards, Kind, Numbers, Token};
use crate::messages::Message;

/// No card needs more bytes than this, so the rest of a word is not kept.
const LONGEST_WORD: usize = 128;

/// More than any game or set of coins, and few enough to stay in a processor's cache.
pub(super) const MOST_CARDS: usize = 16_384;

pub(super) const MOST_TOKENS: usize = 50_000;

/// After so many lines of numbers on end, the next ones join the last token.
const LINES_KEPT_APART: usize = 16;

/// After so many numbers, the row is not in the comments, and they are passed over.
const NUMBERS_BEFORE_SKIPPING: usize = 1_000;

/// Why [`Lexer::read`] has returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    End,
    Line,
    /// Some cards must be handed on and dropped.
    Full,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Comment {
    Line,
    Block,
}

pub(super) struct Lexer<'a> {
    pub(super) tokens: Vec<Token>,
    pub(super) cards: Cards,
    source: Source<'a>,
    /// What has been consumed since the last token.
    gap: Separator,
    comment: Option<Comment>,
    /// For as long as the last token is numbers that more on this line would join.
    commas: Option<CommaEvidence>,
    line_has_token: bool,
    /// Whether the last token that is not numbers is an opening bracket.
    in_list: bool,
    lines_of_numbers: usize,
    commented_numbers: usize,
    word: String,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(bytes: impl Read + 'a) -> Self {
        Self {
            tokens: Vec::new(),
            cards: Cards::default(),
            source: Source::new(bytes),
            gap: Separator::default(),
            comment: None,
            commas: None,
            line_has_token: false,
            in_list: false,
            lines_of_numbers: 0,
            commented_numbers: 0,
            word: String::new(),
        }
    }

    /// Reads on. `by_line` stops after each line, or each list of a crowded line, and so never
    /// waits for the next line of a pipe.
    pub(super) fn read(&mut self, by_line: bool) -> Result<Stop> {
        while self.cards.kept.len() < MOST_CARDS {
            let Some(c) = self.source.peek()? else {
                self.end_numbers();
                return Ok(Stop::End);
            };
            let may_join_lines = !by_line || self.in_list;
            match CharClass::of(c) {
                Some(CharClass::LineEnd) => {
                    if self.end_line(c, may_join_lines) && !may_join_lines {
                        return Ok(Stop::Line);
                    }
                }
                Some(class) => {
                    self.gap.push(c, class);
                    self.source.advance(c);
                }
                None if matches!(c, '#' | '/' | '*' | '>') && self.comment_mark()? => {}
                None => {
                    self.token(c, may_join_lines)?;
                    if by_line
                        && matches!(c, ']' | '}' | ')')
                        && self.tokens.len() > MOST_TOKENS / 2
                    {
                        return Ok(Stop::Line);
                    }
                }
            }
        }
        Ok(Stop::Full)
    }

    /// Returns whether the line had a token.
    fn end_line(&mut self, c: char, may_join: bool) -> bool {
        let had_token = std::mem::take(&mut self.line_has_token);
        if self.end_numbers() {
            self.lines_of_numbers += 1;
            if may_join
                && self.lines_of_numbers > LINES_KEPT_APART
                && let [.., block, line] = &mut self.tokens[..]
                && let (Kind::Numbers(numbers), Some(more)) = (&mut block.kind, line.numbers())
                && block.in_comment == line.in_comment
            {
                numbers.append(more);
                block.last_line = line.last_line;
                self.tokens.pop();
            }
        }
        let line = self.source.place().line;
        self.source.advance(c);
        self.gap.end_line(c, self.source.place().line - line, had_token);
        self.comment.take_if(|comment| *comment == Comment::Line);
        had_token
    }

    /// Returns whether the last token was numbers that were still open.
    fn end_numbers(&mut self) -> bool {
        let Some((commas, numbers)) = self.commas.take().zip(last_numbers(&mut self.tokens)) else {
            return false;
        };
        match commas.finish() {
            Ok(may_be_one) => numbers.may_be_one = may_be_one,
            Err(error) => numbers.fail(error),
        }
        true
    }

    /// Consumes a mark that opens, decorates or closes a comment, if one comes next.
    fn comment_mark(&mut self) -> Result<bool> {
        let ahead = self.source.rest_of_line()?;
        let (marks, words) = ahead.split_once(' ').unwrap_or_default();
        let (mark, comment) = match self.comment {
            Some(Comment::Block) if ahead.starts_with("*/") => ("*/", None),
            None if ahead.starts_with("/*") => ("/*", Some(Comment::Block)),
            _ if ahead.starts_with("//") => ("//", self.comment.or(Some(Comment::Line))),
            _ if !self.line_has_token && is_decoration(marks, words) => (marks, self.comment),
            // Either a cell that was too narrow for its number, or a rule.
            None if ahead.starts_with("###") && ahead.trim_end().trim_matches('#').is_empty() => {
                self.gap.lacks_cell = true;
                ("#", Some(Comment::Line))
            }
            _ if !ahead.starts_with('#') || numeral::begins_with_failed_cell(&ahead) => {
                return Ok(false);
            }
            // `Game #1: [1, 2]` goes on after its `#`.
            _ if self.line_has_token && ahead[1..].starts_with(char::is_numeric) => {
                return Ok(false);
            }
            _ => ("#", self.comment.or(Some(Comment::Line))),
        };
        mark.chars().for_each(|c| self.source.advance(c));
        if comment != self.comment && !self.skips_comments() {
            self.end_numbers();
        }
        (self.comment, self.gap.has_comment) = (comment, true);
        Ok(true)
    }

    const fn skips_comments(&self) -> bool {
        self.cards.end() - self.commented_numbers > NUMBERS_BEFORE_SKIPPING
    }

    fn token(&mut self, first: char, may_join_lines: bool) -> Result<()> {
        let (at, in_comment) = (self.source.place(), self.comment.is_some());
        if in_comment && self.skips_comments() {
            self.source.advance(first);
            return Ok(());
        }
        let gap = std::mem::take(&mut self.gap);
        self.line_has_token = true;
        let kind = if let Some(mark) = token::mark(first) {
            self.source.advance(first);
            Kind::Mark(mark)
        } else {
            match self.word()? {
                Ok(numeral) => return self.number(numeral, at, gap, may_join_lines),
                Err(flaw) => Kind::Word(self.word.clone(), flaw),
            }
        };
        self.end_numbers();
        let token = Token { kind, at, last_line: at.line, gap, in_comment };
        if !in_comment {
            self.in_list = token.closer().is_some();
        }
        self.lines_of_numbers = 0;
        self.push(token)
    }

    fn push(&mut self, token: Token) -> Result<()> {
        self.tokens.push(token);
        if self.tokens.len() > MOST_TOKENS { Err(Message::InputTooMuchText.into()) } else { Ok(()) }
    }

    fn word(&mut self) -> Result<Result<Numeral, NumberError>> {
        self.word.clear();
        self.word.extend(self.source.take_digits(LONGEST_WORD).iter().copied().map(char::from));
        // Wrappers belong to the word only if more of it follows them.
        let mut length = self.word.len();
        while let Some(c) = self.source.peek()? {
            let class = CharClass::of(c);
            let ends_comment = c == '*'
                && self.comment == Some(Comment::Block)
                && self.source.peek_at(1)? == Some('/');
            if class.is_some_and(|class| class != CharClass::Wrapper)
                || token::mark(c).is_some()
                || ends_comment
            {
                break;
            }
            self.source.advance(c);
            if self.word.len() < LONGEST_WORD {
                self.word.push(c);
            }
            length = if class.is_none() { self.word.len() } else { length };
        }
        self.word.drain(length..).for_each(|c| self.gap.push(c, CharClass::Wrapper));
        Ok(numeral::parse(&self.word).and_then(|numeral| {
            if length < LONGEST_WORD { Ok(numeral) } else { Err(NumberError::TooLarge) }
        }))
    }

    fn number(
        &mut self,
        numeral: Numeral,
        at: Location,
        gap: Separator,
        may_join: bool,
    ) -> Result<()> {
        let (place, in_comment) = (self.cards.end(), self.comment.is_some());
        self.cards.kept.push(numeral.card);
        self.commented_numbers += usize::from(in_comment);
        self.source.found_number();
        let in_block = may_join && self.lines_of_numbers > LINES_KEPT_APART;

        let (Some(commas), Some(numbers)) = (&mut self.commas, last_numbers(&mut self.tokens))
        else {
            let mut numbers = Numbers {
                at,
                first: numeral.card.value(),
                is_ordinal: numeral.dotted,
                follows_empty_cell: gap.lacks_cell
                    || gap.has_empty_cell() && (self.in_list || gap.lines == 0),
                ..Numbers::default()
            };
            numbers.places.push(place..place + 1);
            let is_column = in_block && gap.lines > 0 && !numbers.follows_empty_cell;
            self.commas = Some(CommaEvidence::new(&gap, at, numeral));
            self.push(Token {
                kind: Kind::Numbers(numbers),
                at,
                last_line: at.line,
                gap,
                in_comment,
            })?;
            if is_column {
                self.repeat(&gap, None);
            }
            return Ok(());
        };
        if numbers.is_ordinal && numbers.len() == 1 && !numeral.dotted {
            let text = excerpt(&format!("{}.", numbers.first));
            numbers.fail(Message::InputOrdinal { text }.at(numbers.at));
        }
        if gap.has_empty_cell() {
            numbers.fail(Message::InputEmptyCell.at(at));
        }
        numbers.places.push(place..place + 1);
        numbers.share_a_line = true;
        numbers.has_semicolon |= gap.contains(b';');
        numbers.has_quoted_comma |= gap.has_wrapper && gap.contains(b',');
        numbers.has_space |= gap.kind() == SeparatorKind::Space;
        // `"8 15 3 7", 22` is a row and something else.
        if numbers.has_quoted_comma && numbers.has_space {
            numbers.fail(Message::InputQuoted.at(numbers.at));
        }
        match commas.push(&gap, at, numeral) {
            Err(error) => numbers.fail(error),
            Ok(false) => {}
            Ok(true) => {
                let wrap = self.tokens.last().map(|line| line.gap);
                // A line with only one kind of gap is never ambiguous.
                if let Some(wrap) =
                    wrap.filter(|wrap| in_block && wrap.is_plain_wrap() && !gap.has_wrapper)
                {
                    self.repeat(&gap, Some(&wrap));
                }
                self.repeat(&gap, None);
            }
        }
        Ok(())
    }

    /// The fast path: after a number, reads on for as long as plain numbers follow with `gap` before
    /// and after each, or whole lines of them with `wrap` between. It may stop anywhere, so what it
    /// reads must mean the same as it would number by number.
    fn repeat(&mut self, gap: &Separator, wrap: Option<&Separator>) {
        let is_ready = self.gap.is_empty() && self.comment.is_none();
        let Some(inline) = FixedSeparator::new(gap).filter(|_| is_ready) else { return };
        let (start, text, cards) = (self.cards.end(), self.source.padded(), &mut self.cards.kept);
        let (length, lines) = match wrap.map(FixedSeparator::new) {
            None => {
                let length = fast_path::read([inline], text, cards, MOST_CARDS);
                (length, (self.cards.end() - start) * gap.lines)
            }
            Some(Some(wrap)) => {
                let length = fast_path::read_lines([wrap, inline], text, cards, MOST_CARDS);
                (length, memchr::memchr_iter(b'\n', &text[LOOKBEHIND..][..length]).count())
            }
            Some(None) => return,
        };
        self.source.advance_ascii(length, lines);
        if let Some(Token { kind: Kind::Numbers(numbers), last_line, .. }) = self.tokens.last_mut()
        {
            numbers.places.push(start..self.cards.end());
            *last_line += lines;
        }
    }
}

fn last_numbers(tokens: &mut [Token]) -> Option<&mut Numbers> {
    if let Kind::Numbers(numbers) = &mut tokens.last_mut()?.kind { Some(numbers) } else { None }
}

/// A bullet, a mark of quotation, or the marks of a Markdown heading that is a label.
fn is_decoration(marks: &str, words: &str) -> bool {
    let is_heading = marks.len() > 1 && marks.trim_matches('#').is_empty();
    matches!(marks, "*" | ">")
        || is_heading && words.split(' ').any(|word| labels::label(word).is_some())
}
