//! Many rows: one for each line or list, or for each case of a judge's file.

use std::collections::VecDeque;
use std::mem::{replace, take};

use super::layout::{Count, check_counts, places, shape};
use super::lexer::{Lexer, MOST_TEXT, Stop};
use super::outline::{Outline, Piece, Section, check_title};
use super::source::Source;
use super::token::{Numbers, Token};
use super::{Reader, Reading, Result, Sink};
use crate::messages::Message;

/// So many lines, or so many numbers, decide whether a text is a judge's file.
const DECIDING_LINES: usize = 8_192;
const DECIDING_NUMBERS: usize = 1 << 20;

#[derive(Default)]
pub(crate) struct Rows<'a> {
    source: Source<'a>,
    lexer: Lexer,
    count: Option<Count>,
    stop: Stop,
    section: Section,
    pieces: VecDeque<Piece>,
    /// An unfinished line is outlined again as it grows. All but its last piece are then done with.
    pieces_done: usize,
    /// The number of cases, and how many rows have been returned.
    header: Option<Numbers>,
    finished: usize,
    warning: Option<Message>,
}

impl<'a> Reader<'a> {
    /// Reads each line, list or counted case as a row of its own.
    pub(crate) fn rows(mut self) -> Result<Rows<'a>> {
        let (lexer, count) = (self.lexer()?, self.count);
        let mut rows = Rows { source: self.source, lexer, count, ..Rows::default() };
        rows.lexer.most_cards = DECIDING_NUMBERS;
        if count != Some(Count::None) {
            rows.find_shape()?;
        }
        Ok(rows)
    }
}

impl Rows<'_> {
    /// Looks ahead, which a pipe must wait for, only if the first row could begin a judge's file.
    fn find_shape(&mut self) -> Result<()> {
        let may_be_counted = |line: &Numbers| line.len() == 1 || line.counts(line.len().max(1) - 1);
        while self.stop == Stop::Line
            && (self.pieces.len() < DECIDING_LINES && self.lexer.cards.end() < DECIDING_NUMBERS)
            && self.pieces.iter().find_map(Piece::numbers).is_none_or(may_be_counted)
        {
            self.read_line()?;
        }
        let pieces = self.pieces.make_contiguous();
        let mut lines = pieces.iter().filter_map(Piece::numbers);
        let is_alone = lines.next().is_some_and(|first| first.len() == 1);
        let is_odd = is_alone && (lines.any(|line| line.share_a_line) || self.stop != Stop::End);
        let Some(shape) = shape(pieces, self.stop == Stop::End) else {
            self.warning = (self.count.is_none() && is_odd).then_some(Message::InputCountsAsRows);
            return Ok(());
        };
        // Counts that share their lines, or stand in a column, might have been cards.
        self.lexer.skipped_number |= self.count.is_none() && !is_odd;
        self.count = Some(Count::First);
        let header = pieces.iter().position(|piece| shape.has_header && piece.numbers().is_some());
        self.header = header.and_then(|index| self.pieces.remove(index)?.numbers().cloned());
        Ok(())
    }

    fn read_line(&mut self) -> Result<()> {
        self.stop = self.lexer.read(&mut self.source, true)?;
        let outline = Outline::new(self.section, &self.lexer.tokens, self.stop != Stop::Full);
        let done = replace(&mut self.pieces_done, outline.pieces.len().max(1) - 1);
        if outline.is_whole {
            let used = outline.pieces.iter().filter_map(Piece::numbers).map(Numbers::len);
            let all = self.lexer.tokens.iter().filter_map(Token::numbers).map(Numbers::len);
            self.lexer.skipped_number |= all.sum::<usize>() > used.sum();
            (self.section, self.pieces_done) = (outline.section, 0);
            self.lexer.tokens.clear();
        }
        self.pieces.extend(outline.pieces.into_iter().skip(done));
        Ok(())
    }

    fn has_piece(&mut self) -> Result<bool> {
        let start = self.lexer.cards.end();
        while self.pieces.is_empty() && self.stop != Stop::End {
            if self.lexer.cards.end() - start > MOST_TEXT {
                return Err(Message::InputTooMuchText);
            }
            self.lexer.cards.clear();
            self.read_line()?;
        }
        Ok(!self.pieces.is_empty())
    }

    /// After the last row, says if any numbers have been left out since.
    pub(crate) fn last_note(&self) -> Option<Message> {
        self.lexer.skipped_number.then_some(Message::InputLeftOver)
    }

    /// The next row, with the number of the line on which it begins.
    pub(crate) fn next<S: Sink>(&mut self, sink: S) -> Result<Option<(usize, Reading<S>)>> {
        let (mut reading, mut stated, mut start) = (Reading::new(sink, 0), None::<Numbers>, None);
        while self.has_piece()?
            && let Some(piece) = self.pieces.pop_front()
        {
            let (numbers, beside) = match piece {
                Piece::Line(line) => (line, Vec::new()),
                Piece::List(list, beside, _) => (list, beside),
                // Any line could be a row here, so even two numbers are too many to skip.
                Piece::Text(text) => {
                    check_title(&text, 1)?;
                    continue;
                }
            };
            let (mut row, at) = (places(&[&numbers])?, numbers.at);
            start = if reading.length == 0 { Some(at) } else { start };
            if self.count == Some(Count::First) && stated.is_none() && beside.is_empty() {
                (stated, row[0].start) = (Some(numbers), row[0].start + 1);
            }
            reading.send(&row, &self.lexer.cards).map_err(|error| error.at(at))?;
            let is_unfinished = self.lexer.tokens.first().is_some_and(|first| first.at <= at);
            let goes_on = is_unfinished && self.pieces.is_empty();
            if !goes_on && stated.as_ref().and_then(Numbers::as_count) <= Some(reading.length) {
                check_counts(&beside, reading.length)?;
                break;
            }
        }
        stated.iter().try_for_each(|count| count.check_count(reading.length))?;
        let may_close = self.finished > 0 && stated.is_some_and(|count| count.counts(0));
        let found = self.finished;
        match (start, self.header.clone().filter(|header| !header.counts(found))) {
            (Some(start), _) if !may_close || self.has_piece()? => {
                self.finished += 1;
                let summary = take(&mut self.lexer.skipped_number).then(|| reading.summary());
                reading.notes.extend(self.warning.take().or(summary));
                Ok(Some((start.line, reading)))
            }
            _ if found == 0 => Err(Message::InputNoCards),
            (_, Some(all)) => Err(Message::InputWrongCases { stated: all.first, found }.at(all.at)),
            (_, None) => Ok(None),
        }
    }
}
