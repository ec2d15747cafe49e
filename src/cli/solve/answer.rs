//! From cards, as they arrive, to everything that the flags ask about them.

use std::time::{Duration, Instant};

use super::compare::Comparison;
use crate::ai::Tables;
use crate::cli::failure::Failure;
use crate::game::{Card, Row};
use crate::input::Sink;
use crate::messages::Message;
use crate::solve::{Method, MoveList, MoveListSolver, Run, Solution, Solver, TooLong};

pub(super) struct Answer {
    pub(super) solution: Solution,
    /// The cards, if they were kept and are few enough for a game.
    pub(super) row: Option<Row>,
    pub(super) line: Option<MoveList>,
    pub(super) tables: Option<RowTables>,
    pub(super) explain: bool,
    pub(super) comparison: Option<Comparison>,
}

/// The tables of a row, which has none if it is empty.
pub(super) struct RowTables(pub(super) Option<Tables>);

/// What the flags ask about a row.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct Request {
    pub(super) method: Method,
    pub(super) compare: bool,
    pub(super) moves: bool,
    pub(super) tables: bool,
    pub(super) explain: bool,
}

/// The linear method runs while the row is read. The other methods and the tables wait for the
/// whole row, and refuse it as soon as it outgrows them.
pub(super) struct RowCollector {
    request: Request,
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

impl RowCollector {
    pub(super) const fn new(request: Request) -> Self {
        let stream = if request.moves {
            Stream::Moves(MoveListSolver::new())
        } else if request.compare {
            Stream::Timed(Solver::new(), Duration::ZERO)
        } else {
            Stream::Scores(Solver::new())
        };
        Self { request, count: 0, kept: Some(Vec::new()), stream }
    }

    pub(super) fn finish(self) -> Result<Answer, Failure> {
        let (mut solution, line, comparison) = match self.stream {
            Stream::Scores(solver) => (solver.solution(), None, None),
            Stream::Moves(solver) => {
                let (solution, line) = solver.finish()?;
                (solution, Some(line), None)
            }
            Stream::Timed(solver, spent) => {
                let started = Instant::now();
                let run = Run::from(&solver);
                let linear = (run, spent + started.elapsed());
                (
                    run.solution,
                    None,
                    Some(Comparison::new(self.kept.as_deref(), linear).map_err(Failure::Other)?),
                )
            }
        };
        if let Some(cards) = self.kept.as_ref().filter(|_| self.request.method != Method::Linear) {
            solution = self.request.method.run(cards).map_err(Failure::usage)?.solution;
        }
        let is_shown = self.request.moves || self.request.tables || self.request.explain;
        let row = self.kept.filter(|_| is_shown).and_then(|cards| Row::new(cards).ok());
        let tables =
            row.as_ref().filter(|_| self.request.tables).map(Tables::try_new).transpose()?;
        let tables = self.request.tables.then_some(RowTables(tables));
        Ok(Answer { solution, row, line, tables, explain: self.request.explain, comparison })
    }
}

impl Sink for RowCollector {
    fn take(&mut self, cards: &[Card]) -> Result<(), Message> {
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
        if (self.request.tables || self.request.explain) && self.count > Row::MAX_CARDS {
            let flag = if self.request.tables { "--tables" } else { "--explain" };
            return Err(Message::TooLongForFlag { flag });
        } else if self.count > self.request.method.max_cards() {
            return Err(TooLong::For(self.request.method).into());
        }
        self.kept.take_if(|_| self.count > Method::Margin.max_cards());
        if let Some(kept) = &mut self.kept {
            kept.extend_from_slice(cards);
        }
        Ok(())
    }
}
