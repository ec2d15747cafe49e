//! Judges' files, in which each row has a count.

use super::counts::{self, Count, Found, is_count};
use super::lines::Line;
use super::span::Refusal;
use crate::game::Points;
use crate::messages::Message;
use crate::solve::Solver;

/// What a file of several rows holds besides cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Counts {
    None,
    /// A count before each row.
    OfCards,
    /// Those, and the number of cases at the top.
    OfCardsAndCases,
}

/// Whether the lines are all of a file or only its start, in which the last may be cut short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Whole,
    Start,
}

#[derive(Clone, Copy)]
struct Shape {
    has_header: bool,
    /// One if each count is on its row's line, and two if it is on the line above.
    lines_per_case: usize,
    has_end_mark: bool,
}

pub(super) const fn is_end_mark(number: Points) -> bool {
    matches!(number, 0 | -1)
}

/// Counts are taken unasked only where they cannot well fit by chance. There is at least one line.
pub(super) fn counts(
    lines: &[Line],
    count: Option<Count>,
    extent: Extent,
) -> Result<Counts, Refusal> {
    let shapes = fitting_shapes(lines, extent);
    let lone_number = lines.iter().find(|line| line.is_lone_number());
    let has_longer_line = lines.iter().any(|line| !line.is_lone_number());
    let has_header = match (count, &shapes[..]) {
        (Some(Count::None), _) => return Ok(Counts::None),
        (Some(Count::First), [shape, ..]) => shape.has_header,
        // No shape has rows that go on over several lines, but with the flag they may.
        (Some(Count::First), []) => rows(lines, Counts::OfCardsAndCases).is_ok(),
        (None, [shape]) if lone_number.is_some() && has_longer_line => shape.has_header,
        (None, []) if lone_number.is_none() => return Ok(Counts::None),
        (None, _) => {
            let line = lone_number.filter(|_| shapes.is_empty()).unwrap_or(&lines[0]);
            return Err(line.span.refuse(Message::InputUnclearCounts { number: line.first() }));
        }
    };
    Ok(if has_header { Counts::OfCardsAndCases } else { Counts::OfCards })
}

fn fitting_shapes(lines: &[Line], extent: Extent) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for has_header in [false, true] {
        for lines_per_case in [1, 2] {
            for has_end_mark in [false, true] {
                shapes.push(Shape { has_header, lines_per_case, has_end_mark });
            }
        }
    }
    shapes.retain(|shape| shape.fits(lines, extent));
    shapes
}

impl Shape {
    fn fits(self, mut lines: &[Line], extent: Extent) -> bool {
        let is_whole = extent == Extent::Whole;
        let header = if self.has_header { lines.split_off_first() } else { None };
        if self.has_end_mark {
            let is_mark = |line: &Line| line.is_lone_number() && is_end_mark(line.first());
            if !is_whole || !lines.split_off_last().is_some_and(is_mark) {
                return false;
            }
        }
        let cases = lines.len().div_ceil(self.lines_per_case);
        let fits = |stated: Points, found: usize, may_go_on: bool| match usize::try_from(stated) {
            Ok(stated) if may_go_on => (found..=Solver::MAX_CARDS).contains(&stated),
            _ => found > 0 && is_count(stated, found),
        };
        let case_fits = |(index, case): (usize, &[Line])| {
            let found = case.iter().map(|line| line.cards.len()).sum::<usize>() - 1;
            let is_count_in_place = self.lines_per_case == 1 || case[0].is_lone_number();
            is_count_in_place && fits(case[0].first(), found, !is_whole && index + 1 == cases)
        };
        cases > 0
            && header
                .is_none_or(|line| line.is_lone_number() && fits(line.first(), cases, !is_whole))
            && lines.chunks(self.lines_per_case).enumerate().all(case_fits)
    }
}

/// The rows of a whole file.
pub(super) fn rows(mut lines: &[Line], counts: Counts) -> Result<Vec<Found>, Refusal> {
    if counts == Counts::None {
        return lines.chunks(1).map(counts::join).collect();
    }
    let header = if counts == Counts::OfCardsAndCases { lines.split_off_first() } else { None };
    let mut rows: Vec<Found> = Vec::new();
    while let [first, others @ ..] = lines {
        if others.is_empty()
            && first.is_lone_number()
            && is_end_mark(first.first())
            && let Some(last) = rows.last_mut()
        {
            last.counts += 1;
            break;
        }
        let case;
        (case, lines) = lines.split_at(lines_of_case(lines));
        let row = counts::take_count(counts::join(case)?, first.span)?;
        let cards = if first.is_lone_number() { case.get(1).unwrap_or(first) } else { first };
        rows.push(Found { start: cards.span.start, ..row });
    }
    if let Some(header) = header {
        let stated = header.first();
        let found = rows.len();
        match rows.first_mut() {
            Some(row) if header.is_lone_number() && is_count(stated, found) => row.counts += 1,
            _ => return Err(header.span.refuse(Message::InputWrongCases { stated, found })),
        }
    }
    Ok(rows)
}

/// How many lines it takes to reach the count with which the first begins.
fn lines_of_case(lines: &[Line]) -> usize {
    let stated = usize::try_from(lines[0].first()).unwrap_or(0);
    let mut numbers = 0;
    for (index, line) in lines.iter().enumerate() {
        numbers += line.cards.len();
        if numbers > stated {
            return index + 1;
        }
    }
    lines.len()
}
