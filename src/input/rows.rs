//! Many rows: one for each line or list, or for each case of a judge's file.

use std::collections::VecDeque;
use std::mem::take;

use super::lexer::{Lexer, MOST_NUMBERS, MOST_TOKENS, Stop};
use super::outline::{Outline, Piece, Section};
use super::row_check::RowCheck;
use super::source::{Location, Source};
use super::token::{self, Run};
use super::{Count, Reader, Reading, Result, Sink, judge, labels};
use crate::messages::Message::{self, InputCountsAsRows, InputCountsTaken};

/// So many lines, or `MOST_NUMBERS`, decide whether a text is a judge's file.
const DECIDING_LINES: usize = 8_192;

#[derive(Default)]
pub(crate) struct Rows<'a> {
    source: Source<'a>,
    lexer: Lexer,
    count: Option<Count>,
    /// How the latest read ended. An error waits here until the runs before it are answered.
    stop: Option<Result<Stop>>,
    section: Section,
    runs: VecDeque<Run>,
    words_since_run: usize,
    /// Where the last run of an unfinished line begins. It will be queued again, with more cards.
    unfinished: Option<Location>,
    /// The number of cases, and how many rows have been returned.
    header: Option<Run>,
    finished: usize,
    check: RowCheck,
    /// Says that counts and cards may have been confused.
    warning: Option<Message>,
    /// The warning waits for a case that does not take so many lines. With `None` it comes at once.
    usual_lines: Option<usize>,
}

impl<'a> Reader<'a> {
    /// Reads each line, list or counted case as a row of its own.
    pub(crate) fn rows(mut self) -> Result<Rows<'a>> {
        let (lexer, count) = (self.lexer()?, self.count);
        Ok(Rows { source: self.source, lexer, count, ..Rows::default() }.with_shape())
    }
}

impl Rows<'_> {
    /// Looks ahead, which a pipe must wait for, only if the first row could begin a judge's file.
    fn with_shape(mut self) -> Self {
        let may_be_counted = |it: &Run| it.len() == 1 || it.count() == it.len().checked_sub(1);
        while self.count != Some(Count::None)
            && matches!(self.stop, None | Some(Ok(Stop::Line)))
            && self.runs.len() < DECIDING_LINES
            && self.lexer.tokens.numbers() < MOST_NUMBERS
            && self.runs.front().is_none_or(may_be_counted)
        {
            self.stop = Some(self.read_line());
        }
        let (lines, is_whole) = (Vec::from_iter(&self.runs), self.stop == Some(Ok(Stop::End)));
        let is_column = is_whole && token::is_column(&self.runs);
        let looks_counted = !is_column && lines.iter().any(|line| line.len() == 1);
        if let Some(shape) = judge::shape(&lines, is_whole) {
            self.warning = self.count.replace(Count::First).is_none().then_some(InputCountsTaken);
            self.header = if shape.has_header { self.runs.pop_front() } else { None };
            let first_count = self.runs.front().filter(|_| looks_counted);
            self.usual_lines = first_count.map(|line| if line.len() == 1 { 2 } else { 1 });
        } else if self.count.is_none() && judge::has_only_header(&lines, is_whole) {
            self.header = self.runs.pop_front();
            self.warn_of_no_counts(Message::InputCasesTaken);
        } else if looks_counted && self.count.is_none() {
            self.warn_of_no_counts(InputCountsAsRows);
        }
        self
    }

    /// Settles that no row has a count, so that no second warning follows.
    fn warn_of_no_counts(&mut self, warning: Message) {
        (self.count, self.warning) = (Some(Count::None), Some(warning));
    }

    fn read_line(&mut self) -> Result<Stop> {
        let stop = self.lexer.read(&mut self.source, true)?;
        let tokens = &mut self.lexer.tokens;
        let outline = Outline::new(self.section, &tokens.list);
        // Any line could be a row here, so even two numbers are too many to skip.
        outline.pieces.iter().try_for_each(|piece| match piece {
            Piece::Text(text) => labels::check_title(text, 1),
            _ => Ok(()),
        })?;
        let words = self.words_since_run + tokens.list.iter().filter(|it| it.run.is_none()).count();
        self.words_since_run = if outline.runs().next().is_some() { 0 } else { words };
        // The cards of a long run have been sent before the rest of its line can rule it out.
        let is_ruled_out = self.unfinished.is_some_and(|at| outline.runs().all(|run| run.at != at));
        if is_ruled_out || self.words_since_run > MOST_TOKENS {
            return Err(Message::InputTooMuchText);
        }
        self.runs.extend(outline.runs().filter(|run| Some(run.at) >= self.unfinished).cloned());
        self.unfinished = outline.runs().last().map(|run| run.at).filter(|_| stop == Stop::Full);
        match (outline.section, &outline.pieces[..]) {
            (Section::Start, [.., Piece::Text(title)]) => self.check.title = title.to_vec(),
            (Section::Start, _) => self.check.title.clear(),
            _ => {}
        }
        if stop != Stop::Full {
            let all = tokens.list.iter().flat_map(|token| &token.run).map(|run| run.len());
            tokens.has_doubt |= all.sum::<usize>() > outline.runs().map(Run::len).sum();
            self.section = outline.section;
            tokens.list.clear();
        }
        Ok(stop)
    }

    fn has_run(&mut self) -> Result<bool> {
        let start = self.lexer.tokens.numbers();
        while self.runs.is_empty() && self.stop.clone().transpose()? != Some(Stop::End) {
            if self.lexer.tokens.numbers() - start > MOST_NUMBERS {
                return Err(Message::InputTooMuchText);
            }
            self.lexer.tokens.forget_values();
            self.stop = Some(self.read_line());
        }
        Ok(!self.runs.is_empty())
    }

    /// After the last row: a warning about all of them, and whether numbers were left out since.
    pub(crate) fn last_notes(&self) -> impl Iterator<Item = Message> {
        let warning = self.check.finish().filter(|_| self.count.is_none());
        warning.into_iter().chain(self.lexer.tokens.has_doubt.then_some(Message::InputLeftOver))
    }

    /// The next row, with the number of the line on which it begins.
    pub(crate) fn next<S: Sink>(&mut self, sink: S) -> Result<Option<(usize, Reading<S>)>> {
        let (mut reading, mut stated, mut start) = (Reading::new(sink), None::<Run>, None);
        let mut lines = 0;
        while self.has_run()?
            && let Some(run) = self.runs.pop_front()
        {
            let mut row = run.cards()?;
            // Among other rows, even `nums = []` may only be the start of a program.
            self.lexer.tokens.has_doubt |= row.is_empty();
            start = if reading.length == 0 { Some(run.at) } else { start };
            if self.count == Some(Count::First) && stated.is_none() && run.beside.is_none() {
                stated = row.next().map(|_| run.clone());
            }
            reading.send(&[row], &self.lexer.tokens).map_err(|error| error.at(run.at))?;
            self.lexer.tokens.has_doubt |= run.is_doubtful(&reading.quoted);
            let goes_on = self.unfinished == Some(run.at);
            lines += usize::from(!goes_on);
            if !goes_on && stated.as_ref().and_then(Run::count).unwrap_or(0) <= reading.length {
                run.beside.iter().try_for_each(|count| count.check_count(reading.length))?;
                if self.count.is_none()
                    && let Some(warning) = self.check.push(run, &reading.quoted)
                {
                    self.warn_of_no_counts(warning);
                }
                break;
            }
        }
        let found = self.finished;
        let is_end_mark =
            found > 0 && stated.iter().any(Run::may_be_end_mark) && !self.has_run()?;
        // A `0` is a count that matches, but a `-1` is a number that was left out.
        self.lexer.tokens.has_doubt |= stated.as_ref().is_some_and(|count| count.first < 0);
        match (start, self.header.clone().filter(|header| header.count() != Some(found))) {
            (Some(start), _) if !is_end_mark => {
                stated.iter().try_for_each(|count| count.check_count(reading.length))?;
                self.finished += 1;
                let warning = self.warning.take_if(|_| self.usual_lines != Some(lines));
                let summary = take(&mut self.lexer.tokens.has_doubt).then(|| reading.summary());
                reading.notes.extend(warning.into_iter().chain(summary));
                Ok(Some((start.line, reading)))
            }
            _ if found == 0 => Err(Message::InputNoCards),
            (_, Some(all)) => Err(Message::InputWrongCases { stated: all.first, found }.at(all.at)),
            (_, None) => Ok(None),
        }
    }
}
