//! Many rows: one for each line or list, or for each case of a judge's file.

use std::collections::VecDeque;

use super::cases;
use super::error::Result;
use super::feed::{Feed, Reading, Sink};
use super::layout::{self, Count};
use super::lexer::{Lexer, MOST_CARDS, MOST_TOKENS, Stop};
use super::outline::{Outline, Section};
use super::pieces::Piece;
use super::token::{Numbers, Token};
use crate::messages::Message;

pub(crate) struct Rows<'a> {
    lexer: Lexer<'a>,
    count: Option<Count>,
    section: Section,
    pieces: VecDeque<Piece>,
    stop: Stop,
    /// How many pieces of an unfinished line are done with.
    pieces_done: usize,
    /// Every token so far, until a row is found outside the comments.
    prelude: Option<Vec<Token>>,
    header: Option<Numbers>,
    /// How many rows have been returned.
    finished: usize,
    /// Whether a number has been left out since the last row.
    leaves_out: bool,
    warning: Option<Message>,
}

impl<'a> Rows<'a> {
    pub(super) fn new(lexer: Lexer<'a>, count: Option<Count>) -> Result<Self> {
        let mut rows = Self {
            lexer,
            count,
            section: Section::Start,
            pieces: VecDeque::new(),
            stop: Stop::Line,
            pieces_done: 0,
            prelude: Some(Vec::new()),
            header: None,
            finished: 0,
            leaves_out: false,
            warning: None,
        };
        rows.find_shape()?;
        Ok(rows)
    }

    /// Looks ahead only if the first line could begin a judge's file.
    fn find_shape(&mut self) -> Result<()> {
        let may_be_counted =
            |line: &Numbers| line.len() == 1 || line.counts(line.len().saturating_sub(1));
        while self.stop == Stop::Line && self.prelude.is_some() {
            self.read_line()?;
        }
        if self.count == Some(Count::None)
            || !self.pieces.iter().find_map(Piece::numbers).is_some_and(may_be_counted)
        {
            return Ok(());
        }
        while self.stop == Stop::Line
            && self.lexer.cards.kept.len() < MOST_CARDS / 2
            && self.pieces.len() < MOST_TOKENS
        {
            self.read_line()?;
        }
        if let Some((shape, _)) =
            cases::shape(self.pieces.make_contiguous(), self.stop == Stop::End)
        {
            // Counts that share their lines might have been cards.
            self.leaves_out |=
                self.count.is_none() && !shape.has_header && !shape.counts_stand_alone;
            self.count = Some(Count::First);
            let first = self.pieces.iter().position(|piece| piece.numbers().is_some());
            let header =
                first.filter(|_| shape.has_header).and_then(|index| self.pieces.remove(index));
            self.header = header.as_ref().and_then(Piece::numbers).cloned();
        } else if self.count.is_none() && cases::hint_at_counts(self.pieces.make_contiguous()) {
            self.warning = Some(Message::InputCountsAsRows);
        }
        Ok(())
    }

    fn read_line(&mut self) -> Result<()> {
        self.stop = self.lexer.read(true)?;
        let (tokens, is_whole) = (&self.lexer.tokens, self.stop != Stop::Full);
        let mut outline = Outline::continuing(self.section, tokens, false, is_whole);
        self.prelude.take_if(|_| outline.has_row());
        if let Some(prelude) = &mut self.prelude {
            prelude.extend_from_slice(tokens);
            if prelude.len() > MOST_TOKENS || !is_whole {
                return Err(Message::InputTooMuchText.into());
            } else if self.stop == Stop::End {
                outline = Outline::continuing(Section::Start, prelude, true, true);
                outline.pieces.retain(|piece| piece.numbers().is_some());
            }
        }
        let found = outline.pieces.len();
        if is_whole {
            let in_pieces = outline.pieces.iter().filter_map(Piece::numbers).map(Numbers::len);
            let all = tokens.iter().filter_map(Token::numbers).map(Numbers::len);
            self.leaves_out |= all.sum::<usize>() > in_pieces.sum();
            self.section = outline.section;
            self.lexer.tokens.clear();
        }
        self.pieces.extend(outline.pieces.into_iter().skip(self.pieces_done));
        self.pieces_done = if is_whole { 0 } else { found.saturating_sub(1) };
        Ok(())
    }

    fn next_piece(&mut self) -> Result<Option<Piece>> {
        while self.pieces.is_empty() && self.stop != Stop::End {
            if self.prelude.is_none() {
                self.lexer.cards.drop_before(self.lexer.cards.end());
            }
            self.read_line()?;
        }
        Ok(self.pieces.pop_front())
    }

    /// The next row, with the number of the line on which it begins.
    pub(crate) fn next<S: Sink>(&mut self, sink: S) -> Result<Option<(usize, Reading<S>)>> {
        let (mut feed, mut stated, mut start) = (Feed::new(sink), None::<Numbers>, None);
        while let Some(piece) = self.next_piece()? {
            // Any line could be a row here, so even two numbers are too many to skip.
            piece.skip_as_title(2)?;
            let Some(numbers) = piece.numbers() else { continue };
            let beside = if let Piece::List(_, beside) = &piece { &beside[..] } else { &[] };
            let mut places = numbers.sound()?.places.clone();
            if self.count == Some(Count::First) && stated.is_none() && beside.is_empty() {
                (stated, places) = (Some(numbers.clone()), places.without_first());
            }
            feed.send(&places.within(self.lexer.cards.start..usize::MAX), &self.lexer.cards);
            start = start.or((feed.sent.len() > 0 || stated.is_none()).then_some(numbers.at));
            let is_unfinished = self.stop == Stop::Full && self.pieces.is_empty();
            let lacks_cards = stated
                .as_ref()
                .and_then(Numbers::as_count)
                .is_some_and(|count| count > feed.sent.len());
            if feed.sink.is_err() || !is_unfinished && !lacks_cards {
                layout::check_counts(beside, feed.sent.len())?;
                break;
            }
        }
        let Some(start) = start.or(stated.as_ref().map(|count| count.at)) else {
            return self.end();
        };
        if let Some(count) = stated.filter(|_| feed.sink.is_ok()) {
            count.check_count(feed.sent.len())?;
            if count.counts(0) && self.finished > 0 && self.is_at_end()? {
                return self.end();
            }
        }
        self.finished += 1;
        let mut reading = feed
            .finish(std::mem::take(&mut self.leaves_out))
            .map_err(|error| error.or_at(start))?;
        reading.note = self.warning.take().or(reading.note);
        Ok(Some((start.line, reading)))
    }

    fn is_at_end(&mut self) -> Result<bool> {
        Ok(self.next_piece()?.map(|piece| self.pieces.push_front(piece)).is_none())
    }

    fn end<T>(&self) -> Result<Option<T>> {
        match &self.header {
            _ if self.finished == 0 => Err(Message::InputNoCards.into()),
            Some(header) if !header.counts(self.finished) => {
                Err(Message::InputWrongCases { stated: header.first, found: self.finished }
                    .at(header.at))
            }
            _ => Ok(None),
        }
    }
}
