//! From cards, as they arrive, to everything that the flags ask about them.

use std::time::{Duration, Instant};

use super::SolveArgs;
use super::compare::Comparison;
use crate::ai::Tables;
use crate::cli::failure::Failure;
use crate::game::{Card, Row};
use crate::solve::{LimitError, Method, MoveList, MoveListSolver, Run, Solution, Solver, TooLong};

pub(super) struct Answer {
    pub(super) solution: Solution,
    /// The cards, if they were kept and are few enough for a game.
    pub(super) row: Option<Row>,
    pub(super) line: Option<MoveList>,
    pub(super) tables: Option<RowTables>,
    pub(super) comparison: Option<Comparison>,
}

/// The tables of a row, which has none if it is empty.
pub(super) struct RowTables(pub(super) Option<Tables>);

#[derive(Debug, thiserror::Error)]
pub(super) enum TooManyCards {
    #[error("{}: --method linear fits any row", TooLong::For(*.0))]
    Method(Method),
    #[error("too many cards for --tables, which takes up to {}: leave it out", Method::Table.limit())]
    Tables,
    #[error(transparent)]
    Limit(#[from] LimitError),
}

/// The linear method runs while the row is read. The other methods and the tables wait for the
/// whole row, and refuse it as soon as it outgrows them.
pub(super) struct RowCollector<'a> {
    args: &'a SolveArgs,
    count: usize,
    /// The row, for as long as any slow method could take it.
    kept: Option<Vec<Card>>,
    stream: Stream,
}

enum Stream {
    Scores(Solver),
    Timed(Solver, Duration),
    Moves(MoveListSolver),
}

impl<'a> RowCollector<'a> {
    pub(super) const fn new(args: &'a SolveArgs) -> Self {
        let stream = if args.moves {
            Stream::Moves(MoveListSolver::new())
        } else if args.compare {
            Stream::Timed(Solver::new(), Duration::ZERO)
        } else {
            Stream::Scores(Solver::new())
        };
        Self { args, count: 0, kept: Some(Vec::new()), stream }
    }

    pub(super) fn push(&mut self, cards: &[Card]) -> Result<(), TooManyCards> {
        match &mut self.stream {
            Stream::Scores(solver) => solver.push(cards)?,
            Stream::Moves(solver) => solver.push(cards)?,
            Stream::Timed(solver, spent) => {
                let started = Instant::now();
                solver.push(cards)?;
                *spent += started.elapsed();
            }
        }
        self.count += cards.len();
        if self.args.tables && self.count > Row::MAX_CARDS {
            return Err(TooManyCards::Tables);
        } else if self.count > self.args.method.max_cards() {
            return Err(TooManyCards::Method(self.args.method));
        }
        self.kept.take_if(|_| self.count > Method::Margin.max_cards());
        if let Some(kept) = &mut self.kept {
            kept.extend_from_slice(cards);
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Answer, Failure> {
        let (mut solution, line, comparison) = match self.stream {
            Stream::Scores(solver) => (solver.solution(), None, None),
            Stream::Moves(solver) => {
                let (solution, line) = solver.finish();
                (solution, Some(line), None)
            }
            Stream::Timed(solver, spent) => {
                let started = Instant::now();
                let run = Run::from(&solver);
                let linear = (run, spent + started.elapsed());
                (run.solution, None, Some(Comparison::new(self.kept.as_deref(), linear)?))
            }
        };
        if let Some(cards) = self.kept.as_ref().filter(|_| self.args.method != Method::Linear) {
            solution = self.args.method.run(cards).map_err(Failure::usage)?.solution;
        }
        let is_shown = self.args.moves || self.args.tables;
        let row = self.kept.filter(|_| is_shown).and_then(|cards| Row::new(cards).ok());
        let tables = self.args.tables.then(|| RowTables(row.as_ref().map(Tables::new)));
        Ok(Answer { solution, row, line, tables, comparison })
    }
}
