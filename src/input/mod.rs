//! Text and files to cards: one reader for arguments, files, pipes and the game's text field.
//!
//! It has two jobs. The `lexer` streams the text into a short list of `tokens`, in which a run of
//! numbers of any length is one token. The rest looks at that list whole: `candidate` finds the
//! lists, `role` ranks them, `outline` applies the labels, and `layout`, `coins` or `rows` says
//! which numbers are the cards.

mod candidate;
mod coins;
mod comments;
mod fast_path;
mod gap;
mod judge;
mod labels;
mod layout;
mod lexer;
mod line_check;
mod numeral;
mod outline;
mod role;
mod rows;
mod source;
#[cfg(test)]
mod tests;
mod token;
mod tokens;

use std::io::Read;

use crate::game::{Card, Row, RowError};
use crate::messages::Message;
use comments::Comments;
use layout::Layout;
use lexer::{Lexer, MOST_CARDS, MOST_NUMBERS, MOST_TEXT, MOST_TOKENS, Stop};
use outline::{Outline, Section};
use role::Role;
use source::Source;
use token::Places;
use tokens::Tokens;

/// The message offers a way out that needs no flag, since the game's text field has none.
type Result<T> = std::result::Result<T, Message>;

/// How many cards a note quotes.
const QUOTED: usize = 12;

/// What the user has said about the first number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    /// It says how many cards follow.
    First,
    /// It is a card, and all lines and lists make one row.
    None,
}

pub(crate) struct Reader<'a> {
    source: Source<'a>,
    count: Option<Count>,
}

impl<'a> Reader<'a> {
    /// Without a `count`, the layout of the text decides, or the read fails as ambiguous.
    pub(crate) fn new(bytes: impl Read + 'a, count: Option<Count>) -> Self {
        Self { source: Source::new(bytes), count }
    }

    /// Reads the whole input as one row. The cards of a long one are handed on by the outline so
    /// far, and the read succeeds only if the whole outline names those same cards. Only the end of
    /// a column tells whether its first number is a count, so a sink may be made for each case.
    pub(crate) fn read<S: Sink>(mut self, new_sink: impl Fn() -> S) -> Result<Reading<S>> {
        let (mut lexer, mut readings) = (self.lexer()?, Vec::<Reading<S>>::new());
        loop {
            let is_whole = lexer.read(&mut self.source, false)? == Stop::End;
            let (tokens, outline) = (&lexer.tokens, &Outline::of_one_row(&lexer.tokens.list));
            let mut earlier = std::mem::take(&mut readings);
            for row in (Layout { outline, count: self.count, is_whole }).row(tokens)? {
                let begun = earlier.extract_if(.., |it| it.start == row[0].start).next();
                let mut reading = begun.unwrap_or_else(|| Reading::new(new_sink(), row[0].start));
                reading.send(&row, tokens)?;
                if reading.length != row.iter().map(Places::len).sum::<usize>() {
                    return Err(Message::InputSeveralRows);
                } else if tokens.numbers() - reading.length > MOST_NUMBERS {
                    return Err(Message::InputTooMuchText);
                } else if is_whole {
                    let note = reading.needs_note(tokens, outline).then(|| reading.summary());
                    return Ok(Reading { notes: Vec::from_iter(note), ..reading });
                }
                readings.push(reading);
            }
            // The tokens are outlined again for each batch, so many of them need a larger one.
            lexer.most_values = (tokens.list.len() * 256).clamp(MOST_CARDS, MOST_NUMBERS);
            lexer.tokens.forget_values();
        }
    }

    /// A lexer that reads comments only if the text has no row outside them, or has a named one
    /// inside them and only the like of `dfs(0, 0)` outside.
    fn lexer(&mut self) -> Result<Lexer> {
        let outside = self.best_role(Comments::Skip, Role::InProse);
        let mut has = |role| self.best_role(Comments::Read, role).is_ok_and(|best| best >= role);
        let comments = match outside {
            Ok(Role::Short) if has(Role::Named) => Comments::Read,
            // A long row in a comment is too much text to skip.
            Ok(Role::Other) | Err(_) if has(Role::Short) => Comments::Read,
            outside => outside.map(|_| Comments::Skip)?,
        };
        (self.source.offset, self.source.keeps_text) = (0, false);
        Ok(Lexer::new(comments))
    }

    /// Reads from the start, but no further than a row whose role is `enough`.
    fn best_role(&mut self, comments: Comments, enough: Role) -> Result<Role> {
        let (mut lexer, mut seen) = (Lexer::new(comments), 0);
        let (mut section, mut best) = (Section::Start, Role::Other);
        self.source.offset = 0;
        while self.source.offset < MOST_TEXT && seen < MOST_TOKENS {
            let stop = lexer.read(&mut self.source, true)?;
            seen += lexer.tokens.list.len();
            let line = Outline::new(section, &std::mem::take(&mut lexer.tokens.list));
            (section, best) = (line.section, line.runs().map(|row| row.role).fold(best, Role::max));
            if best >= enough || stop != Stop::Line {
                return Ok(best);
            }
        }
        if best == Role::Other { Err(Message::InputTooMuchText) } else { Ok(best) }
    }
}

/// What has been made of a row.
pub(crate) struct Reading<S> {
    pub(crate) sink: S,
    /// They say what was read, if any number was left out.
    pub(crate) notes: Vec<Message>,
    /// The place of the first card, and how many have been sent.
    start: usize,
    length: usize,
    quoted: Vec<Card>,
}

impl<S: Sink> Reading<S> {
    const fn new(sink: S, start: usize) -> Self {
        Self { sink, notes: Vec::new(), start, length: 0, quoted: Vec::new() }
    }

    /// Sends those of these numbers that are not yet forgotten.
    fn send(&mut self, row: &[Places], tokens: &Tokens) -> Result<()> {
        row.iter().map(|places| tokens.at(places)).try_for_each(|cards| {
            self.length += cards.len();
            self.quoted.extend(cards.iter().take(QUOTED - self.quoted.len()));
            self.sink.take(cards)
        })
    }

    /// Whether the text has another reading, or a number that is neither a card nor their count.
    fn needs_note(&self, tokens: &Tokens, outline: &Outline) -> bool {
        // After the row, a number that equals its length may be the answer, or an `append(4)`.
        let has_answer = matches!(outline.section, Section::Remarks | Section::Output);
        let end = if has_answer { usize::MAX } else { self.start + self.length };
        let runs = || tokens.list.iter().filter_map(|token| token.run.as_ref());
        let before = runs().filter(|run| run.places.start < self.start);
        let after = runs().filter(|run| run.places.start >= end && !run.is_list);
        let counts = before.chain(after).filter(|run| run.count() == Some(self.length)).count();
        let lines = tokens.list.iter().filter(|it| it.run.is_some() && it.begins_line);
        let mut edges = lines.map(|line| &line.gap).chain([&tokens.gap]);
        let is_in_doubt = match outline.list() {
            // `dfs(0, 3)` is seldom a row, and in Rust `[7; 3]` is three sevens.
            Some(it) => it.role == Role::Short || it.len() == 2 && it.separator == Some(';'),
            // A column's header may be a failed cell, and the count after its label a card.
            None if tokens.list[0].run.is_none() && token::is_column(outline.runs()) => true,
            // A first or a last cell may be empty.
            None => edges.any(|gap| gap.contains('\t') || gap::has_empty_edge(gap)),
        };
        tokens.has_doubt || is_in_doubt || tokens.numbers() > self.length + counts
    }

    fn summary(&self) -> Message {
        let (count, quoted) = (self.length, self.quoted.iter().map(Card::to_string));
        let cards = Vec::from_iter(quoted.chain((count > QUOTED).then(|| "...".into())));
        Message::InputRead { count, cards: cards.join(" ") }
    }
}

/// Whatever takes in a row, piece by piece. An error ends the read.
pub(crate) trait Sink {
    fn take(&mut self, cards: &[Card]) -> Result<()>;
}

/// The cards of a game.
impl Sink for Vec<Card> {
    fn take(&mut self, cards: &[Card]) -> Result<()> {
        self.extend_from_slice(cards);
        if self.len() > Row::MAX_CARDS { Err(RowError::TooLong.into()) } else { Ok(()) }
    }
}
