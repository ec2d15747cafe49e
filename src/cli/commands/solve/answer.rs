//! From cards, as they arrive, to everything that the flags ask about them.

use std::fmt;
use std::time::{Duration, Instant};

use super::compare::Comparison;
use crate::ai::{Table, Tables};
use crate::cli::output::failure::Failure;
use crate::game::{Card, Game, Pick, Row, Rules};
use crate::input::Sink;
use crate::memory::OutOfMemory;
use crate::messages::{Grouped, Message};
use crate::solve::{Call, Method, MoveList, MoveListSolver, Problem, Run, Solver};

/// What the flags ask about a row.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct Request {
    pub(super) problem: Problem,
    pub(super) method: Method,
    pub(super) compare: bool,
    pub(super) moves: bool,
    pub(super) tables: &'static [Table],
    pub(super) explain: bool,
    pub(super) trace: bool,
}

pub(super) struct Answer {
    pub(super) request: Request,
    pub(super) run: Run,
    /// The cards, if they are to be shown, and if there are any and few enough for a game.
    pub(super) row: Option<Row>,
    pub(super) line: Option<Line>,
    /// For a ring, those of the row that the best opening leaves.
    pub(super) tables: Option<Tables>,
    pub(super) comparison: Option<Comparison>,
    pub(super) calls: Vec<Call>,
}

/// A whole game of best moves.
pub(super) enum Line {
    Short(Game),
    Long(MoveList),
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Short(game) => f.write_str(&game.letters()),
            Self::Long(moves) => moves.fmt(f),
        }
    }
}

impl Request {
    /// A flag that shows the row's cards or calls, with the most cards that it takes.
    fn limit(self) -> Option<(&'static str, usize)> {
        let has_memo = self.method.recursion().is_some_and(|(_, has_memo)| has_memo);
        // Each of these makes a tree of at most a few thousand lines.
        let traced = match (has_memo, self.problem.rules.limit()) {
            (true, _) => 20,
            (false, 1) => 12,
            (false, _) => 8,
        };
        match self.tables {
            _ if self.trace => Some(("--trace", traced)),
            [Table::Margin] => Some(("--margins", Row::MAX_CARDS)),
            [_, ..] => Some(("--tables", Row::MAX_CARDS)),
            [] => self.explain.then_some(("--explain", Row::MAX_CARDS)),
        }
    }
}

/// In the plain game, the linear method runs while the row is read. Everything else waits for the
/// whole row, and refuses it as soon as it is too long.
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
    None,
}

impl RowCollector {
    pub(super) fn new(request: Request) -> Self {
        let stream = if request.problem != Problem::default() {
            Stream::None
        } else if request.moves {
            Stream::Moves(MoveListSolver::new())
        } else if request.compare {
            Stream::Timed(Solver::new(), Duration::ZERO)
        } else {
            Stream::Scores(Solver::new())
        };
        Self { request, count: 0, kept: Some(Vec::new()), stream }
    }

    pub(super) fn finish(self) -> Result<Answer, Failure> {
        let request = self.request;
        let rules = request.problem.rules;
        let cards = self.kept.as_deref();
        let row = match cards {
            Some(cards) if request.moves || request.limit().is_some() => {
                Row::new(cards.to_vec()).ok()
            }
            _ => None,
        };
        let Streamed { run, time, line } = self.stream.finish(row.as_ref())?;

        let line = match &row {
            _ if line.is_some() || !request.moves => line,
            Some(row) => Some(Line::Short(request.problem.best_game(row)?)),
            None => Some(Line::Long(MoveList::default())),
        };
        let timed = run.clone().zip(time);
        let run = match run {
            Some(run) if request.method == Method::Linear => run,
            _ => {
                let cards = cards.unwrap_or_default();
                request.problem.run(request.method, cards).map_err(Failure::usage)?
            }
        };
        let comparison = if request.compare {
            Some(Comparison::new(cards, rules, &run, timed.as_ref()).map_err(Failure::Other)?)
        } else {
            None
        };

        let mut tables = None;
        let mut calls = Vec::new();
        if let Some(shown) = row.as_ref().and_then(|row| row_to_show(row, &run)) {
            if !request.tables.is_empty() {
                tables = Some(Tables::try_new(&shown, rules)?);
            }
            if request.trace {
                calls = request.method.trace(&shown, rules)?;
            }
        }
        Ok(Answer { request, run, row, line, tables, comparison, calls })
    }
}

/// What the linear method has found while the row was read, as far as it was asked to.
#[derive(Default)]
struct Streamed {
    run: Option<Run>,
    time: Option<Duration>,
    line: Option<Line>,
}

impl Stream {
    /// `row` has the cards, if they are few enough for a game.
    fn finish(self, row: Option<&Row>) -> Result<Streamed, OutOfMemory> {
        Ok(match self {
            Self::Scores(solver) => {
                Streamed { run: Some(Run::from(&solver)), ..Streamed::default() }
            }
            Self::Timed(solver, spent) => {
                let started = Instant::now();
                let run = Some(Run::from(&solver));
                Streamed { run, time: Some(spent + started.elapsed()), line: None }
            }
            Self::Moves(solver) => {
                let (solution, moves) = solver.finish()?;
                let game = row.and_then(|row| Game::replay(row.clone(), moves.moves()).ok());
                let line = Some(game.map_or(Line::Long(moves), Line::Short));
                Streamed { run: Some(Run { solution, ..Run::default() }), time: None, line }
            }
            Self::None => Streamed::default(),
        })
    }
}

/// The row that tables and traces describe: for a ring, what its best opening leaves, if anything.
fn row_to_show(row: &Row, run: &Run) -> Option<Row> {
    match run.solution.best {
        Some(Pick::Opening(index)) => Row::new(row.rotated(index).cards()[1..].to_vec()).ok(),
        _ => Some(row.clone()),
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
            Stream::None => {}
        }
        self.count += cards.len();
        if let Some((flag, most)) = self.request.limit().filter(|&(_, most)| self.count > most) {
            return Err(Message::TooLongForFlag { flag, limit: Grouped(most) });
        }
        self.request.problem.check(self.request.method, self.count)?;
        self.kept.take_if(|_| self.count > Method::Margin.max_cards(Rules::Plain));
        if let Some(kept) = &mut self.kept {
            kept.extend_from_slice(cards);
        }
        Ok(())
    }
}
