//! The ways to a row's value, with one interface.

use std::collections::HashSet;

use super::linear::{LimitError, Solver};
use super::recursion::{Call, Function, Recursion};
use super::solution::Solution;
use super::{margin, recursive};
use crate::ai::{Strategy, Tables, ring_openings};
use crate::game::{Card, Margin, Pick, Row, Rules};
use crate::memory::OutOfMemory;

/// All give the same [`Solution`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Method {
    Recursive,
    Memo,
    Table,
    Margin,
    Linear,
    MarginRecursive,
    MarginMemo,
}

/// A method's answer and the work it took.
#[derive(Clone, Debug, Default)]
pub(crate) struct Run {
    pub(crate) solution: Solution,
    /// For a ring, the first player's margin after opening at each card.
    pub(crate) openings: Vec<Margin>,
    /// Visits to a span of cards: calls for the recursive methods and cells for the tables. The
    /// linear method counts cards and folds.
    pub(crate) steps: u64,
}

/// A row that is beyond a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TooLong {
    For(Method, Rules),
    Against(Strategy, Rules),
    ForAny(LimitError),
}

impl From<OutOfMemory> for TooLong {
    fn from(OutOfMemory: OutOfMemory) -> Self {
        Self::ForAny(LimitError::OutOfMemory)
    }
}

impl Method {
    pub(crate) const fn fastest(rules: Rules) -> Self {
        if matches!(rules, Rules::Plain) { Self::Linear } else { Self::Table }
    }

    /// Folding and a single row of margins both rely on a move taking one card.
    pub(crate) const fn suits(self, rules: Rules) -> bool {
        !rules.takes_several() || !matches!(self, Self::Margin | Self::Linear)
    }

    /// The longest row: a second or two of work at most.
    pub(crate) const fn max_cards(self, rules: Rules) -> usize {
        let (plain, ring, take) = match self {
            Self::Recursive | Self::MarginRecursive => (28, 24, 17),
            Self::Memo | Self::MarginMemo => (2_000, 300, 400),
            Self::Table => (Row::MAX_CARDS, Row::MAX_CARDS, Row::MAX_CARDS),
            Self::Margin => (50_000, 1_000, 0),
            Self::Linear => (Solver::MAX_CARDS, Row::MAX_CARDS, 0),
        };
        match rules {
            Rules::Plain => plain,
            Rules::Ring => ring,
            Rules::Take(_) => take,
        }
    }

    /// The function that a recursive method starts with, and whether it has a memo.
    pub(crate) const fn recursion(self) -> Option<(Function, bool)> {
        match self {
            Self::Recursive => Some((Function::F, false)),
            Self::Memo => Some((Function::F, true)),
            Self::MarginRecursive => Some((Function::D, false)),
            Self::MarginMemo => Some((Function::D, true)),
            Self::Table | Self::Margin | Self::Linear => None,
        }
    }

    pub(crate) fn run(self, cards: &[Card], rules: Rules) -> Result<Run, TooLong> {
        let too_long = TooLong::For(self, rules);
        if cards.len() > self.max_cards(rules) {
            return Err(too_long);
        }
        let values = || cards.iter().map(|card| card.value());
        let row = || Row::new(cards.to_vec()).map_err(|_| too_long);
        let ((pick, margin), steps) = match (self.recursion(), self) {
            _ if cards.is_empty() => return Ok(Run::default()),
            _ if rules == Rules::Ring => return self.run_ring(&row()?),
            (Some((root, false)), _) if rules == Rules::Plain && cards.len() > 1 => {
                let solve =
                    if root == Function::F { recursive::solve } else { recursive::solve_margins };
                let (openings, steps) = solve(&Vec::from_iter(values()));
                (openings.best_with_margin(), steps)
            }
            (Some((root, has_memo)), _) => {
                let row = row()?;
                let mut recursion = Recursion::new(&row, rules, has_memo)?;
                (recursion.solve(root)?, recursion.steps)
            }
            (_, Self::Table) => {
                let tables = Tables::try_new(&row()?, rules)?;
                let count = cards.len() as u64;
                let whole = tables.row().whole();
                let best = rules.best_by(whole, |pick| tables.move_value(whole, pick));
                ((best, tables.value(whole)), count * (count + 1) / 2)
            }
            (_, Self::Margin) if cards.len() > 1 => {
                let (openings, steps) = margin::solve(&Vec::from_iter(values()));
                (openings.best_with_margin(), steps)
            }
            _ => {
                let mut solver = Solver::new();
                solver.push(cards).map_err(TooLong::ForAny)?;
                return Ok(Run::from(&solver));
            }
        };
        let solution = Solution::new(cards.len(), values().sum(), (pick, margin));
        Ok(Run { solution, openings: Vec::new(), steps })
    }

    /// The tables share their cells among the openings. Any other method solves each row afresh.
    fn run_ring(self, ring: &Row) -> Result<Run, TooLong> {
        if self == Self::Table {
            let steps = (ring.count() * ring.count()) as u64;
            return Ok(Run { steps, ..Run::of_ring(ring, ring_openings(ring)) });
        }
        let twice = ring.cards().repeat(2);
        let count = ring.count();
        let mut steps = 0;
        let opening = |index: usize| {
            let rest = self.run(&twice[index + 1..index + count], Rules::Plain)?;
            steps += 1 + rest.steps;
            Ok(Margin(ring[index].value()) + -rest.solution.margin())
        };
        let openings = (0..count).map(opening).collect::<Result<_, TooLong>>()?;
        Ok(Run { steps, ..Run::of_ring(ring, openings) })
    }

    /// Every call that a recursive method makes on a short row. Other methods make none.
    pub(crate) fn trace(self, row: &Row, rules: Rules) -> Result<Vec<Call>, OutOfMemory> {
        let Some((root, has_memo)) = self.recursion() else { return Ok(Vec::new()) };
        let mut recursion = Recursion::new(row, rules, has_memo)?;
        recursion.calls = Some(Vec::new());
        recursion.solve(root)?;
        let mut calls = recursion.calls.unwrap_or_default();
        let mut seen = HashSet::new();
        for call in &mut calls {
            call.is_repeat = !seen.insert((call.function, call.span));
        }
        Ok(calls)
    }
}

impl Run {
    pub(crate) fn of_ring(ring: &Row, openings: Vec<Margin>) -> Self {
        let margin = |pick: Pick| openings[pick.indices(ring.whole()).start];
        let best = Rules::Ring.best_by(ring.whole(), margin);
        let solution = Solution::new(ring.count(), ring.values().sum(), (best, margin(best)));
        Self { solution, openings, steps: 0 }
    }
}

impl From<&Solver> for Run {
    fn from(solver: &Solver) -> Self {
        Self { solution: solver.solution(), openings: Vec::new(), steps: solver.steps() }
    }
}
