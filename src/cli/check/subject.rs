//! The program under test, and every answer that it has given.

use clap::ValueEnum;

use super::answers::{Case, Reading, Words};
use super::diagnosis::{Mistake, diagnose};
use super::rows::Shape;
use super::shrink::{Trial, shrink};
use crate::cli::failure::Failure;
use crate::cli::progress::StepProgress;
use crate::game::Row;
use crate::messages::Message;
use crate::runner::{Cause, Fault, Program, Runner};
use crate::solve::Problem;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum InputForm {
    /// The count on one line and the cards on the next, as judges give them
    Count,
    /// One line such as `[1,5,2]`
    List,
}

pub(super) struct WrongAnswer {
    pub(super) case: Case,
    pub(super) words: Words,
    pub(super) mistake: Option<Mistake>,
}

pub(super) struct Subject {
    runner: Runner,
    program: Program,
    input: InputForm,
    problem: Problem,
    /// What it may be printing.
    readings: Vec<Reading>,
    answers: Vec<(Case, Words)>,
}

impl Subject {
    pub(super) const fn new(
        runner: Runner,
        program: Program,
        input: InputForm,
        problem: Problem,
        readings: Vec<Reading>,
    ) -> Self {
        Self { runner, program, input, problem, readings, answers: Vec::new() }
    }

    pub(super) fn name(&self) -> String {
        self.program.name()
    }

    pub(super) const fn answered(&self) -> usize {
        self.answers.len()
    }

    fn ask(&mut self, case: &Case) -> Result<Words, Fault> {
        let input = match self.input {
            InputForm::Count => {
                format!("{}\n{}\n", case.row.count(), case.row.to_string().replace(',', " "))
            }
            InputForm::List => format!("[{}]\n", case.row),
        };
        let printed = self.runner.run(&self.program, input)?;
        let words = Words::last(&printed.stdout, &self.readings)
            .map_err(|cause| Fault { cause, printed })?;
        self.answers.push((case.clone(), words.clone()));
        Ok(words)
    }

    /// Runs every row, even after a wrong answer, since a mistake is named from all of them. The
    /// first fault ends the run.
    pub(super) fn ask_all(&mut self, rows: Vec<Row>) -> Result<Option<(Case, Fault)>, Failure> {
        let mut progress = StepProgress::new(Message::Checking, Some(rows.len() as u64));
        for row in rows {
            let case = Case::new(row, self.problem)?;
            if let Err(fault) = self.ask(&case) {
                return Ok(Some((case, fault)));
            }
            progress.step();
        }
        Ok(None)
    }

    fn right_answers(&self, reading: &Reading) -> usize {
        self.answers.iter().filter(|(case, words)| reading.accepts(words, case)).count()
    }

    /// What it most likely prints. A program with a known mistake may agree more often with a value
    /// that it does not mean, so a diagnosis comes first.
    pub(super) fn reading(&self) -> Reading {
        let fit = |reading: &&Reading| {
            let make_sense =
                self.answers.iter().filter(|(_, words)| reading.parse(words).is_some());
            (make_sense.count(), self.right_answers(reading))
        };
        let diagnosed = diagnose(&self.readings, &self.answers).map(|(reading, _)| reading);
        diagnosed
            .or_else(|| self.readings.iter().rev().max_by_key(fit))
            .unwrap_or(&self.readings[0])
            .clone()
    }

    /// Where another reading fits nearly as well, a row that is wrong under both is the one to show.
    pub(super) fn smallest_wrong(
        &mut self,
        reading: &Reading,
        shape: Shape,
    ) -> Option<WrongAnswer> {
        let is_likely =
            |other: &&Reading| 4 * self.right_answers(other) > 3 * self.right_answers(reading);
        let likely =
            Vec::from_iter(self.readings.iter().filter(is_likely).chain([reading]).cloned());
        let is_wrong = |readings: &[Reading], case: &Case, words: &Words| {
            !readings.iter().any(|reading| reading.accepts(words, case))
        };
        let alone = std::slice::from_ref(reading);
        let (readings, first) = [&likely[..], alone].into_iter().find_map(|readings| {
            let wrong = self.answers.iter().filter(|(case, words)| is_wrong(readings, case, words));
            Some((readings, wrong.min_by_key(|(case, _)| case.row.count())?.clone()))
        })?;
        let (case, words) = self.smallest(first, shape, |case, answer| {
            answer.ok().filter(|words| is_wrong(readings, case, words))
        });
        Some(WrongAnswer {
            case,
            words,
            mistake: diagnose(alone, &self.answers).map(|(_, mistake)| mistake),
        })
    }

    /// Any other fault stays as it is.
    pub(super) fn smallest_crash(&mut self, first: (Case, Fault), shape: Shape) -> (Case, Fault) {
        let is_crash = |fault: &Fault| matches!(fault.cause, Cause::Crashed(_));
        if is_crash(&first.1) {
            self.smallest(first, shape, |_, answer| answer.err().filter(is_crash))
        } else {
            first
        }
    }

    /// The smallest row found on which `judge` still has something against the program.
    fn smallest<T>(
        &mut self,
        mut smallest: (Case, T),
        shape: Shape,
        judge: impl Fn(&Case, Result<Words, Fault>) -> Option<T>,
    ) -> (Case, T) {
        let mut progress = StepProgress::new(Message::Shrinking, None);
        shrink(&smallest.0.row.clone(), shape, |row| {
            progress.step();
            let Ok(case) = Case::new(row, self.problem) else { return Trial::GiveUp };
            let answer = self.ask(&case);
            // Each further hang would cost the whole timeout.
            if matches!(&answer, Err(Fault { cause: Cause::TimedOut(_), .. })) {
                return Trial::GiveUp;
            }
            let Some(found) = judge(&case, answer) else { return Trial::Passes };
            smallest = (case, found);
            Trial::Fails
        });
        smallest
    }
}
