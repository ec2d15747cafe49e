//! Which numbers are cards and which are counts, in lines and beside lists.

use super::lines::Line;
use super::lists::{List, Outsider};
use super::numeral;
use super::span::{Refusal, Span};
use crate::game::{Card, Points};
use crate::messages::Message;

/// What the user has said about the first number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    /// It says how many cards follow.
    First,
    /// It is a card, and all lines and lists make one row.
    None,
}

/// A row that has been found in the text.
pub(super) struct Found {
    /// The offset at which it begins.
    pub(super) start: usize,
    pub(super) cards: Vec<Card>,
    /// How many other numbers were found to be counts, and so need no receipt.
    pub(super) counts: usize,
}

pub(super) fn is_count(stated: Points, found: usize) -> bool {
    usize::try_from(stated) == Ok(found)
}

pub(super) fn check(stated: Points, found: usize) -> Result<(), Message> {
    if is_count(stated, found) { Ok(()) } else { Err(Message::InputWrongCount { stated, found }) }
}

/// Takes the first card for the count of the others. An error points at `span`.
pub(super) fn take_count(mut row: Found, span: Span) -> Result<Found, Refusal> {
    if !row.cards.is_empty() {
        let stated = row.cards.remove(0).value();
        check(stated, row.cards.len()).map_err(|problem| span.refuse(problem))?;
        row.counts += 1;
    }
    Ok(row)
}

/// All the numbers of some lines, of which there is at least one.
pub(super) fn join(lines: &[Line]) -> Result<Found, Refusal> {
    let separator = lines.iter().find_map(|line| line.separator);
    if let Some(odd) = lines.iter().find(|it| it.separator.is_some() && it.separator != separator) {
        return Err(odd.span.refuse(Message::InputMixedSeparators { text: odd.span.quote() }));
    }
    let cards = lines.iter().flat_map(|line| &line.cards).copied().collect();
    Ok(Found { start: lines[0].span.start, cards, counts: 0 })
}

/// The one row that these lines of `example` hold. There is at least one line.
pub(super) fn row_of_lines(
    example: Span,
    lines: &[Line],
    count: Option<Count>,
) -> Result<Found, Refusal> {
    let first = &lines[0];
    let others: usize = lines[1..].iter().map(|line| line.cards.len()).sum();
    if count.is_none() && !first.is_lone_number() && others > 0 {
        return Err(second_row(first, &lines[1], others));
    }
    let is_count_and_row = lines.len() == 2 && first.is_lone_number() && count != Some(Count::None);
    if let Some(named) = lines.iter().find(|line| line.is_named)
        && lines.len() > 1
        && !is_count_and_row
    {
        return Err(named.span.refuse(Message::InputNamedLine { text: named.span.quote() }));
    }

    let row = join(lines)?;
    let is_column = lines.iter().all(Line::is_lone_number);
    let is_named = lines.iter().any(|line| line.is_named);
    // As in `Input: 3` above a column.
    let is_beside_label = example.start > 0 && first.span.start == example.start;
    match count {
        Some(Count::First) => take_count(row, first.span),
        Some(Count::None) => Ok(row),
        None if lines.len() == 1 => Ok(row),
        None if !is_column || is_named => take_count(row, first.span),
        None if !is_count(first.first(), others) => Ok(row),
        None if is_beside_label => take_count(row, first.span),
        None => Err(first.span.refuse(Message::InputCountOrCard { number: first.first() })),
    }
}

/// The refusal of more numbers below a line of several. `below` is how many there are in all.
fn second_row(first: &Line, second: &Line, below: usize) -> Refusal {
    if first.cards.len() == 2 && below > 2 && is_count(first.first(), below) {
        first.span.refuse(Message::InputCountAndMore { text: first.span.quote() })
    } else if first.cards.len() > 3 && below <= 2 {
        second.span.refuse(Message::InputAnswerOrCards { text: second.span.quote() })
    } else {
        second.span.refuse(Message::InputSeveralRows { text: second.span.quote() })
    }
}

/// The row of a list. `beside` are the numbers outside it, of which the bare ones must be its count.
pub(super) fn row_of_list(
    list: &List,
    beside: &[Outsider],
    count: Option<Count>,
) -> Result<Found, Refusal> {
    let mut row = Found { start: list.span.start, cards: list.cards.clone(), counts: 0 };
    for Outsider { span, is_bare, .. } in beside {
        match numeral::parse(*span).map(|stated| check(stated.value(), row.cards.len())) {
            Ok(Ok(())) if count != Some(Count::None) => row.counts += 1,
            _ if !is_bare => {}
            Ok(Err(wrong_count)) if count != Some(Count::None) => {
                return Err(span.refuse(wrong_count));
            }
            _ => return Err(span.refuse(Message::InputOutside { text: span.quote() })),
        }
    }
    if count == Some(Count::First) && row.counts == 0 {
        take_count(row, list.span)
    } else {
        Ok(row)
    }
}
