//! `cardrow check`: someone's solution against the right answers.

mod answers;
mod diagnosis;
mod report;
mod rows;
mod shrink;

use std::ffi::OsString;
use std::io;

use clap::{Args, ValueEnum, ValueHint};

use super::failure::Failure;
use super::parsers;
use super::print_value::PrintValue;
use super::progress::StepProgress;
use super::rule_args::ProblemArgs;
use super::timeout_args::TimeoutArgs;
use crate::ai::Seed;
use crate::deal::Values;
use crate::game::Row;
use crate::messages::Message;
use crate::runner::{Cause, Fault, Program, Runner};
use crate::solve::{Method, Problem};
use answers::{Case, Reading, Words};
use report::{Outcome, Report};
use rows::{Lengths, Shape};

const EXAMPLES: &str = "\
Examples:
  cardrow check -- python3 mine.py
  cardrow check --print first-wins --input list -- node mine.js
  cardrow check --print first,second --cards 2..100 --values 1..1000000000 -- ./a.out
  cardrow check --take any --values -20..20 -- java Main

The last word that the program prints is its answer. The exit status is 1 if any answer is wrong.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct CheckArgs {
    /// The program and its arguments; it is run once a row, with no shell
    #[arg(required = true, trailing_var_arg = true, value_hint = ValueHint::CommandWithArguments)]
    command: Vec<OsString>,

    /// How each row is written to the program's standard input
    #[arg(long, value_name = "FORM", default_value = "count")]
    input: InputForm,

    /// What the program prints [default: whatever its answers fit]
    #[arg(long, value_name = "VALUES", value_delimiter = ',')]
    print: Vec<PrintValue>,

    /// How many random rows follow the edge cases
    #[arg(long, alias = "runs", value_name = "N", default_value_t = 200)]
    rows: u16,

    /// The number of cards, or a range
    #[arg(long, value_name = "N|LO..HI", default_value = "1..12", value_parser = parsers::parsed::<Lengths>)]
    cards: Lengths,

    /// The range of the cards
    #[arg(long, value_name = "LO..HI", default_value = "1..100", value_parser = parsers::parsed::<Values>)]
    values: Values,

    /// Another seed gives other random rows
    #[arg(long, value_name = "N", default_value = "0")]
    seed: Seed,

    #[command(flatten)]
    timeout: TimeoutArgs,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    problem: ProblemArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum InputForm {
    /// The count on one line and the cards on the next, as judges give them
    Count,
    /// One line such as `[1,5,2]`
    List,
}

/// A program under test.
struct Subject {
    runner: Runner,
    program: Program,
    input: InputForm,
    problem: Problem,
    /// What it may be printing.
    readings: Vec<Reading>,
    /// Every answer that it has given.
    answers: Vec<(Case, Words)>,
}

impl Subject {
    fn ask(&mut self, case: &Case) -> Result<Words, Fault> {
        let input = match self.input {
            InputForm::Count => {
                format!("{}\n{}\n", case.row.count(), case.row.to_string().replace(',', " "))
            }
            InputForm::List => format!("[{}]\n", case.row),
        };
        let words =
            self.runner.run(&self.program, input, |output| Words::last(output, &self.readings))?;
        self.answers.push((case.clone(), words.clone()));
        Ok(words)
    }

    /// Runs every row, even after a wrong answer, since a mistake is named from all of them. The
    /// first fault ends the run.
    fn ask_all(&mut self, rows: Vec<Row>) -> Result<Option<(Case, Fault)>, Failure> {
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

    /// The smallest row found on which `judge` still has something against the program.
    fn shrink<T>(
        &mut self,
        start: (Case, T),
        shape: Shape,
        judge: impl Fn(&Case, Result<Words, Fault>) -> Option<T>,
    ) -> (Case, T) {
        let (mut smallest, mut progress) = (start, StepProgress::new(Message::Shrinking, None));
        shrink::shrink(&smallest.0.row.clone(), shape, |row| {
            progress.step();
            let case = Case::new(row, self.problem).ok()?;
            let answer = self.ask(&case);
            // Each further hang would cost the whole timeout.
            if matches!(&answer, Err(Fault { cause: Cause::TimedOut(_), .. })) {
                return None;
            }
            Some(judge(&case, answer).map(|found| smallest = (case, found)).is_some())
        });
        smallest
    }
}

impl CheckArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let (problem, shape) =
            (self.problem.problem()?, Shape { lengths: self.cards, values: self.values });
        problem.check(Method::fastest(problem.rules), self.cards.most).map_err(Failure::usage)?;
        let mut subject = Subject {
            runner: self.timeout.runner()?,
            program: Program::new(self.command).ok_or(Failure::Usage(Message::CommandSyntax))?,
            readings: Reading::candidates(&self.print, problem).map_err(Failure::Usage)?,
            input: self.input,
            problem,
            answers: Vec::new(),
        };
        let fault = subject.ask_all(shape.rows(self.seed, self.rows.into()))?;
        let rows = subject.answers.len() + usize::from(fault.is_some());

        // A program with a known mistake may agree more often with a value that it does not mean.
        let known =
            diagnosis::diagnose(&subject.readings, &subject.answers).filter(|_| fault.is_none());
        let reading = known
            .map_or_else(
                || Reading::best(&subject.readings, &subject.answers),
                |(reading, _)| reading,
            )
            .clone();
        let wrong = subject.answers.iter().filter(|(case, words)| !reading.accepts(words, case));
        let outcome = match (wrong.min_by_key(|(case, _)| case.row.count()).cloned(), fault) {
            (_, Some((_, fault @ Fault { cause: Cause::CannotStart(_), .. }))) if !self.json => {
                return Err(Failure::Usage(fault.message(&subject.program.name())));
            }
            (Some(first), fault) => {
                let (case, words) = subject.shrink(first, shape, |case, answer| {
                    answer.ok().filter(|words| !reading.accepts(words, case))
                });
                let known = diagnosis::diagnose(std::slice::from_ref(&reading), &subject.answers);
                Outcome::Wrong(
                    case,
                    words,
                    known.filter(|_| fault.is_none()).map(|(_, mistake)| mistake),
                )
            }
            (None, Some(first @ (_, Fault { cause: Cause::Crashed(_), .. }))) => {
                let has_crashed = |fault: &Fault| matches!(fault.cause, Cause::Crashed(_));
                let (case, fault) =
                    subject.shrink(first, shape, |_, answer| answer.err().filter(has_crashed));
                Outcome::Fault(case, fault)
            }
            (None, Some((case, fault))) => Outcome::Fault(case, fault),
            (None, None) => Outcome::Passed,
        };
        let is_inferred = self.print.is_empty() && !subject.answers.is_empty();
        let report =
            Report { program: subject.program.name(), rows, reading, is_inferred, outcome };
        report.write(&mut io::stdout().lock(), self.json)
    }
}
