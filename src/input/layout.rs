//! Items to a row: which numbers are cards, which one is a count, and which lines are titles.

use super::Count;
use super::batch::Batch;
use super::error::{Location, ReadError, Result};
use super::scanner::{Element, LocatedNumber, Scanner, Sequence, TextLine};
use crate::game::Card;
use crate::messages::Message;

/// A title may end in a number or two, such as a date. This many look like a row with a label.
const NUMBERS_IN_A_ROW: usize = 3;

/// Reads all of the input as one row.
pub(super) fn whole_input(
    scanner: &mut Scanner<'_>,
    count: Option<Count>,
    batch: &mut Batch<'_>,
) -> Result<()> {
    let mut layout =
        RowLayout { count, shape: Shape::Blank, stated: None, stray: None, aside: None };
    while let Some(item) = scanner.next()? {
        match item {
            Element::Lone(number) => layout.lone(number, scanner, batch)?,
            Element::Sequence(group) => layout.group(group, scanner, batch)?,
            Element::TextLine(text) => layout.text(&text)?,
        }
    }
    layout.finish(scanner, batch)
}

/// Reads the next line or list as a row, and returns where it begins.
pub(super) fn next_row(
    scanner: &mut Scanner<'_>,
    count: Option<Count>,
    batch: &mut Batch<'_>,
) -> Result<Option<Location>> {
    let is_counted = count == Some(Count::First);
    let mut stated: Option<LocatedNumber> = None;
    let start = loop {
        match scanner.next()? {
            None if stated.is_some() => break None,
            None => return Ok(None),
            // Any line could be a row here, so even two numbers are too many to skip.
            Some(Element::TextLine(text)) => text.skip_as_title(2)?,
            Some(Element::Lone(number)) if is_counted && stated.is_none() => {
                stated = Some(number);
                if number.counts(0) {
                    break None;
                }
            }
            Some(Element::Lone(number)) => {
                batch.push(number.card)?;
                break Some(number.at);
            }
            Some(Element::Sequence(group)) => {
                let leads = is_counted && stated.is_none() && group.count.is_none();
                let read = scanner.read(group, leads.then_some(&mut stated), batch);
                read.map_err(|error| error.or_at(group.at))?;
                break Some(group.at);
            }
        }
    };
    stated.map_or(Ok(()), |count| count.check(batch.count()))?;
    Ok(start.or(stated.map(|count| count.at)))
}

/// The numbers seen so far.
#[derive(Clone, Copy)]
enum Shape {
    Blank,
    /// One number, alone on its line.
    Lone(LocatedNumber),
    /// More such lines, of which this is the first.
    Column(LocatedNumber),
    /// At least one line of several numbers.
    Lines,
    /// A list, which makes a label of all text around it, and of one number below such text.
    List {
        after_text: bool,
    },
}

struct RowLayout {
    count: Option<Count>,
    shape: Shape,
    /// The count that came before the cards.
    stated: Option<LocatedNumber>,
    /// Text that is an error unless the row turns out to be a list.
    stray: Option<ReadError>,
    /// The numbers in titles such as `Game (1)`: how many there are, and the last.
    aside: Option<(usize, Card)>,
}

impl RowLayout {
    fn lone(
        &mut self,
        number: LocatedNumber,
        scanner: &mut Scanner<'_>,
        batch: &mut Batch<'_>,
    ) -> Result<()> {
        match self.shape {
            Shape::Blank => {
                self.shape = Shape::Lone(number);
                if self.count != Some(Count::First) {
                    return batch.push(number.card);
                }
                self.stated = Some(number);
                return Ok(());
            }
            Shape::Lone(first) => self.shape = Shape::Column(first),
            // The answer under `Output:`, in a pasted example.
            Shape::List { after_text: true } if self.count != Some(Count::None) => {
                self.shape = Shape::List { after_text: false };
                return Ok(());
            }
            Shape::List { .. } if self.count != Some(Count::None) => {
                return number.check(batch.count());
            }
            Shape::Lines if !self.joins_lines() => return Err(scanner.second_row(number.at)),
            Shape::Column(_) | Shape::Lines | Shape::List { .. } => {}
        }
        self.refuse_stray_text()?;
        batch.push(number.card)?;
        scanner.read_column(batch)
    }

    fn group(
        &mut self,
        group: Sequence,
        scanner: &mut Scanner<'_>,
        batch: &mut Batch<'_>,
    ) -> Result<()> {
        let is_list = group.bracket.is_some();
        if is_list && matches!(self.shape, Shape::Blank | Shape::Lone(_)) {
            self.stray = None;
        }
        self.refuse_stray_text()?;
        match self.shape {
            Shape::Blank => {}
            _ if self.count == Some(Count::None) => {}
            Shape::Column(_) if is_list => return Err(Message::InputSeveralRows.at(group.at)),
            Shape::Lone(first) | Shape::Column(first) if self.count.is_none() => {
                let undecided =
                    || Message::InputCountOrCard { number: first.card.value() }.at(first.at);
                batch.withdraw_first().ok_or_else(undecided)?;
                self.stated = Some(first);
            }
            Shape::Lone(_) | Shape::Column(_) => {}
            Shape::Lines if !is_list && self.joins_lines() => {}
            Shape::Lines if !is_list => return Err(scanner.second_row(group.at)),
            Shape::Lines | Shape::List { .. } => return Err(Message::InputSeveralRows.at(group.at)),
        }
        self.shape = if is_list { Shape::List { after_text: false } } else { Shape::Lines };
        let leads = self.count == Some(Count::First) && self.stated.or(group.count).is_none();
        let group = Sequence { runs_on: is_list || self.joins_lines(), ..group };
        scanner.read(group, leads.then_some(&mut self.stated), batch)
    }

    fn text(&mut self, text: &TextLine) -> Result<()> {
        match &mut self.shape {
            Shape::Blank => {
                if let Some(card) = text.aside {
                    self.aside = Some((self.aside.map_or(1, |(seen, _)| seen + 1), card));
                }
                self.stray = self.stray.take().or(text.skip_as_title(NUMBERS_IN_A_ROW).err());
            }
            Shape::Lone(_) => _ = self.stray.get_or_insert(text.error()),
            Shape::Column(_) | Shape::Lines => return Err(text.error()),
            Shape::List { .. } if self.count == Some(Count::None) => {
                text.skip_as_title(NUMBERS_IN_A_ROW)?;
            }
            Shape::List { after_text } => *after_text = true,
        }
        Ok(())
    }

    fn finish(mut self, scanner: &mut Scanner<'_>, batch: &mut Batch<'_>) -> Result<()> {
        self.refuse_stray_text()?;
        let found = batch.count();
        match (self.shape, self.stated, self.count) {
            (Shape::Blank, ..) => match self.aside {
                Some((1, card)) if self.count != Some(Count::First) => batch.push(card),
                _ => Err(scanner.no_cards()),
            },
            (Shape::Column(first), _, None) if first.counts(found - 1) => {
                Err(Message::InputCountOrCard { number: first.card.value() }.at(first.at))
            }
            (_, Some(count), None) if !count.counts(found) => {
                Err(Message::InputWrongCountAbove { stated: count.card.value(), found }
                    .at(count.at))
            }
            (_, count, _) => count.map_or(Ok(()), |count| count.check(found)),
        }
    }

    /// A count, or being told that there is none, makes one row of several lines.
    const fn joins_lines(&self) -> bool {
        self.stated.is_some() || self.count.is_some()
    }

    fn refuse_stray_text(&mut self) -> Result<()> {
        self.stray.take().map_or(Ok(()), Err)
    }
}
