//! Asking the program about a row, and making sense of what it prints.

use super::case::Case;
use super::reading::{Answer, Reading, Words};
use super::subject::{Reply, Subject};
use super::{Check, Stage};
use crate::game::{Points, Row};
use crate::messages::Message;
use crate::runner::{Cause, Fault, Printed};

pub(super) struct Examiner<'a> {
    pub(super) check: &'a Check,
    pub(super) subject: Subject,
    /// What the program is meant to print: the one reading that was asked for, or every guess.
    pub(super) readings: Vec<Reading>,
    /// What it may print by mistake.
    pub(super) other_readings: Vec<Reading>,
    on_step: &'a mut dyn FnMut(Stage),
}

impl<'a> Examiner<'a> {
    pub(super) fn new(
        check: &'a Check,
        subject: Subject,
        on_step: &'a mut dyn FnMut(Stage),
    ) -> Self {
        let readings = if check.guesses_output() {
            Reading::guesses(check.problem)
        } else {
            vec![Reading(check.print.clone())]
        };
        let mut other_readings = Reading::all(readings[0].0.len(), check.problem);
        other_readings.retain(|other| !readings.contains(other));
        Self { check, subject, readings, other_readings, on_step }
    }

    pub(super) fn case(&self, cards: Vec<Points>) -> Result<Case, Message> {
        Ok(Case::new(Row::from_values(cards)?, self.check.problem)?)
    }

    pub(super) fn ask(&mut self, stage: Stage, case: &Case) -> Result<Answer, Fault> {
        (self.on_step)(stage);
        let reply = self.subject.ask(&case.row)?;
        self.read(case, reply).map(|(answer, _)| answer)
    }

    /// Asks in a run of its own, and also gives everything that the run printed.
    pub(super) fn ask_alone(&mut self, case: &Case) -> Result<(Answer, Printed), Fault> {
        let reply = self.subject.ask_alone(&case.row)?;
        self.read(case, reply)
    }

    fn read(
        &self,
        case: &Case,
        Reply { answer, printed }: Reply,
    ) -> Result<(Answer, Printed), Fault> {
        let words = Words::last(&answer, self.readings[0].0.len());
        let mut readings = self.readings.iter().chain(&self.other_readings);
        if words.is_empty() {
            Err(Fault { cause: Cause::NoAnswer, printed })
        } else if readings.any(|reading| reading.parse(&words).is_some()) {
            Ok((Answer { case: case.clone(), words }, printed))
        } else {
            Err(Fault { cause: Cause::NoValue(words.to_string()), printed })
        }
    }
}
