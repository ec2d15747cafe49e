//! Text and files to cards: one reader for arguments, files, pipes and the game's text field.
//!
//! It has two jobs. The `lexer` streams the text into a short list of `tokens`, in which a run of
//! numbers of any length is one token. The rest looks at that list whole: `candidate` finds the
//! lists, `role` ranks them, `outline` applies the labels, and `layout`, `coins` or `rows` says
//! which numbers are the cards.

mod amount;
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
mod reading;
mod role;
mod row_check;
mod rows;
mod source;
#[cfg(test)]
mod tests;
mod token;
mod tokens;

use std::io::Read;

use crate::messages::Message;
use crate::solve::Solver;
use comments::Comments;
use layout::Layout;
use lexer::{Lexer, MOST_NUMBERS, MOST_TEXT, MOST_TOKENS, Stop};
use outline::{Outline, Section};
pub(crate) use reading::{Reading, Sink};
use role::Role;
use source::Source;
use token::places_before;

/// The message offers a way out that needs no flag, since the game's text field has none.
type Result<T> = std::result::Result<T, Message>;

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
    /// far, and the read succeeds only if the whole outline names those same cards. If the rest of
    /// the text will decide, as for a column that may begin with its count, each case gets a sink.
    pub(crate) fn read<S: Sink>(mut self, new_sink: impl Fn() -> S) -> Result<Reading<S>> {
        let (mut lexer, mut readings) = (self.lexer()?, Vec::new());
        loop {
            let is_whole = lexer.read(&mut self.source, false)? == Stop::End;
            let tokens = &lexer.tokens;
            let outline = &Outline::of_one_row(&tokens.list, self.count);
            let rows = match (Layout { outline, count: self.count, is_whole }).row(tokens) {
                // A label further on may rule out the numbers that are at fault.
                Err(_) if !is_whole && tokens.numbers() <= MOST_NUMBERS => Vec::new(),
                rows => rows?,
            };
            for row in rows {
                let sent = places_before(tokens.forgotten, &row);
                let mut reading = match readings.extract_if(.., |(it, _)| *it == sent).next() {
                    _ if sent.is_empty() => Reading::new(new_sink()),
                    Some((_, reading)) => reading,
                    // Other cards were sent. The whole text may show why, as with a wrong count.
                    None if !is_whole && tokens.numbers() <= Solver::MAX_CARDS => continue,
                    None => return Err(Message::InputTooMuchText),
                };
                reading.send(&row, tokens)?;
                if tokens.numbers() - reading.length > MOST_NUMBERS {
                    return Err(Message::InputTooMuchText);
                } else if is_whole {
                    let note = reading.needs_note(&row, tokens, outline).then(|| reading.summary());
                    reading.notes.extend(note);
                    return Ok(reading);
                }
                readings.push((places_before(tokens.numbers(), &row), reading));
            }
            lexer.tokens.forget_values();
        }
    }

    /// A lexer that reads comments only if the text has no row outside them, or has a named one
    /// inside them and only the like of `dfs(0, 0)` outside.
    fn lexer(&mut self) -> Result<Lexer> {
        let outside = self.best_role(Comments::Skip, Role::InProse)?;
        let mut has = |role| self.best_role(Comments::Read, role).is_ok_and(|best| best >= role);
        let comments = match outside {
            Role::Short if has(Role::Named) => Comments::Read,
            Role::Other if has(Role::Short) => Comments::Read,
            _ => Comments::Skip,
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
            let line = Outline::new(section, &lexer.tokens.list);
            best = line.runs().map(|row| row.role).fold(best, Role::max);
            if best >= enough || stop == Stop::End {
                return Ok(best);
            } else if stop == Stop::Line {
                (section, seen) = (line.section, seen + lexer.tokens.list.drain(..).len());
            } else if self.source.offset >= MOST_TEXT {
                // What follows so long a run cannot be seen, and may be the row.
                return Ok(enough);
            }
            lexer.tokens.forget_values();
        }
        if best == Role::Other { Err(Message::InputTooMuchText) } else { Ok(best) }
    }
}
