//! Text and files to cards: one reader for arguments, files, pipes and the game's text field.
//!
//! It has two jobs. The `lexer` streams numbers, and keeps only a short outline of the text, in
//! which a run of numbers of any length is one token. The rest looks at that outline whole:
//! `brackets` finds the lists, `outline` sorts the lines, and `layout`, `coins` or `rows` says
//! which numbers are the cards.

mod brackets;
mod coins;
mod fast_path;
mod gap;
mod labels;
mod layout;
mod lexer;
mod line_check;
mod numeral;
mod outline;
mod rows;
mod source;
#[cfg(test)]
mod tests;
mod token;

use std::io::Read;

use crate::game::{Card, Row, RowError};
use crate::messages::Message;
use gap::Comments;
pub(crate) use layout::Count;
use lexer::{Cards, Lexer, MOST_TEXT, MOST_TOKENS, Stop};
use outline::{Outline, Piece, Section};
use source::Source;
use token::{Numbers, Places, Token};

/// The message offers a way out that needs no flag, since the game's text field has none.
type Result<T> = std::result::Result<T, Message>;

/// How many cards a note quotes.
const QUOTED: usize = 12;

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
            let outline = Outline::of_one_row(&lexer.tokens, is_whole);
            let mut earlier = std::mem::take(&mut readings);
            for row in outline.row(self.count, &lexer.cards)? {
                let mut reading = match earlier.iter().position(|it| it.start == row[0].start) {
                    Some(index) => earlier.swap_remove(index),
                    None => Reading::new(new_sink(), row[0].start),
                };
                reading.send(&row, &lexer.cards)?;
                if reading.length != row.iter().map(Places::len).sum::<usize>() {
                    return Err(Message::InputSeveralRows);
                } else if lexer.cards.end() - reading.length > MOST_TEXT {
                    return Err(Message::InputTooMuchText);
                } else if is_whole {
                    let note = reading.omits(&lexer, &outline, 0).then(|| reading.summary());
                    return Ok(Reading { notes: Vec::from_iter(note), ..reading });
                }
                readings.push(reading);
            }
            lexer.cards.clear();
        }
    }

    /// A lexer that reads comments only if they hold a clearer row than the rest of the text.
    fn lexer(&mut self) -> Result<Lexer> {
        let outside = self.is_row_clear(Comments::Skip);
        let best = outside.clone().unwrap_or_default();
        let is_inside = best != Some(true) && self.is_row_clear(Comments::Read).ok() > Some(best);
        let comments = if is_inside { Comments::Read } else { outside.and(Ok(Comments::Skip))? };
        (self.source.offset, self.source.keeps_text) = (0, false);
        Ok(Lexer::new(comments))
    }

    /// Reads from the start, as far as a clear row, and returns `None` if there is no row at all.
    /// A label makes one clear. Outside comments, any is but a short list in code, as `dfs(0, 0)`.
    fn is_row_clear(&mut self, comments: Comments) -> Result<Option<bool>> {
        let (mut lexer, mut line, mut best) = (Lexer::new(comments), Outline::default(), None);
        self.source.offset = 0;
        while self.source.offset < MOST_TEXT && lexer.tokens.len() < MOST_TOKENS / 2 {
            let (seen, stop) = (lexer.tokens.len(), lexer.read(&mut self.source, true)?);
            line = Outline::new(line.section, &lexer.tokens[seen..], false);
            let has_code = lexer.tokens[seen..].iter().any(|token| token.word().is_some());
            let is_plain = |row: &Numbers| row.len() > 2 || !has_code || line.has_named_row;
            let is_labelled = line.has_labelled_row;
            let is_clear = |row| is_labelled || comments == Comments::Skip && is_plain(row);
            best = best.max(line.pieces.iter().filter_map(Piece::numbers).map(is_clear).max());
            if best == Some(true) || stop != Stop::Line {
                return Ok(best);
            }
        }
        best.map(Some).ok_or(Message::InputTooMuchText)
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

    /// Sends those of these numbers that are still kept.
    fn send(&mut self, row: &[Places], cards: &Cards) -> Result<()> {
        row.iter().map(|places| cards.at(places)).try_for_each(|run| {
            self.length += run.len();
            self.quoted.extend(run.iter().take(QUOTED - self.quoted.len()));
            self.sink.take(run)
        })
    }

    /// Whether the text has a number that is neither in the row, nor its count, nor an aim.
    fn omits(&self, lexer: &Lexer, outline: &Outline, aims: usize) -> bool {
        let has_answer = matches!(outline.section, Section::Prose | Section::Output);
        let no_count = self.start..if has_answer { usize::MAX } else { self.start + self.length };
        let runs = lexer.tokens.iter().filter_map(Token::numbers);
        let counts = runs.filter(|n| n.counts(self.length) && !no_count.contains(&n.places.start));
        // The first cell may be empty, or be any word under a header.
        let lacks_first_cell = lexer.tokens.first().is_some_and(|first| first.gap.contains(','))
            || matches!(outline.pieces[..], [Piece::Text(_), Piece::Text(_), Piece::Line(_), ..]);
        let used = self.length + counts.count() + aims;
        lexer.skipped_number || lacks_first_cell || lexer.cards.end() > used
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
