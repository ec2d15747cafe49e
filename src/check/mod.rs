//! Checking someone's solution against the right answers.
//!
//! A [`Check`] tries rows until one is answered wrongly. `failure` then names the mistake and
//! shrinks the row. After a pass, `probes` tries a few rows beyond those that were asked for.

mod case;
mod diagnosis;
mod examiner;
mod failure;
mod flawed_tables;
mod mistakes;
mod probes;
mod reading;
mod rows;
mod shrink;
mod source;
mod subject;

pub(crate) use case::Case;
use examiner::Examiner;
pub(crate) use failure::Counterexample;
pub(crate) use mistakes::Mistake;
pub(crate) use probes::{Probe, ProbeResult};
use reading::Answer;
pub(crate) use reading::{Reading, Words};
pub(crate) use rows::TINY;
use rows::{Dealer, SHORT};
pub(crate) use source::{BuildError, Built, Source};
pub(crate) use subject::{Subject, WholeProgram};

use crate::ai::Seed;
use crate::judge::{Bounds, JudgeProblem, Limits, PrintValue};
use crate::messages::Message;
use crate::runner::Fault;
use crate::solve::{Method, Problem};

/// So many of the first answers are kept, to help name a mistake that shows later.
const KEPT_ANSWERS: usize = 200;

/// What a program is to get right.
pub(crate) struct Check {
    pub(crate) problem: Problem,
    pub(crate) limits: Limits,
    /// What it prints. If this is empty, that is guessed from its answers.
    pub(crate) print: Vec<PrintValue>,
    /// The judge's problem that the fields above are from.
    pub(crate) judge: Option<JudgeProblem>,
    /// A failing row is not shrunk below this length.
    pub(crate) shortest: usize,
    pub(crate) random_rows: usize,
    pub(crate) seed: Seed,
}

/// What a check is busy with. Each run of the program is a step of one of these.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    Checking { rows: usize },
    Diagnosing,
    Shrinking,
    Probing,
}

pub(crate) struct Report {
    /// How many rows were tried, up to the first that failed.
    pub(crate) rows: usize,
    /// What the program was taken to print.
    pub(crate) reading: Reading,
    pub(crate) verdict: Verdict,
}

pub(crate) enum Verdict {
    Passed(Vec<ProbeResult>),
    /// Every answer was this one, and is right only under a reading that was guessed.
    Unproven(Words),
    Failed(Box<Counterexample>),
}

impl Report {
    /// Why the program gave no answer, if that is how it failed.
    pub(crate) fn fault(&self) -> Option<Fault> {
        let Verdict::Failed(found) = &self.verdict else { return None };
        Some(Fault { cause: found.got.clone().err()?, printed: found.printed.clone() })
    }
}

impl Check {
    pub(crate) fn for_judge(judge: JudgeProblem, random_rows: usize, seed: Seed) -> Self {
        Self {
            problem: judge.problem,
            limits: judge.limits,
            print: judge.print.into(),
            judge: Some(judge),
            shortest: judge.limits.count.least,
            random_rows,
            seed,
        }
    }

    /// Refuses what cannot be checked.
    pub(crate) fn validate(&self) -> Result<(), Message> {
        self.problem.check(Method::fastest(self.problem.rules), self.limits.count.most)?;
        if !Reading(self.print.clone()).suits(self.problem) {
            return Err(Message::CheckMoveNeedsPlain);
        }
        Ok(())
    }

    pub(crate) const fn guesses_output(&self) -> bool {
        self.print.is_empty()
    }

    /// `on_step` is called before each run of the program.
    pub(crate) fn run(
        &self,
        subject: Subject,
        on_step: &mut dyn FnMut(Stage),
    ) -> Result<Report, Message> {
        let mut examiner = Examiner::new(self, subject, on_step);
        let mut dealer = Dealer::new(self.limits, self.problem, self.seed);
        // A judge's longest rows take a right program seconds each, so only a few are long.
        let lengths = if self.judge.is_some() { Bounds::new(1, SHORT) } else { self.limits.count };
        let plan = dealer.plan(self.random_rows, lengths);
        let rows = plan.len();

        // The readings under which every answer so far is right.
        let mut fitting = examiner.readings.clone();
        let mut kept: Vec<Answer> = Vec::new();
        let mut has_varied = false;
        for (index, planned) in plan.into_iter().enumerate() {
            let case = examiner.case(dealer.deal(planned))?;
            let answer = match examiner.ask(Stage::Checking { rows }, &case) {
                Ok(answer) if answer.is_right_for_any(&fitting) => answer,
                result => {
                    let (reading, found) = examiner.investigate(case, result, &fitting, kept);
                    return Ok(Report {
                        rows: index + 1,
                        reading,
                        verdict: Verdict::Failed(found.into()),
                    });
                }
            };
            let rules_out_a_reading = !fitting.iter().all(|reading| answer.is_right(reading));
            fitting.retain(|reading| answer.is_right(reading));
            has_varied |= kept.first().is_some_and(|first| {
                fitting[0].parse(&first.words) != fitting[0].parse(&answer.words)
            });
            if kept.len() < KEPT_ANSWERS || rules_out_a_reading {
                kept.push(answer);
            }
        }

        let verdict = match kept.first() {
            Some(first) if self.guesses_output() && !has_varied => {
                Verdict::Unproven(first.words.clone())
            }
            // A judge's limits are all that its problem needs.
            _ if self.judge.is_some() => Verdict::Passed(Vec::new()),
            _ => Verdict::Passed(examiner.probe(&fitting)),
        };
        Ok(Report { rows, reading: fitting.swap_remove(0), verdict })
    }
}
