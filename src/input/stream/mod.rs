//! A text that is too long to look at whole. Its start shows where the cards begin and how they are
//! laid out, and from there on they are scanned as they arrive.

mod row;
mod rows;

use super::example::Contents;
use super::lists::closer;
use super::reading::{Reading, Sink};
use super::scanner::{Layout, Scanner, is_bracket, is_gap};
use super::source::{HEAD, Source};
use super::span::{Place, Span};
use super::{counts, labels};
use crate::game::{Card, Points};
use crate::messages::Message;
pub(super) use row::one_row;
pub(super) use rows::Rows;

/// So many bytes of plain numbers are enough to show their layout.
const SAMPLE: usize = 1 << 14;

/// A count, and where it stands.
type Stated = (Points, Place);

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
    // This spares the search through what may be half a million lines, as from `yes`.
    if !sample.contains(|c: char| c.is_ascii_digit()) {
        return Err(Message::InputTooMuchText);
    }
    let examples =
        labels::examples(Span::new(sample)).map_err(|it| Place::START.locate(sample, it))?;
    let example = examples[0].text;
    let contents = Contents::of(example).map_err(|it| Place::START.locate(sample, it))?;
    Ok((example, contents.ok_or(Message::InputTooMuchText)?))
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
