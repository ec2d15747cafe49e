//! A long text that holds many rows.

use super::{RowInProgress, Stated, Stream, contents, sample};
use crate::input::counts::{Count, is_count};
use crate::input::example::Contents;
use crate::input::judge::{self, Counts, Extent};
use crate::input::lists::{self, closer};
use crate::input::numeral;
use crate::input::reading::{Reading, Sink};
use crate::input::scanner::is_gap;
use crate::input::source::Source;
use crate::input::span::{Place, Refusal, Span};
use crate::messages::Message;

/// The rows of a long text: all lists, or all lines with the same kind of counts.
pub(in crate::input) struct Rows<'a> {
    stream: Stream<'a>,
    count: Option<Count>,
    /// `None` for lists.
    counts: Option<Counts>,
    /// The number of cases, if the text begins with it.
    header: Option<Stated>,
    finished: usize,
    /// Whether numbers above the first row were passed over.
    needs_receipt: bool,
}

impl<'a> Rows<'a> {
    pub(in crate::input) fn new(
        mut source: Source<'a>,
        count: Option<Count>,
    ) -> Result<Self, Message> {
        let sample = sample(source.rest());
        let locate = |refusal: Refusal| Place::START.locate(&sample, refusal);
        let mut header = None;
        let (offset, counts) = match contents(&sample)? {
            (example, Contents::Lists(lists, outsiders)) => {
                lists::check_no_run(example, &outsiders).map_err(locate)?;
                (lists[0].span.start, None)
            }
            (_, Contents::Lines(mut lines)) => {
                // The last line may have been cut down to a lone number.
                if lines.len() > 3 {
                    lines.pop();
                }
                let counts = judge::counts(&lines, count, Extent::Start).map_err(locate)?;
                let mut first = &lines[0];
                if counts == Counts::OfCardsAndCases {
                    header = Some((first.first(), Place::START.after(&sample[..first.span.start])));
                    first = &lines[1];
                }
                (first.span.start, Some(counts))
            }
        };
        let numbers_above = numeral::numbers(Span::new(&sample[..offset])).count();
        let needs_receipt = numbers_above > usize::from(header.is_some());
        source.consume(offset);
        let stream = Stream { source, cards: Vec::new() };
        Ok(Self { stream, count, counts, header, finished: 0, needs_receipt })
    }

    pub(in crate::input) fn next<S: Sink>(
        &mut self,
        sink: S,
    ) -> Result<Option<(usize, Reading<S>)>, Message> {
        let mut next = match self.counts {
            None => self.next_list(sink)?,
            Some(Counts::None) => self.next_line(sink)?,
            Some(_) => self.next_case(sink)?,
        };
        if let Some((_, reading)) = &mut next {
            if self.finished == 0 && self.needs_receipt {
                reading.add_receipt();
            }
            self.finished += 1;
        } else if let Some((stated, place)) = self.header
            && !is_count(stated, self.finished)
        {
            return Err(place.refuse(Message::InputWrongCases { stated, found: self.finished }));
        }
        Ok(next)
    }

    fn next_list<S: Sink>(&mut self, sink: S) -> Result<Option<(usize, Reading<S>)>, Message> {
        match self.stream.skip(|c| is_gap(c) || "]})".contains(c))? {
            None => return Ok(None),
            Some(c) if closer(c).is_none() => return Err(self.stream.refuse_rest()),
            Some(_) => {}
        }
        let line = self.stream.source.place().line;
        let mut row = RowInProgress::new(sink, self.count == Some(Count::First));
        self.stream.read_list(&mut row)?;
        Ok(Some((line, row.finish()?)))
    }

    fn next_line<S: Sink>(&mut self, sink: S) -> Result<Option<(usize, Reading<S>)>, Message> {
        if !self.stream.has_line()? {
            return Ok(None);
        }
        let place = self.stream.source.place();
        let mut row = RowInProgress::new(sink, false);
        self.stream.read_line(&mut row)?;
        match row.reading.first_cards[..] {
            [lone] if self.count.is_none() => {
                Err(place.refuse(Message::InputUnclearCounts { number: lone.value() }))
            }
            _ => Ok(Some((place.line, row.finish()?))),
        }
    }

    fn next_case<S: Sink>(&mut self, sink: S) -> Result<Option<(usize, Reading<S>)>, Message> {
        let mut row = RowInProgress::new(sink, true);
        let mut line = 0;
        while (row.awaits_count || row.lacks_cards()) && self.stream.has_line()? {
            if row.reading.length == 0 {
                line = self.stream.source.place().line;
            }
            self.stream.read_line(&mut row)?;
        }
        let Some((stated, _)) = row.count else { return Ok(None) };
        if judge::is_end_mark(stated) && row.reading.length == 0 && !self.stream.has_line()? {
            return Ok(None);
        }
        Ok(Some((line, row.finish()?)))
    }
}
