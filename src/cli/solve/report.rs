//! An answer as text, as JSON, or as a single value.

use std::fmt::Display;
use std::io::{self, Write};

use clap::ValueEnum;
use serde::{Serialize, Serializer};

use super::answer::Answer;
use super::columns::{self, Align};
use super::compare::Comparison;
use super::explain::{self, FoldJson};
use super::tables::{self, Matrix};
use crate::ai::Table;
use crate::cli::output::json_line;
use crate::game::{End, Game, Points, Row, Seat};
use crate::messages::Message;
use crate::named::Named;
use crate::solve::{MoveList, Solution};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum PrintValue {
    /// The first player's score
    First,
    /// The second player's score
    Second,
    /// The first score minus the second
    Margin,
    /// The higher score
    WinnerScore,
    /// true unless the second player wins, so a draw is true
    FirstWins,
    /// left or right, or none for an empty row
    BestMove,
}

pub(super) fn values(
    out: &mut impl Write,
    solution: &Solution,
    values: &[PrintValue],
) -> io::Result<()> {
    let spell = |value: &PrintValue| match value {
        PrintValue::First => solution.score(Seat::First).to_string(),
        PrintValue::Second => solution.score(Seat::Second).to_string(),
        PrintValue::Margin => solution.margin().0.to_string(),
        PrintValue::WinnerScore => winner_score(solution).to_string(),
        PrintValue::FirstWins => (solution.winner() != Some(Seat::Second)).to_string(),
        PrintValue::BestMove => solution.best_move().map_or("none", Named::name).into(),
    };
    writeln!(out, "{}", Vec::from_iter(values.iter().map(spell)).join(" "))
}

fn winner_score(solution: &Solution) -> Points {
    solution.score(solution.winner().unwrap_or(Seat::First))
}

pub(super) fn text(out: &mut impl Write, answer: &Answer, line: Option<usize>) -> io::Result<()> {
    let Answer { solution, .. } = answer;
    let (high, lead) = (winner_score(solution), solution.margin().0.abs());
    let result = match solution.winner() {
        Some(seat) => {
            Message::SolveWon { who: seat.into(), high, low: solution.score(seat.other()), lead }
        }
        None => Message::SolveDrawn { score: high },
    };
    let best =
        solution.best_move().map_or(Message::SolveNoCards, |end| Message::SolveBestMove { end });
    let summary = match line {
        Some(line) => {
            Message::SolveLine { line, answer: Message::Paragraph(vec![result, best]).into() }
        }
        None => Message::Lines(vec![result, best]),
    };
    writeln!(out, "{summary}")?;

    if let Some(moves) = answer.line.as_ref().filter(|_| solution.count() > 0) {
        writeln!(out, "{} {moves}", Message::SolveMoves)?;
        if let Some(row) = answer.row.as_ref().filter(|_| line.is_none()) {
            writeln!(out)?;
            play_through(out, row, moves)?;
        }
    }
    if let Some(row) = answer.row.as_ref().filter(|_| answer.explain) {
        explain::text(out, row, solution)?;
    }
    if let Some(comparison) = &answer.comparison {
        writeln!(out)?;
        comparison.write(out)?;
    }
    if let Some(tables) = answer.tables.as_ref().and_then(|tables| tables.0.as_ref()) {
        tables::aligned(out, tables)?;
    }
    let has_block = answer.comparison.is_some() || answer.tables.is_some() || answer.explain;
    if line.is_some() && has_block { writeln!(out) } else { Ok(()) }
}

/// A line for each move, with the scores after it.
fn play_through(out: &mut impl Write, row: &Row, moves: &MoveList) -> io::Result<()> {
    let mut game = Game::new(row.clone());
    let lines = moves.moves().map_while(|end| {
        let made = game.take(end).ok()?;
        let [first, second] = Seat::ALL.map(|seat| game.position().score(seat));
        let cells: [&dyn Display; 6] = [
            &game.moves().len(),
            &Message::SeatWord { seat: made.seat },
            &Message::EndWord { end },
            &made.card,
            &first,
            &second,
        ];
        Some(cells.map(ToString::to_string))
    });
    let headings = [
        (Message::ColumnMove, Align::Right),
        (Message::ColumnSeat, Align::Left),
        (Message::ColumnEnd, Align::Left),
        (Message::ColumnCard, Align::Right),
        (Message::SeatWord { seat: Seat::First }, Align::Right),
        (Message::SeatWord { seat: Seat::Second }, Align::Right),
    ];
    columns::write(out, &headings, lines)
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    count: usize,
    total: Points,
    first: Points,
    second: Points,
    margin: Points,
    winner: &'static str,
    winner_score: Points,
    best_move: Option<AsString<End>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<AsString<&'a MoveList>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fmap: Option<Matrix<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gmap: Option<Matrix<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    methods: Option<&'a Comparison>,
    #[serde(skip_serializing_if = "Option::is_none")]
    folds: Option<Vec<FoldJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    folded: Option<Vec<Points>>,
}

/// A JSON string that is written as it is formatted, however long it is.
struct AsString<T>(T);

impl<T: Display> Serialize for AsString<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

pub(super) fn json(out: &mut impl Write, answer: &Answer, line: Option<usize>) -> io::Result<()> {
    let Answer { solution, .. } = answer;
    let [fmap, gmap] = [Table::Fmap, Table::Gmap]
        .map(|table| answer.tables.as_ref().map(|tables| Matrix(tables, table)));
    let (folds, folded) = answer.explain.then(|| explain::json(answer.row.as_ref())).unzip();
    let object = Json {
        line,
        count: solution.count(),
        total: solution.total(),
        first: solution.score(Seat::First),
        second: solution.score(Seat::Second),
        margin: solution.margin().0,
        winner: match solution.winner() {
            Some(Seat::First) => "first",
            Some(Seat::Second) => "second",
            None => "draw",
        },
        winner_score: winner_score(solution),
        best_move: solution.best_move().map(AsString),
        moves: answer.line.as_ref().map(AsString),
        fmap,
        gmap,
        methods: answer.comparison.as_ref(),
        folds,
        folded,
    };
    json_line(out, &object)
}
