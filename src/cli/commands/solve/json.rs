//! An answer as a JSON object.

use std::fmt::Display;
use std::io::{self, Write};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::answer::Answer;
use super::tables::Matrix;
use super::{explain, trace};
use crate::ai::{Player, Table};
use crate::cli::output::json_line;
use crate::game::{Pick, Rules, Seat};
use crate::named::Named;

/// `line` is where the row began, if it is one of many.
pub(super) fn write(out: &mut impl Write, answer: &Answer, line: Option<usize>) -> io::Result<()> {
    json_line(out, &Json(answer, line))
}

struct Json<'a>(&'a Answer, Option<usize>);

/// A JSON string that is written as it is formatted, however long it is.
struct AsString<T>(T);

impl<T: Display> Serialize for AsString<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(answer, line) = self;
        let request = answer.request;
        let solution = &answer.run.solution;
        let mut object = serializer.serialize_map(None)?;
        if let Some(line) = line {
            object.serialize_entry("line", line)?;
        }
        object.serialize_entry("count", &solution.count())?;
        object.serialize_entry("total", &solution.total())?;
        for seat in Seat::ALL {
            object.serialize_entry(seat.name(), &solution.score(seat))?;
        }
        object.serialize_entry("margin", &solution.margin().0)?;
        object.serialize_entry("winner", solution.winner().map_or("draw", Named::name))?;
        object.serialize_entry("winner_score", &solution.winner_score())?;
        object.serialize_entry("best_move", &solution.best_move().map(Named::name))?;
        match (request.problem.rules, solution.best) {
            (Rules::Plain, _) => {}
            (Rules::Take(_), best) => {
                object.serialize_entry("best_count", &best.map(Pick::count))?;
            }
            (Rules::Ring, best) => {
                let margins = Vec::from_iter(answer.run.openings.iter().map(|margin| margin.0));
                object.serialize_entry("openings", &margins)?;
                object.serialize_entry("opening", &best.and_then(Pick::opening))?;
            }
        }
        if let Some(rule) = request.problem.against {
            object.serialize_entry("against", Player::Ai(rule).name())?;
        }
        if let Some(moves) = &answer.line {
            object.serialize_entry("moves", &AsString(moves))?;
        }
        for &table in request.tables {
            let key = if table == Table::Margin { "margins" } else { table.name() };
            object.serialize_entry(key, &Matrix(answer.tables.as_ref(), table))?;
        }
        if let Some(comparison) = &answer.comparison {
            object.serialize_entry("methods", comparison)?;
        }
        if request.trace {
            object.serialize_entry("calls", &trace::json(&answer.calls))?;
        }
        if request.explain && request.problem.rules == Rules::Plain {
            let (folds, folded) = explain::json(answer.row.as_ref());
            object.serialize_entry("folds", &folds)?;
            object.serialize_entry("folded", &folded)?;
            if let Some([odd, even]) = answer.row.as_ref().and_then(explain::odd_and_even_sums) {
                object.serialize_entry("odd_sum", &odd)?;
                object.serialize_entry("even_sum", &even)?;
            }
        } else if request.explain {
            let options = explain::options_json(answer.row.as_ref(), request.problem.rules);
            object.serialize_entry("options", &options.map_err(serde::ser::Error::custom)?)?;
        }
        object.end()
    }
}
