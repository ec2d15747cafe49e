//! From cards, as they arrive, to everything that the flags ask about them.

use std::fmt;
use std::time::{Duration, Instant};

use super::compare::Comparison;
use crate::ai::{Table, Tables};
use crate::cli::failure::Failure;
use crate::game::{Card, Game, Pick, Row, Rules};
use crate::input::Sink;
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
        let (request, Problem { rules, .. }) = (self.request, self.request.problem);
        let cards = self.kept.as_deref();
        let is_shown = request.moves || request.limit().is_some();
        let row = cards.filter(|_| is_shown).and_then(|cards| Row::new(cards.to_vec()).ok());
        let (mut line, mut linear) = (None, None);
        let streamed = match self.stream {
            Stream::Scores(solver) => Some(Run::from(&solver)),
            Stream::Moves(solver) => {
                let (solution, moves) = solver.finish()?;
                let game = row.clone().and_then(|row| Game::replay(row, moves.moves()).ok());
                line = Some(game.map_or(Line::Long(moves), Line::Short));
                Some(Run { solution, ..Run::default() })
            }
            Stream::Timed(solver, spent) => {
                let started = Instant::now();
                Some(linear.insert((Run::from(&solver), spent + started.elapsed())).0.clone())
            }
            Stream::None => {
                let game = row
                    .as_ref()
                    .filter(|_| request.moves)
                    .map(|row| request.problem.best_game(row));
                let empty = request.moves.then(|| Line::Long(MoveList::default()));
                line = game.transpose()?.map(Line::Short).or(empty);
                None
            }
        };
        let run = match streamed.filter(|_| request.method == Method::Linear) {
            Some(run) => run,
            None => request
                .problem
                .run(request.method, cards.unwrap_or_default())
                .map_err(Failure::usage)?,
        };
        let comparison =
            request.compare.then(|| Comparison::new(cards, rules, &run, linear.as_ref()));
        let shown = match run.solution.best_pick() {
            Some(Pick::Opening(index)) => row
                .as_ref()
                .and_then(|ring| Row::new(ring.rotated(index).cards()[1..].to_vec()).ok()),
            _ => row.clone(),
        };
        let tables = shown.as_ref().filter(|_| !request.tables.is_empty());
        let calls = shown.as_ref().filter(|_| request.trace);
        Ok(Answer {
            tables: tables.map(|row| Tables::try_new(row, rules)).transpose()?,
            calls: calls
                .map(|row| request.method.trace(row, rules))
                .transpose()?
                .unwrap_or_default(),
            comparison: comparison.transpose().map_err(Failure::Other)?,
            request,
            run,
            row,
            line,
        })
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
