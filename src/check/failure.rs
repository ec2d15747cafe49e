//! From the first row that fails to the smallest one, and to the mistake behind it.

use std::slice;

use super::Stage;
use super::case::Case;
use super::diagnosis::Diagnosis;
use super::examiner::Examiner;
use super::mistakes::Mistake;
use super::reading::{Answer, Reading, Words};
use super::rows::{Dealer, SHORT};
use super::shrink::{Trial, shrink};
use crate::game::Row;
use crate::judge::{Bounds, Limits};
use crate::runner::{Cause, Fault, Printed};

/// A mistake is named only once it has also explained the answers to this many further rows.
const FEWEST_FURTHER_ROWS: usize = 40;

/// So many are tried while two mistakes explain them all.
const MOST_FURTHER_ROWS: usize = 200;

/// A row that the program fails on.
pub(crate) struct Counterexample {
    pub(crate) case: Case,
    /// Its wrong answer, or why it gave none.
    pub(crate) got: Result<Words, Cause>,
    pub(crate) printed: Printed,
    pub(crate) mistake: Option<Mistake>,
    /// Another reading, under which all of its answers are right.
    pub(crate) right_for: Option<Reading>,
    /// The row before this one in the same run, if it gets this one right when it comes alone.
    pub(crate) only_after: Option<Row>,
}

impl Counterexample {
    fn new(case: Case, result: Result<Answer, Fault>) -> Self {
        let (got, printed) = match result {
            Ok(answer) => (Ok(answer.words), Printed::default()),
            Err(fault) => (Err(fault.cause), fault.printed),
        };
        Self { case, got, printed, mistake: None, right_for: None, only_after: None }
    }
}

pub(super) const fn is_timeout(result: &Result<Answer, Fault>) -> bool {
    matches!(result, Err(Fault { cause: Cause::TimedOut(_), .. }))
}

impl Examiner<'_> {
    /// Looks into the first row that failed, and decides what the program prints. Its `earlier`
    /// answers were all right under the `fitting` readings.
    pub(super) fn investigate(
        &mut self,
        case: Case,
        mut result: Result<Answer, Fault>,
        fitting: &[Reading],
        earlier: Vec<Answer>,
    ) -> (Reading, Counterexample) {
        let reading = fitting[0].clone();
        if is_timeout(&result) {
            // Even without a memo a short row takes no time, so there the program is stuck.
            let mistake = (case.row.count() > SHORT).then_some(Mistake::NoMemo);
            return (reading, Counterexample { mistake, ..Counterexample::new(case, result) });
        }
        if let Some(previous) = self.subject.previous_row() {
            let alone = self.ask_alone(&case).map(|(answer, _)| answer);
            if alone.as_ref().is_ok_and(|answer| answer.is_right_for_any(fitting)) {
                let found = Counterexample {
                    mistake: result.is_ok().then_some(Mistake::LeftoverState),
                    only_after: Some(previous),
                    ..Counterexample::new(case, result)
                };
                return (reading, found);
            }
            result = alone;
        }
        match result {
            Ok(wrong) => self.investigate_wrong_answer(wrong, earlier),
            Err(fault) => (reading, self.smallest_fault(case, fault)),
        }
    }

    fn investigate_wrong_answer(
        &mut self,
        wrong: Answer,
        mut answers: Vec<Answer>,
    ) -> (Reading, Counterexample) {
        let mut diagnosis = Diagnosis::new(&wrong, &self.readings, &self.other_readings);
        for answer in &answers {
            diagnosis.add(answer);
        }
        answers.push(wrong.clone());
        let is_confirmed = self.ask_further(&mut diagnosis, &mut answers);
        let diagnosis = is_confirmed.then_some(diagnosis);

        // A program with a known mistake may agree more often with a value that it does not mean.
        let diagnosed = diagnosis.as_ref().and_then(Diagnosis::reading);
        let reading = diagnosed.unwrap_or_else(|| self.best_fit(&answers)).clone();

        // Where other readings fit nearly as well, a row that is wrong under all of them is best.
        let mut blamed = self.near_fits(&reading, &answers);
        if answers.iter().all(|answer| answer.is_right_for_any(&blamed)) {
            blamed = slice::from_ref(&reading).into();
        }
        let wrong_answers = answers.into_iter().filter(|answer| !answer.is_right_for_any(&blamed));
        let start = wrong_answers.min_by_key(|answer| answer.case.row.count()).unwrap_or(wrong);
        let mut found = self
            .smallest(Counterexample::new(start.case.clone(), Ok(start)), |result| {
                result.as_ref().is_ok_and(|answer| !answer.is_right_for_any(&blamed))
            });
        if let Some(diagnosis) = diagnosis {
            found.mistake = diagnosis.mistake();
            found.right_for = diagnosis.right_for().cloned();
        }
        (reading, found)
    }

    /// Asks about short random rows for as long as their answers can tell something. Returns
    /// whether there were enough of them to trust the diagnosis.
    fn ask_further(&mut self, diagnosis: &mut Diagnosis, answers: &mut Vec<Answer>) -> bool {
        let check = self.check;
        let mut dealer = Dealer::new(check.limits, check.problem, check.seed);
        let plan = dealer.plan_random(MOST_FURTHER_ROWS, Bounds::new(3, SHORT));
        for (asked, planned) in plan.into_iter().enumerate() {
            let has_enough = asked >= FEWEST_FURTHER_ROWS;
            let is_needed = if has_enough {
                diagnosis.is_ambiguous()
            } else {
                diagnosis.is_open() || check.guesses_output()
            };
            if !is_needed {
                return has_enough;
            }
            let case = self.case(dealer.deal(planned)).ok();
            let Some(answer) = case.and_then(|case| self.ask(Stage::Diagnosing, &case).ok()) else {
                return has_enough;
            };
            diagnosis.add(&answer);
            answers.push(answer);
        }
        true
    }

    /// The reading under which the most answers make sense, and of those the most are right.
    fn best_fit(&self, answers: &[Answer]) -> &Reading {
        let fit = |reading: &&Reading| {
            let make_sense = answers.iter().filter(|answer| reading.parse(&answer.words).is_some());
            (make_sense.count(), count_right(reading, answers))
        };
        // On a tie `max_by_key` gives the last, and the likeliest reading is the first.
        self.readings.iter().rev().max_by_key(fit).unwrap_or(&self.readings[0])
    }

    /// This reading, and those with more than three quarters as many right answers.
    fn near_fits(&self, reading: &Reading, answers: &[Answer]) -> Vec<Reading> {
        let is_near = |other: &&Reading| {
            *other == reading || 4 * count_right(other, answers) > 3 * count_right(reading, answers)
        };
        self.readings.iter().filter(is_near).cloned().collect()
    }

    /// Only a crash is worth shrinking. The other faults rarely depend on the row.
    fn smallest_fault(&mut self, case: Case, fault: Fault) -> Counterexample {
        let is_crash = |result: &Result<Answer, Fault>| {
            matches!(result, Err(Fault { cause: Cause::Crashed(_), .. }))
        };
        let result = Err(fault);
        if is_crash(&result) {
            self.smallest(Counterexample::new(case, result), is_crash)
        } else {
            Counterexample::new(case, result)
        }
    }

    /// The smallest row found on which the program still `fails`, with what it prints there.
    fn smallest(
        &mut self,
        mut found: Counterexample,
        fails: impl Fn(&Result<Answer, Fault>) -> bool,
    ) -> Counterexample {
        let asked = self.check.limits;
        let limits = Limits { count: Bounds::new(self.check.shortest, asked.count.most), ..asked };
        shrink(&found.case.row.clone(), limits, asked.count.least, |cards| {
            let Ok(case) = self.case(cards) else { return Trial::GiveUp };
            let result = self.ask(Stage::Shrinking, &case);
            if is_timeout(&result) {
                // Each further one would cost the whole time limit.
                Trial::GiveUp
            } else if fails(&result) {
                found = Counterexample::new(case, result);
                Trial::Fails
            } else {
                Trial::Passes
            }
        });
        match (self.ask_alone(&found.case), &found.got) {
            (Ok((answer, printed)), Ok(words)) if answer.words == *words => found.printed = printed,
            (Err(fault), Err(cause)) if fault.cause == *cause => found.printed = fault.printed,
            _ => {}
        }
        found
    }
}

fn count_right(reading: &Reading, answers: &[Answer]) -> usize {
    answers.iter().filter(|answer| answer.is_right(reading)).count()
}
