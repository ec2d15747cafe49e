//! A text that is too long to look at whole. Its start shows where the cards begin and how they are
//! laid out, and from there on they are scanned as they arrive.

use super::counts::{self, Count, is_count};
use super::example::Contents;
use super::judge::{self, Counts, Extent};
use super::labels;
use super::lists::{self, closer};
use super::numeral;
use super::reading::{Reading, Sink};
use super::scanner::{Layout, Scanner, is_bracket, is_gap};
use super::source::{HEAD, Source};
use super::span::{Place, Refusal, Span};
use crate::game::{Card, Points};
use crate::messages::Message;

/// So many bytes of plain numbers are enough to show their layout.
const SAMPLE: usize = 1 << 14;

/// A count, and where it stands.
type Stated = (Points, Place);

pub(super) fn one_row<S: Sink>(
    source: Source,
    count: Option<Count>,
    sink: S,
) -> Result<Reading<S>, Message> {
    let sample = sample(source.rest());
    let start = Start::of_one_row(&sample, count)?;
    let mut stream = Stream { source, cards: Vec::new() };
    stream.source.consume(start.offset);
    let place = stream.source.place();

    let mut row = RowInProgress::new(sink, count == Some(Count::First) && start.counts.is_empty());
    if start.layout == Layout::List {
        stream.read_list(&mut row)?;
    } else {
        stream.read_cards(start.layout, &mut row)?;
    }
    if stream.skip(|c| c.is_whitespace() || c.is_ascii_punctuation())?.is_some() {
        let rest = Span::new(stream.source.rest());
        let text = rest.quote();
        let is_second_row = start.layout == Layout::Line && numeral::starts_with_number(rest.text);
        return Err(stream.source.place().refuse(if is_second_row {
            Message::InputSeveralRows { text }
        } else {
            Message::InputAfterLongRow { text }
        }));
    }

    let mut reading = row.finish()?;
    for &(stated, place) in &start.counts {
        counts::check(stated, reading.length).map_err(|problem| place.refuse(problem))?;
    }
    if let (Layout::Column, [first, _, ..]) = (start.layout, &reading.first_cards[..])
        && is_count(first.value(), reading.length - 1)
    {
        return Err(place.refuse(Message::InputCountOrCard { number: first.value() }));
    }
    if numeral::numbers(Span::new(&sample[..start.offset])).count() > start.counts.len() {
        reading.add_receipt();
    }
    Ok(reading)
}

/// The start of a long text, cut between two cards. If that is inside a list, the list is closed.
fn sample(text: &str) -> String {
    let head = text.get(..HEAD).unwrap_or(text);
    let words = head.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-' || is_gap(c)).len();
    let first_digit = head[words..].find(|c: char| c.is_ascii_digit()).unwrap_or(0);
    let head = head.get(..words + first_digit + SAMPLE).unwrap_or(head);
    let mut sample = String::from(head.trim_end_matches(|c| !is_gap(c)));
    sample.extend(sample.chars().rfind(|&c| is_bracket(c)).and_then(closer));
    sample
}

/// What the sample of a long text holds, and the example in which it does.
fn contents(sample: &str) -> Result<(Span<'_>, Contents<'_>), Message> {
    let examples =
        labels::examples(Span::new(sample)).map_err(|it| Place::START.locate(sample, it))?;
    let example = examples[0].text;
    let contents = Contents::of(example).map_err(|it| Place::START.locate(sample, it))?;
    Ok((example, contents.ok_or(Message::InputTooMuchText)?))
}

/// How the only row of a long text begins.
struct Start {
    offset: usize,
    layout: Layout,
    /// The counts that stand before it.
    counts: Vec<Stated>,
}

impl Start {
    fn of_one_row(sample: &str, count: Option<Count>) -> Result<Self, Message> {
        let locate = |refusal: Refusal| Place::START.locate(sample, refusal);
        let place = |span: Span| Place::START.after(&sample[..span.start]);
        match contents(sample)? {
            (example, Contents::Lists(mut lists, outsiders)) => {
                lists::check_no_run(example, &outsiders).map_err(locate)?;
                lists::keep_assigned(&mut lists);
                let offset = lists[0].span.start;
                let mut counts = Vec::new();
                for number in outsiders.iter().filter(|it| it.is_bare && it.span.start < offset) {
                    let place = place(number.span);
                    let stated = numeral::parse(number.span).map_err(|it| place.refuse(it))?;
                    counts.push((stated.value(), place));
                }
                Ok(Self { offset, layout: Layout::List, counts })
            }
            (_, Contents::Lines(lines)) => {
                let first = &lines[0];
                let is_column = lines.iter().all(|line| line.is_lone_number() && !line.is_named);
                if let [_, second, ..] = &lines[..]
                    && first.is_lone_number()
                    && count.map_or(!is_column, |count| count == Count::First)
                {
                    let counts = vec![(first.first(), place(first.span))];
                    return Ok(Self { offset: second.span.start, layout: Layout::Lines, counts });
                }
                let layout = match count {
                    Some(_) => Layout::Lines,
                    None if is_column => Layout::Column,
                    None => Layout::Line,
                };
                Ok(Self { offset: first.span.start, layout, counts: Vec::new() })
            }
        }
    }
}

/// A row whose first number may be its count.
struct RowInProgress<S> {
    reading: Reading<S>,
    awaits_count: bool,
    count: Option<Stated>,
}

impl<S: Sink> RowInProgress<S> {
    const fn new(sink: S, is_counted: bool) -> Self {
        Self { reading: Reading::new(sink), awaits_count: is_counted, count: None }
    }

    /// `place` is where these numbers begin.
    fn send(&mut self, mut numbers: &[Card], place: Place) -> Result<(), Message> {
        if self.awaits_count
            && let Some(count) = numbers.split_off_first()
        {
            self.count = Some((count.value(), place));
            self.awaits_count = false;
        }
        self.reading.send(numbers)
    }

    fn lacks_cards(&self) -> bool {
        let stated = self.count.and_then(|(stated, _)| usize::try_from(stated).ok());
        stated.is_some_and(|stated| self.reading.length < stated)
    }

    fn finish(self) -> Result<Reading<S>, Message> {
        if let Some((stated, place)) = self.count {
            counts::check(stated, self.reading.length).map_err(|problem| place.refuse(problem))?;
        }
        Ok(self.reading)
    }
}

struct Stream<'a> {
    source: Source<'a>,
    /// The cards of the latest piece. The vector is kept for its memory.
    cards: Vec<Card>,
}

impl Stream<'_> {
    /// Passes over characters that belong, and returns the first other one.
    fn skip(&mut self, belongs: impl Fn(char) -> bool) -> Result<Option<char>, Message> {
        loop {
            let piece = Span::new(self.source.piece()?);
            let skipped = piece.take_while(&belongs).end();
            let next = piece.from(skipped).text.chars().next();
            self.source.consume(skipped);
            if next.is_some() || skipped == 0 {
                return Ok(next);
            }
        }
    }

    /// Reads cards for as long as the scanner does.
    fn read_cards<S: Sink>(
        &mut self,
        layout: Layout,
        row: &mut RowInProgress<S>,
    ) -> Result<(), Message> {
        let mut scanner = Scanner::new(layout);
        loop {
            let piece = Span::new(self.source.piece()?);
            let length = piece.end();
            self.cards.clear();
            let result = scanner.scan(piece, &mut self.cards);
            let end = result.map_err(|refusal| self.source.locate(refusal))?;
            row.send(&self.cards, self.source.place())?;
            self.source.consume(end);
            if end < length || length == 0 {
                return Ok(());
            }
        }
    }

    /// Reads the list whose opening bracket comes next.
    fn read_list<S: Sink>(&mut self, row: &mut RowInProgress<S>) -> Result<(), Message> {
        let place = self.source.place();
        let text = Span::new(self.source.rest()).quote();
        let closer = text.chars().next().and_then(closer).unwrap_or_default();
        self.source.consume(1);
        self.read_cards(Layout::List, row)?;
        if !self.source.rest().starts_with(closer) {
            return Err(place.refuse(Message::InputUnclosed { text, closer }));
        }
        self.source.consume(1);
        Ok(())
    }

    /// Reads the cards of a line that must hold nothing else.
    fn read_line<S: Sink>(&mut self, row: &mut RowInProgress<S>) -> Result<(), Message> {
        self.read_cards(Layout::Line, row)?;
        match self.source.rest().chars().next() {
            None | Some('\n') => Ok(()),
            Some(_) => Err(self.refuse_rest()),
        }
    }

    /// Goes to the next number, and returns whether there is one.
    fn has_line(&mut self) -> Result<bool, Message> {
        Ok(self.skip(char::is_whitespace)?.is_some())
    }

    fn refuse_rest(&self) -> Message {
        let text = Span::new(self.source.rest()).quote();
        self.source.place().refuse(Message::InputAfterLongRow { text })
    }
}

/// The rows of a long text: all lists, or all lines with the same kind of counts.
pub(super) struct Rows<'a> {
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
    pub(super) fn new(mut source: Source<'a>, count: Option<Count>) -> Result<Self, Message> {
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

    pub(super) fn next<S: Sink>(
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
