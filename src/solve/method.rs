//! The five ways to a row's value, with one interface.

use super::linear::{LimitError, Solver};
use super::solution::{Openings, Solution};
use super::{margin, memo, recursive};
use crate::ai::Tables;
use crate::game::{Card, End, Points, Row};
use crate::memory::OutOfMemory;
use crate::named::Named;

/// From the slowest to the fastest. All give the same [`Solution`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Recursive,
    Memo,
    Table,
    Margin,
    Linear,
}

/// A method's answer and the work it took.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub(crate) solution: Solution,
    /// Visits to a span of cards: calls for the recursive methods and cells for the tables. The
    /// linear method counts cards and folds.
    pub(crate) steps: u64,
}

/// A row that is beyond a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TooLong {
    For(Method),
    ForAny(LimitError),
}

impl From<OutOfMemory> for TooLong {
    fn from(OutOfMemory: OutOfMemory) -> Self {
        Self::ForAny(LimitError::OutOfMemory)
    }
}

impl Named for Method {
    const ALL: &'static [Self] = &Self::ALL;

    fn name(self) -> &'static str {
        match self {
            Self::Recursive => "recursive",
            Self::Memo => "memo",
            Self::Table => "table",
            Self::Margin => "margin",
            Self::Linear => "linear",
        }
    }
}

impl Method {
    pub(crate) const ALL: [Self; 5] =
        [Self::Recursive, Self::Memo, Self::Table, Self::Margin, Self::Linear];

    /// The longest row: about a second's work at most.
    pub(crate) const fn max_cards(self) -> usize {
        match self {
            Self::Recursive => 28,
            Self::Memo => 2_000,
            Self::Table => Row::MAX_CARDS,
            Self::Margin => 50_000,
            Self::Linear => Solver::MAX_CARDS,
        }
    }

    /// [`Self::max_cards`] as messages write it: `5,000`.
    pub(crate) fn limit(self) -> String {
        let digits = self.max_cards().to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        groups.collect::<Vec<_>>().join(",")
    }

    pub(crate) fn run(self, cards: &[Card]) -> Result<Run, TooLong> {
        let too_long = TooLong::For(self);
        if cards.len() > self.max_cards() {
            return Err(too_long);
        }
        let values = || cards.iter().map(|card| card.value());
        let row = || values().collect::<Vec<Points>>();
        let (openings, steps) = match (self, cards) {
            (_, []) => return Ok(Run { solution: Solution::default(), steps: 0 }),
            (_, [card]) => (Openings { left: card.value(), right: card.value() }, 1),
            (Self::Recursive, _) => recursive::solve(&row()),
            (Self::Memo, _) => memo::solve(&row())?,
            (Self::Table, _) => table(&Row::new(cards.to_vec()).map_err(|_| too_long)?)?,
            (Self::Margin, _) => margin::solve(&row()),
            (Self::Linear, _) => {
                let mut solver = Solver::new();
                solver.push(cards).map_err(TooLong::ForAny)?;
                return Ok(Run::from(&solver));
            }
        };
        Ok(Run { solution: Solution::new(cards.len(), values().sum(), openings), steps })
    }
}

/// The game's own fmap and gmap, which have a cell for each span.
fn table(row: &Row) -> Result<(Openings, u64), OutOfMemory> {
    let tables = Tables::try_new(row)?;
    let [left, right] = End::ALL.map(|end| tables.move_value(row.whole(), end).0);
    let count = row.count() as u64;
    Ok((Openings { left, right }, count * (count + 1) / 2))
}

impl From<&Solver> for Run {
    fn from(solver: &Solver) -> Self {
        Self { solution: solver.solution(), steps: solver.steps() }
    }
}
