//! What a program's output is taken to mean, and whether it is right.

use clap::ValueEnum;
use serde_json::Value;

use crate::cli::failure::Failure;
use crate::cli::print_value::PrintValue;
use crate::game::{End, Points, Row, Seat};
use crate::messages::Message;
use crate::runner::Cause;
use crate::solve::{self, Method, Problem, Solution};

/// A row with its right answer.
#[derive(Clone)]
pub(super) struct Case {
    pub(super) row: Row,
    pub(super) problem: Problem,
    solution: Solution,
}

impl Case {
    pub(super) fn new(row: Row, problem: Problem) -> Result<Self, Failure> {
        let run =
            problem.run(Method::fastest(problem.rules), row.cards()).map_err(Failure::usage)?;
        Ok(Self { row, problem, solution: run.solution })
    }

    pub(super) fn scores(&self) -> Scores {
        let [first, second] = Seat::ALL.map(|seat| self.solution.score(seat));
        Scores::new(first, second)
    }

    /// Whether taking this end of a plain row is as good as any move.
    fn is_best(&self, end: End) -> bool {
        let whole = self.row.whole();
        let rest = whole.without(end).map_or(&[][..], |rest| &self.row.cards()[rest.indices()]);
        let margin = |rest: Solution| self.row.at(whole, end).value() - rest.margin().0;
        solve::solve(&Vec::from_iter(rest.iter().map(|card| card.value())))
            .is_ok_and(|rest| margin(rest) == self.solution.margin().0)
    }
}

/// What a program has worked out, rightly or not.
#[derive(Clone, Copy)]
pub(super) struct Scores {
    pub(super) first: Points,
    pub(super) second: Points,
    pub(super) margin: Points,
    pub(super) winner: Points,
    pub(super) first_wins: bool,
}

impl Scores {
    pub(super) fn new(first: Points, second: Points) -> Self {
        Self {
            first,
            second,
            margin: first - second,
            winner: first.max(second),
            first_wins: first >= second,
        }
    }

    fn get(self, value: PrintValue) -> Option<Value> {
        Some(match value {
            PrintValue::First => self.first.into(),
            PrintValue::Second => self.second.into(),
            PrintValue::Margin => self.margin.into(),
            PrintValue::WinnerScore => self.winner.into(),
            PrintValue::FirstWins => self.first_wins.into(),
            PrintValue::BestMove => return None,
        })
    }
}

/// The last words of a program's output, as many as it prints values.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Words(pub(super) Vec<String>);

impl Words {
    pub(super) fn last(output: &str, readings: &[Reading]) -> Result<Self, Cause> {
        let count = readings.first().map_or(1, |reading| reading.0.len());
        let mut words = Self(output.split_whitespace().rev().take(count).map(Into::into).collect());
        words.0.reverse();
        if words.0.is_empty() {
            Err(Cause::NoAnswer)
        } else if readings.iter().any(|reading| reading.parse(&words).is_some()) {
            Ok(words)
        } else {
            Err(Cause::NoValue(words.0.join(" ")))
        }
    }
}

/// The values that a program prints, in order.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Reading(Vec<PrintValue>);

impl Reading {
    /// The one that was asked for, or else each single value, the likeliest first.
    pub(super) fn candidates(asked: &[PrintValue], problem: Problem) -> Result<Vec<Self>, Message> {
        let is_known =
            |value: &PrintValue| *value != PrintValue::BestMove || problem == Problem::default();
        match asked {
            [] => Ok(PrintValue::value_variants()
                .iter()
                .copied()
                .filter(is_known)
                .map(|value| Self(vec![value]))
                .collect()),
            _ if asked.iter().all(is_known) => Ok(vec![Self(asked.to_vec())]),
            _ => Err(Message::CheckMoveNeedsPlain),
        }
    }

    /// As `--print` spells it.
    pub(super) fn name(&self) -> String {
        let names = self
            .0
            .iter()
            .filter_map(|value| Some(value.to_possible_value()?.get_name().to_owned()));
        Vec::from_iter(names).join(",")
    }

    pub(super) fn parse(&self, Words(words): &Words) -> Option<Vec<Value>> {
        let parse = |(value, word): (&PrintValue, &String)| {
            let word = word.trim_end_matches(['.', ',', '!']).to_lowercase();
            match (value, &*word) {
                (PrintValue::FirstWins, "true" | "1" | "yes") => Some(true.into()),
                (PrintValue::FirstWins, "false" | "0" | "no") => Some(false.into()),
                (PrintValue::FirstWins, _) => None,
                (PrintValue::BestMove, _) => Some(End::from_word(&word)?.to_string().into()),
                _ => {
                    // Some languages print a whole number as `9.0`.
                    let whole = word
                        .split_once('.')
                        .filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'));
                    Some(whole.map_or(&*word, |(whole, _)| whole).parse::<Points>().ok()?.into())
                }
            }
        };
        self.0
            .iter()
            .zip(words)
            .map(parse)
            .collect::<Option<_>>()
            .filter(|_| words.len() == self.0.len())
    }

    pub(super) fn expected(&self, case: &Case) -> Vec<Value> {
        let best_move = |value: PrintValue| value.of(&case.solution, case.problem.rules).into();
        self.0
            .iter()
            .map(|&value| case.scores().get(value).unwrap_or_else(|| best_move(value)))
            .collect()
    }

    /// Where both ends are best, either is right.
    pub(super) fn accepts(&self, words: &Words, case: &Case) -> bool {
        let is_right = |(given, expected): (&Value, Value)| {
            *given == expected
                || given.as_str().and_then(End::from_word).is_some_and(|end| case.is_best(end))
        };
        self.parse(words).is_some_and(|given| given.iter().zip(self.expected(case)).all(is_right))
    }

    /// Whether these are the words that a program with these scores would print.
    pub(super) fn matches(&self, words: &Words, scores: Scores) -> bool {
        let printed: Option<Vec<_>> = self.0.iter().map(|&value| scores.get(value)).collect();
        printed.is_some() && printed == self.parse(words)
    }
}
