//! What a program's output is taken to mean, and whether it is right.

use std::fmt;

use serde::Serialize;

use super::case::{Case, Scores};
use crate::game::{End, Points};
use crate::judge::PrintValue;
use crate::named::Named;
use crate::solve::Problem;

/// The last words of a program's output, one for each value that it prints.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Words(Vec<String>);

impl Words {
    pub(super) fn last(output: &str, count: usize) -> Self {
        let mut words = Vec::from_iter(output.split_whitespace().rev().take(count).map(Into::into));
        words.reverse();
        Self(words)
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(" "))
    }
}

/// What one word of an answer means.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Value {
    Number(Points),
    Truth(bool),
    /// The name of an end.
    Move(&'static str),
}

impl Value {
    fn parse(kind: PrintValue, word: &str) -> Option<Self> {
        let word = word.trim_end_matches(['.', ',', '!']).to_lowercase();
        match (kind, word.as_str()) {
            (PrintValue::FirstWins, "true" | "1" | "yes") => Some(Self::Truth(true)),
            (PrintValue::FirstWins, "false" | "0" | "no") => Some(Self::Truth(false)),
            (PrintValue::FirstWins, _) => None,
            (PrintValue::BestMove, word) => Some(Self::Move(End::from_word(word)?.name())),
            (_, word) => {
                // Some languages print a whole number as `9.0`.
                let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
                let is_whole = fraction.bytes().all(|digit| digit == b'0');
                whole.parse().ok().filter(|_| is_whole).map(Self::Number)
            }
        }
    }

    /// `None` for a move, which scores do not tell.
    const fn of(kind: PrintValue, scores: Scores) -> Option<Self> {
        match kind {
            PrintValue::First => Some(Self::Number(scores.first)),
            PrintValue::Second => Some(Self::Number(scores.second)),
            PrintValue::Margin => Some(Self::Number(scores.margin)),
            PrintValue::WinnerScore => Some(Self::Number(scores.winner)),
            PrintValue::FirstWins => Some(Self::Truth(scores.first_wins)),
            PrintValue::BestMove => None,
        }
    }
}

/// The values that a program prints, in order.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Reading(pub(crate) Vec<PrintValue>);

impl Reading {
    /// The usual readings of an answer of so many words, the likeliest first.
    pub(super) fn all(words: usize, problem: Problem) -> Vec<Self> {
        use PrintValue::{First, Second};
        let readings = match words {
            1 => PrintValue::ALL.iter().map(|&value| Self(vec![value])).collect(),
            2 => vec![Self(vec![First, Second]), Self(vec![Second, First])],
            _ => Vec::new(),
        };
        readings.into_iter().filter(|reading| reading.suits(problem)).collect()
    }

    /// What a program may be printing, if nobody says. No judge asks for the second score alone,
    /// so an answer that fits it is far more often a mistake.
    pub(super) fn guesses(problem: Problem) -> Vec<Self> {
        let mut guesses = Self::all(1, problem);
        guesses.retain(|reading| reading.0 != [PrintValue::Second]);
        guesses
    }

    /// A move can be checked only in the plain game.
    pub(super) fn suits(&self, problem: Problem) -> bool {
        problem == Problem::default() || !self.0.contains(&PrintValue::BestMove)
    }

    pub(crate) fn parse(&self, Words(words): &Words) -> Option<Vec<Value>> {
        if words.len() != self.0.len() {
            return None;
        }
        self.0.iter().zip(words).map(|(&kind, word)| Value::parse(kind, word)).collect()
    }

    pub(crate) fn expected(&self, case: &Case) -> Words {
        Words(self.0.iter().map(|&kind| case.printed(kind)).collect())
    }

    /// Where both ends are best, either is right.
    pub(super) fn accepts(&self, words: &Words, case: &Case) -> bool {
        let is_right = |(&kind, given): (&PrintValue, Value)| match given {
            Value::Move(name) => End::from_name(name).is_some_and(|end| case.is_best(end)),
            _ => Some(given) == Value::of(kind, case.scores()),
        };
        self.parse(words).is_some_and(|given| self.0.iter().zip(given).all(is_right))
    }

    /// Whether these are the words that a program with these scores would print.
    pub(super) fn matches(&self, words: &Words, scores: Scores) -> bool {
        let printed: Option<Vec<_>> = self.0.iter().map(|&kind| Value::of(kind, scores)).collect();
        printed.is_some() && printed == self.parse(words)
    }
}

/// As `--print` spells it.
impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(|value| value.name())).join(","))
    }
}

/// What a program said about a row.
#[derive(Clone)]
pub(super) struct Answer {
    pub(super) case: Case,
    pub(super) words: Words,
}

impl Answer {
    pub(super) fn is_right(&self, reading: &Reading) -> bool {
        reading.accepts(&self.words, &self.case)
    }

    pub(super) fn is_right_for_any(&self, readings: &[Reading]) -> bool {
        readings.iter().any(|reading| self.is_right(reading))
    }
}
