//! `cardrow check`: someone's solution against the right answers.

mod answers;
mod diagnosis;
mod report;
mod rows;
mod shrink;
mod subject;

use std::ffi::OsString;
use std::io;
use std::path::Path;

use clap::{Args, ValueHint};

use super::failure::Failure;
use super::parsers;
use super::print_value::PrintValue;
use super::rule_args::ProblemArgs;
use super::timeout_args::TimeoutArgs;
use crate::ai::Seed;
use crate::deal::Values;
use crate::messages::Message;
use crate::runner::Program;
use crate::solve::Method;
use answers::Reading;
use report::Report;
use rows::{Lengths, Shape};
use subject::{InputForm, Subject};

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
    #[arg(long, value_name = "N", default_value_t = 200)]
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

impl CheckArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let (problem, shape) =
            (self.problem.problem()?, Shape { lengths: self.cards, values: self.values });
        problem.check(Method::fastest(problem.rules), self.cards.most).map_err(Failure::usage)?;
        let (runner, program) = (self.timeout.runner()?, program(self.command)?);
        runner.handle_signals()?;
        let readings = Reading::candidates(&self.print, problem).map_err(Failure::Usage)?;
        let mut subject = Subject::new(runner, program, self.input, problem, readings);
        let fault = subject.ask_all(shape.rows(self.seed, self.rows.into()))?;
        if let Some((_, fault)) = &fault
            && fault.cause.is_failure_to_start()
        {
            return Err(Failure::Usage(fault.message(&subject.name())));
        }

        let (answered, reading) = (subject.answered(), subject.reading());
        let report = Report {
            program: subject.name(),
            rows: answered + usize::from(fault.is_some()),
            is_inferred: self.print.is_empty() && answered > 0,
            wrong: subject.smallest_wrong(&reading, shape),
            fault: fault.map(|fault| subject.smallest_crash(fault, shape)),
            reading,
        };
        report.write(&mut io::stdout().lock(), self.json)
    }
}

/// A whole command in one pair of quotes, as `--bot` takes it, is understood too.
fn program(words: Vec<OsString>) -> Result<Program, Failure> {
    let program = match &words[..] {
        [only] if !Path::new(only).exists() => only.to_str().and_then(Program::parse),
        _ => Program::new(words),
    };
    program.ok_or(Failure::Usage(Message::CommandSyntax))
}
