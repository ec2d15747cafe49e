//! What a check found, as text and as JSON.

use std::io::Write;

use serde_json::{Value, json};

use super::answers::{Case, Reading};
use super::diagnosis::Mistake;
use super::subject::WrongAnswer;
use crate::ai::{Player, Table, Tables};
use crate::cli::failure::Failure;
use crate::cli::output::json_line;
use crate::cli::solve::tables;
use crate::game::Rules;
use crate::messages::{Language, Message};
use crate::named::Named;
use crate::runner::Fault;

/// The tables of a longer row would not help anyone.
const LONGEST_TABLES: usize = 16;

pub(super) struct Report {
    pub(super) program: String,
    pub(super) rows: usize,
    pub(super) reading: Reading,
    /// Whether the reading was worked out from the answers.
    pub(super) is_inferred: bool,
    pub(super) wrong: Option<WrongAnswer>,
    /// What ended the run early.
    pub(super) fault: Option<(Case, Fault)>,
}

/// A lone value stands by itself.
fn one_or_list(mut values: Vec<Value>) -> Value {
    if values.len() == 1 { values.remove(0) } else { values.into() }
}

impl Report {
    pub(super) fn write(&self, out: &mut impl Write, as_json: bool) -> Result<(), Failure> {
        let written = if as_json {
            json_line(out, &self.json()).map_err(Failure::from)
        } else {
            self.text(out)
        };
        // A failure keeps its exit status even if nobody reads the report.
        match (&self.fault, &self.wrong) {
            (Some((_, fault)), _) => Err(Failure::Other(fault.message(&self.program))),
            (None, Some(_)) => Err(Failure::Reported),
            (None, None) => written,
        }
    }

    fn json(&self) -> Value {
        let mut object = json!({ "passed": true, "rows": self.rows, "print": self.reading.name() });
        if let Some((_, fault)) = &self.fault {
            object["error"] =
                Language::ENGLISH.scope(|| fault.message(&self.program).to_string()).into();
        }
        let (case, got, mistake) = match (&self.wrong, &self.fault) {
            (Some(WrongAnswer { case, words, mistake }), _) => (
                case,
                self.reading.parse(words).map_or_else(|| words.0.join(" ").into(), one_or_list),
                *mistake,
            ),
            (None, Some((case, _))) => (case, Value::Null, None),
            (None, None) => return object,
        };
        object["passed"] = false.into();
        object["cards"] = case.row.values().collect();
        object["expected"] = one_or_list(self.reading.expected(case));
        object["got"] = got;
        object["diagnosis"] = mistake.map(Mistake::name).into();
        object
    }

    fn text(&self, out: &mut impl Write) -> Result<(), Failure> {
        if self.is_inferred {
            writeln!(out, "{}", Message::CheckInferred { value: self.reading.name() })?;
        }
        if let Some(wrong) = &self.wrong {
            self.explain(out, wrong)?;
        }
        match &self.fault {
            Some((case, _)) => {
                writeln!(out, "{}", Message::CheckStopped { row: case.row.to_string() })?;
            }
            None if self.wrong.is_none() => {
                writeln!(out, "{}", Message::CheckPassed { rows: self.rows })?;
            }
            None => {}
        }
        Ok(())
    }

    fn explain(
        &self,
        out: &mut impl Write,
        WrongAnswer { case, words, mistake }: &WrongAnswer,
    ) -> Result<(), Failure> {
        let (row, rules) = (case.row.to_string(), case.problem.rules);
        let expected = Vec::from_iter(self.reading.expected(case).iter().map(Value::to_string))
            .join(" ")
            .replace('"', "");
        writeln!(
            out,
            "{}",
            Message::CheckWrong { row: row.clone(), expected, got: words.0.join(" ") }
        )?;
        if let Some(mistake) = mistake {
            writeln!(out, "\n{}", Message::CheckDiagnosis { mistake: mistake.name() })?;
        }
        // A ring's tables are those of another row, and a known opponent's are not these.
        if case.row.count() <= LONGEST_TABLES
            && rules != Rules::Ring
            && case.problem.against.is_none()
        {
            tables::aligned(out, &Tables::try_new(&case.row, rules)?, &[Table::Fmap, Table::Gmap])?;
        }
        let opponent =
            case.problem.against.map(|rule| format!("--opponent {}", Player::Ai(rule).name()));
        let words = [Some(format!("cardrow play {row}")), rules.flag(), opponent];
        let command = Vec::from_iter(words.into_iter().flatten()).join(" ");
        Ok(writeln!(out, "\n{}", Message::CheckPlay { command })?)
    }
}
