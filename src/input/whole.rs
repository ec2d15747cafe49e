//! A text that is short enough to look at whole.

use super::counts::{Count, Found};
use super::example::Contents;
use super::reading::{Reading, Sink};
use super::span::{Place, Refusal, Span};
use super::{aim, labels, numeral};
use crate::game::{Card, Points};
use crate::messages::Message;

/// Of many rows, only the first few get a receipt.
const MOST_RECEIPTS: usize = 10;

pub(super) struct WholeRow {
    pub(super) place: Place,
    cards: Vec<Card>,
    needs_receipt: bool,
}

impl WholeRow {
    fn only(text: &str, row: Found) -> Self {
        let needs_receipt = passes_over_numbers(text, std::slice::from_ref(&row));
        Self { place: Place::START.after(&text[..row.start]), cards: row.cards, needs_receipt }
    }

    pub(super) fn send<S: Sink>(&self, sink: S) -> Result<Reading<S>, Message> {
        let mut reading = Reading::new(sink);
        reading.send(&self.cards)?;
        if self.needs_receipt {
            reading.add_receipt();
        }
        Ok(reading)
    }
}

pub(super) fn one_row(text: &str, count: Option<Count>) -> Result<WholeRow, Message> {
    let mut rows = read_examples(text, |example| {
        Contents::of(example)?.map(|contents| contents.one_row(example, count)).transpose()
    })?;
    let row = rows.remove(0);
    match rows.iter().find(|other| other.cards != row.cards) {
        Some(other) => Err(second_example(text, other)),
        None => Ok(WholeRow::only(text, row)),
    }
}

pub(super) fn each_row(text: &str, count: Option<Count>) -> Result<Vec<WholeRow>, Message> {
    let examples = read_examples(text, |example| {
        Contents::of(example)?.map(|contents| contents.each_row(example, count)).transpose()
    })?;
    let found: Vec<Found> = examples.into_iter().flatten().collect();
    let receipts = if passes_over_numbers(text, &found) { MOST_RECEIPTS } else { 0 };
    let mut rows = Vec::with_capacity(found.len());
    let mut place = Place::START;
    let mut offset = 0;
    for Found { start, cards, .. } in found {
        place = place.after(&text[offset..start]);
        offset = start;
        rows.push(WholeRow { place, cards, needs_receipt: rows.len() < receipts });
    }
    Ok(rows)
}

pub(super) fn coins(
    text: &str,
    count: Option<Count>,
    given: Option<Points>,
) -> Result<(WholeRow, Points), Message> {
    let mut examples = read_examples(text, |example| aim::coins(example, count, given))?;
    let (coins, aim) = examples.remove(0);
    match examples.iter().find(|(other, its_aim)| other.cards != coins.cards || *its_aim != aim) {
        Some((other, _)) => Err(second_example(text, other)),
        None => Ok((WholeRow::only(text, coins), aim.ok_or(Message::InputNoAim)?)),
    }
}

/// What `read` makes of each example that has cards. There is at least one.
fn read_examples<T>(
    text: &str,
    read: impl Fn(Span) -> Result<Option<T>, Refusal>,
) -> Result<Vec<T>, Message> {
    let locate = |refusal| Place::START.locate(text, refusal);
    let examples = labels::examples(Span::new(text)).map_err(locate)?;
    let mut results = Vec::new();
    for example in &examples {
        results.extend(read(example.text).map_err(locate)?);
    }
    if !results.is_empty() {
        Ok(results)
    } else if let Some(label) = examples[0].end {
        Err(locate(label.refuse(Message::InputNothingBefore { text: label.quote() })))
    } else if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
        Err(locate(Refusal { offset, problem: Message::InputEncoding }))
    } else {
        Err(Message::InputNoCards)
    }
}

fn second_example(text: &str, row: &Found) -> Message {
    let example = Span::new(text).from(row.start);
    Place::START
        .locate(text, example.refuse(Message::InputSeveralExamples { text: example.quote() }))
}

fn passes_over_numbers(text: &str, rows: &[Found]) -> bool {
    let used: usize = rows.iter().map(|row| row.cards.len() + row.counts).sum();
    numeral::numbers(Span::new(text)).count() > used
}
