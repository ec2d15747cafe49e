//! A long text that holds one row.

use super::{RowInProgress, Stated, Stream, contents, sample};
use crate::input::counts::{self, Count, is_count};
use crate::input::example::Contents;
use crate::input::reading::{Reading, Sink};
use crate::input::scanner::Layout;
use crate::input::source::Source;
use crate::input::span::{Place, Refusal, Span};
use crate::input::{lists, numeral};
use crate::messages::Message;

pub(in crate::input) fn one_row<S: Sink>(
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
