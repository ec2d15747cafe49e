//! Pieces to one row: which numbers are cards, and which one is their count.

use super::numbers::{Cards, Numbers, Places};
use super::outline::Outline;
use super::pieces::{Piece, among_cards, check_title};
use super::{Result, cases};
use crate::messages::Message;
use crate::solve::Solver;

/// What the user has said about the first number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    /// It says how many cards follow.
    First,
    /// It is a card, and all lines and lists make one row.
    None,
}

impl Outline {
    /// The places of the cards. Part of a text may leave two possibilities, but a whole one never.
    pub(super) fn row(&self, count: Option<Count>, cards: &Cards) -> Result<Vec<Places>> {
        if self.has_list() && count != Some(Count::None) {
            return Ok(vec![self.one_list(count, cards)?]);
        }
        let lines = self.lines()?;
        let near_miss = self.asides.iter().find_map(|aside| aside.fault.clone());
        let all = match (&lines[..], &self.asides[..]) {
            ([], [aside]) if count != Some(Count::First) => aside.clone(),
            ([], _) => return Err(near_miss.unwrap_or(Message::InputNoCards)),
            _ => Numbers::joined(lines.iter().copied()),
        };
        let (with_first, rest) = (all.as_cards()?, all.places.without_first());
        let (stated, found) = (all.first, rest.len());
        let may_count = (found..=Solver::MAX_CARDS).contains(&all.as_count().unwrap_or(0));
        let wrong_count = Message::InputWrongCountAbove { stated, found };
        match (count, &lines[..]) {
            (Some(Count::First), _) if self.is_whole => all.check_count(found).map(|()| vec![rest]),
            (Some(Count::First), _) => Ok(vec![rest]),
            (Some(Count::None), _) | (None, [] | [_]) => Ok(vec![with_first]),
            (None, [first, second, ..]) if first.len() > 1 => {
                let comma = lines.iter().find_map(|line| line.may_be_one.clone());
                Err(comma.unwrap_or(self.unless_cases(Message::InputSeveralRows).at(second.at)))
            }
            _ if all.share_a_line && (all.counts(found) || !self.is_whole) => Ok(vec![rest]),
            _ if all.share_a_line => Err(self.unless_cases(wrong_count).at(all.at)),
            _ if !self.is_whole && may_count => Ok(vec![rest, with_first]),
            _ if all.counts(found) => Err(Message::InputCountOrCard { number: stated }.at(all.at)),
            _ => Ok(vec![with_first]),
        }
    }

    pub(super) fn has_list(&self) -> bool {
        self.pieces.iter().any(Piece::is_list)
    }

    /// Every line and list. Text may stand above them and under a list, but not under a line.
    fn lines(&self) -> Result<Vec<&Numbers>> {
        let (has_list, mut above) = (self.has_list(), None);
        for piece in &self.pieces {
            match (piece, above) {
                (Piece::Text(text), Some(&Piece::Line(_))) => return Err(among_cards(text)),
                (Piece::Text(_), None) if has_list => {}
                // A title may end in two numbers, such as a date. More look like a row.
                (Piece::Text(text), _) => check_title(text, 2)?,
                (Piece::List(list, by), _) if self.is_whole => check_counts(by, list.len())?,
                _ => {}
            }
            above = piece.numbers().and(Some(piece)).or(above);
        }
        Ok(self.pieces.iter().filter_map(Piece::numbers).collect())
    }

    /// A list makes a label of all the text around it, and of one number under such text.
    fn one_list(&self, count: Option<Count>, cards: &Cards) -> Result<Places> {
        let values = |list: &Numbers| cards.values(&list.places);
        let (mut row, mut counts) = (None::<&Numbers>, Vec::new());
        for (index, piece) in self.pieces.iter().enumerate() {
            let Some(numbers) = piece.numbers() else { continue };
            let is_single = numbers.len() == 1 && !piece.is_list();
            let may_count = row.is_some() || counts.is_empty();
            match (piece, row) {
                (_, Some(_)) if is_single && self.pieces[index - 1].numbers().is_none() => {}
                _ if is_single && may_count => counts.push(numbers.clone()),
                _ if numbers.fault.is_some() => return numbers.as_cards(),
                (Piece::List(_, beside), None) => {
                    counts.extend_from_slice(beside);
                    row = Some(numbers);
                }
                (Piece::List(..), Some(row))
                    if cards.start == 0 && values(row) == values(numbers) => {}
                _ => return Err(self.unless_cases(Message::InputSeveralRows).at(numbers.at)),
            }
        }
        let row = row.ok_or(Message::InputNoCards)?;
        let is_counted = counts.iter().any(|count| count.at < row.at);
        let leads = count == Some(Count::First) && !is_counted && row.len() > 0;
        let places = if leads { row.places.without_first() } else { row.places.clone() };
        if self.is_whole {
            check_counts(&counts, places.len())?;
            leads.then(|| row.check_count(places.len())).transpose()?;
        }
        Ok(places)
    }

    /// A judge's cases get their own error, since the advice for any other would be wrong for them.
    fn unless_cases(&self, error: Message) -> Message {
        // Only the first lines are kept apart.
        let first = &self.pieces[..self.pieces.len().min(12)];
        let shape = cases::shape(first, first.len() == self.pieces.len());
        let are_cases = shape.is_some_and(|shape| shape.cases > 1 || shape.has_header);
        if are_cases { Message::InputSeveralCases } else { error }
    }
}

/// A number beside a list is its count.
pub(super) fn check_counts(counts: &[Numbers], found: usize) -> Result<()> {
    counts.iter().try_for_each(|count| match count.len() {
        1 => count.check_count(found),
        _ => Err(Message::InputOutside.at(count.at)),
    })
}
