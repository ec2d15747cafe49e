//! Which numbers are cards and which are counts, in one row or in the cases of a judge's file.

use super::Result;
use super::lexer::Cards;
use super::outline::{Outline, Piece, among_cards, check_title};
use super::token::{Numbers, Places};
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
    pub(super) fn row(&self, count: Option<Count>, cards: &Cards) -> Result<Vec<Vec<Places>>> {
        if self.has_list() && count != Some(Count::None) {
            return Ok(vec![vec![self.one_list(count, cards)?]]);
        }
        let near_miss = self.asides.iter().find_map(|aside| aside.fault.clone());
        let lines = match (self.lines()?, &self.asides[..]) {
            (lines, _) if !lines.is_empty() => lines,
            (_, [aside]) if count != Some(Count::First) => vec![aside],
            _ => return Err(near_miss.unwrap_or(Message::InputNoCards)),
        };
        let (all, with_first) = (Numbers::joined(&lines), places(&lines)?);
        let mut rest = with_first.clone();
        rest[0].start += 1;
        let (stated, found) = (all.first, rest.iter().map(Places::len).sum());
        let may_count = (found..=Solver::MAX_CARDS).contains(&all.as_count().unwrap_or(0));
        let wrong_count = Message::InputWrongCountAbove { stated, found };
        match (count, &lines[..]) {
            (Some(Count::First), _) if self.is_whole => all.check_count(found).map(|()| vec![rest]),
            (Some(Count::First), _) => Ok(vec![rest]),
            (Some(Count::None), _) | (None, [_]) => Ok(vec![with_first]),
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
    /// Above a header, `""` is a blank line rather than a missing card.
    fn lines(&self) -> Result<Vec<&Numbers>> {
        let (has_list, mut above) = (self.has_list(), None);
        for (index, piece) in self.pieces.iter().enumerate() {
            let is_above_text = matches!(self.pieces.get(index + 1), Some(Piece::Text(_)));
            match (piece, above) {
                (Piece::Text(text), Some(&Piece::Line(_))) => return Err(among_cards(text)),
                (Piece::Text(_), None) if has_list => {}
                (Piece::Text(text), None) if is_above_text && text[0].word() == Some("\"\"") => {}
                // A title may end in two numbers, such as a date. More look like a row.
                (Piece::Text(text), _) => check_title(text, 2)?,
                (Piece::List(list, by, _), _) if self.is_whole => check_counts(by, list.len())?,
                _ => {}
            }
            above = piece.numbers().and(Some(piece)).or(above);
        }
        Ok(self.pieces.iter().filter_map(Piece::numbers).collect())
    }

    /// A list makes a label of all the text around it, and of one number under such text.
    fn one_list(&self, count: Option<Count>, cards: &Cards) -> Result<Places> {
        let (mut row, mut counts) = (None::<&Numbers>, Vec::new());
        for (index, piece) in self.pieces.iter().enumerate() {
            let Some(numbers) = piece.numbers() else { continue };
            let is_single = numbers.len() == 1 && !piece.is_list();
            let may_count = row.is_some() || counts.is_empty();
            match (piece, row) {
                (_, Some(_)) if is_single && self.pieces[index - 1].numbers().is_none() => {}
                _ if is_single && may_count => counts.push(numbers.clone()),
                _ if numbers.fault.is_some() => numbers.check()?,
                (Piece::List(_, beside, _), None) => {
                    counts.extend_from_slice(beside);
                    row = Some(numbers);
                }
                (Piece::List(..), Some(row))
                    if cards.start == 0 && cards.at(&row.places) == cards.at(&numbers.places) => {}
                _ => return Err(self.unless_cases(Message::InputSeveralRows).at(numbers.at)),
            }
        }
        let row = row.ok_or(Message::InputNoCards)?;
        let is_counted = counts.iter().any(|count| count.at < row.at);
        let leads = count == Some(Count::First) && !is_counted && row.len() > 0;
        let places = row.places.start + usize::from(leads)..row.places.end;
        if self.is_whole {
            check_counts(&counts, places.len())?;
            leads.then(|| row.check_count(places.len())).transpose()?;
        }
        Ok(places)
    }

    /// A judge's cases get their own error, since the advice for any other would be wrong for them.
    fn unless_cases(&self, error: Message) -> Message {
        // Only the first lines are kept apart.
        let (first, rest) = self.pieces.split_at(self.pieces.len().min(12));
        let is_clear = |shape: Shape| rest.is_empty() || shape.cases > 1 || shape.has_header;
        let are_cases = shape(first, rest.is_empty()).is_some_and(is_clear);
        if are_cases { Message::InputSeveralCases } else { error }
    }
}

/// Where these lines lie, unless they cannot be the cards of one row.
pub(super) fn places(lines: &[&Numbers]) -> Result<Vec<Places>> {
    Numbers::joined(lines).check().map(|()| lines.iter().map(|line| line.places.clone()).collect())
}

/// A number beside a list is its count.
pub(super) fn check_counts(counts: &[Numbers], found: usize) -> Result<()> {
    counts.iter().try_for_each(|count| match count.len() {
        1 => count.check_count(found),
        _ => Err(Message::InputOutside.at(count.at)),
    })
}

/// Where a judge's file has its counts. Any of them may end with a `0`.
pub(super) struct Shape {
    /// Whether the number of cases comes first.
    pub(super) has_header: bool,
    counts_stand_alone: bool,
    pub(super) cases: usize,
}

/// The shape that the numbers fit, unless they may well fit by chance: one line, part of a
/// column, pairs that begin with 1, counts in brackets or CSV. Part of a text fits if the rest may.
pub(super) fn shape(pieces: &[Piece], is_whole: bool) -> Option<Shape> {
    let lines = Vec::from_iter(pieces.iter().filter_map(Piece::numbers));
    let mut lists = pieces.iter().filter(|piece| piece.is_list()).filter_map(Piece::numbers);
    let is_spaced = |line: &&Numbers| line.len() > 2 && line.gap.trim().is_empty();
    let may_share = lists.clone().next().is_none() && lines.iter().any(is_spaced);
    let has_rows = lines.len() > 1 && (is_whole || lines.iter().any(|line| line.share_a_line));
    let shapes = [true, false].into_iter().filter_map(|header| fit(&lines, header, is_whole));
    let telling = shapes.filter(|shape| has_rows && (shape.counts_stand_alone || may_share));
    let best = telling.min_by_key(|shape| !shape.counts_stand_alone);
    best.filter(|_| lists.all(|list| list.len() > 1))
}

fn fit(lines: &[&Numbers], has_header: bool, is_whole: bool) -> Option<Shape> {
    let (header, mut lines) = lines.split_at_checked(has_header.into())?;
    let (counts_stand_alone, mut cases) = (lines.first()?.len() == 1, 0);
    while let [first, after @ ..] = lines
        && !(after.is_empty() && first.len() == 1 && first.counts(0))
    {
        let count = first.as_count().filter(|_| (first.len() == 1) == counts_stand_alone)?;
        let mut found = first.len().checked_sub(1)?;
        lines = after;
        while counts_stand_alone && found < count && !lines.is_empty() {
            found += lines.split_off_first()?.len();
        }
        if found > count || found < count && (is_whole || !lines.is_empty()) {
            return None;
        }
        cases += 1;
    }
    let agrees = |all: &Numbers| all.counts(cases) || !is_whole && all.as_count() > Some(cases);
    let fits = cases > 0 && header.iter().all(|all| all.len() == 1 && agrees(all));
    fits.then_some(Shape { has_header, counts_stand_alone, cases })
}
