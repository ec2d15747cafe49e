//! `cardrow check`: someone's solution against the right answers.

mod json;
mod lengths;
mod report;

use std::ffi::OsString;
use std::io;
use std::path::Path;

use clap::{ArgGroup, Args, ValueEnum, ValueHint};

use crate::ai::Seed;
use crate::check::{
    BuildError, Built, Check, Report, Source, Stage, Subject, Verdict, WholeProgram,
};
use crate::cli::args::parsers;
use crate::cli::args::rules::ProblemArgs;
use crate::cli::args::timeout::TimeoutArgs;
use crate::cli::output::failure::Failure;
use crate::cli::output::json_line;
use crate::cli::output::progress::StepProgress;
use crate::deal::Values;
use crate::judge::{Bounds, InputFormat, JudgeProblem, Limits, OutputFormat, PrintValue};
use crate::messages::Message;
use crate::named::Named;
use crate::runner::Program;
use crate::solve::Problem;
use lengths::Lengths;

const EXAMPLES: &str = "\
Examples:
  cardrow check --problem leetcode-486 mine.py     a file, as you would submit it
  cardrow check --problem cses-1097 mine.cpp
  cardrow check --take any --print margin Main.java
  cardrow check -- ./a.out                         any command
  cardrow check --print first,second --cards 2..100 --values 1..1000000000 -- go run mine.go

The last word that the program prints is its answer. The exit status is 1 unless it passes.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
#[command(
    override_usage = "cardrow check [OPTIONS] <FILE>\n       cardrow check [OPTIONS] -- <COMMAND>..."
)]
#[command(group = ArgGroup::new("solution").required(true).multiple(true))]
pub(super) struct CheckArgs {
    /// A solution in Python, C++, Java, JavaScript or Rust
    #[arg(group = "solution", value_hint = ValueHint::FilePath)]
    file: Vec<OsString>,

    /// A program and its arguments; it is run once a row, with no shell
    #[arg(group = "solution", last = true)]
    command: Vec<OsString>,

    /// Use a judge's rules, limits, input and answer
    #[arg(long = "problem", value_name = "NAME", value_parser = parsers::judge_problem())]
    #[arg(conflicts_with_all = ["print", "cards", "values", "ring", "take", "against"])]
    judge: Option<JudgeProblem>,

    /// How each row is written to the program's standard input [default: count]
    #[arg(long, value_name = "FORM")]
    input: Option<InputArg>,

    /// What the program prints [default: whatever its answers fit]
    #[arg(long, value_name = "VALUES", value_delimiter = ',')]
    print: Vec<PrintValue>,

    /// How many random rows are tried, besides the tiny rows and the edge cases
    #[arg(long, value_name = "N", default_value_t = 200)]
    rows: u16,

    /// The number of cards, or a range [default: 1..12]
    #[arg(long, value_name = "N|LO..HI", value_parser = parsers::parsed::<Lengths>)]
    cards: Option<Lengths>,

    /// The range of the cards [default: 1..100, or -100..100 with --take]
    #[arg(long, value_name = "LO..HI", value_parser = parsers::parsed::<Values>)]
    values: Option<Values>,

    /// Another seed gives other random rows
    #[arg(long, value_name = "N", default_value = "0")]
    seed: Seed,

    #[command(flatten)]
    timeout: TimeoutArgs,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: ProblemArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum InputArg {
    /// The count on one line and the cards on the next, as judges give them
    Count,
    /// One line such as `[1,5,2]`
    List,
}

impl CheckArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let source = match (&self.file[..], &self.command[..]) {
            ([file], []) => Source::open(Path::new(file)).map_err(Failure::Usage)?,
            _ => None,
        };
        let check = self.check(source.as_ref())?;
        check.validate().map_err(Failure::usage)?;
        let input = self.input_format(check.judge)?;
        let output = check.judge.map_or(OutputFormat::Values, |judge| judge.output);
        let runner = self.timeout.runner()?;
        runner.handle_signals()?;
        let judge = check.judge;
        let whole_program =
            |program, files| WholeProgram { runner: runner.clone(), program, input, output, files };

        let Some(source) = source else {
            let program = self.program()?;
            let name = program.name();
            let report = run(&check, whole_program(program, None).into())?;
            let is_file = self.command.is_empty() && Path::new(&name).extension().is_some();
            let cannot_start =
                report.fault().is_some_and(|fault| fault.cause.is_failure_to_start());
            let note = (is_file && cannot_start).then_some(Message::SourceUnknownLanguage);
            return self.write(&check, &report, &name, note);
        };
        let folder = runner.temp_folder()?;
        let note = source.is_incomplete(judge).then(|| bare_source_note(&source, judge));
        let subject = match source.build(&runner, judge, folder.path()) {
            Ok(Built::Driver(driver)) => Subject::with_driver(&runner, driver),
            Ok(Built::WholeProgram(program)) => {
                let files = judge.and_then(|judge| Some((judge.files?, folder.path().into())));
                whole_program(program, files).into()
            }
            Err(error) => return Err(self.not_built(error, note)),
        };
        self.write(&check, &run(&check, subject)?, &self.file[0].to_string_lossy(), note)
    }

    fn check(&self, source: Option<&Source>) -> Result<Check, Failure> {
        let problem = self.rules.problem()?;
        let has_own_rows = self.cards.is_some() || self.values.is_some();
        let has_own_question = problem != Problem::default() || !self.print.is_empty();
        // A function such as `stoneGame` says which problem it solves, unless the flags say otherwise.
        let implied =
            source.and_then(Source::problem).filter(|_| !has_own_rows && !has_own_question);
        if let Some(judge) = self.judge.or(implied) {
            return Ok(Check::for_judge(judge, self.rows.into(), self.seed));
        }
        let values = match self.values.map(Values::range) {
            Some(range) => Bounds::new(*range.start(), *range.end()),
            // If all cards were positive, taking as many as allowed would nearly always be best.
            None if problem.rules.takes_several() => Bounds::new(-100, 100),
            None => Bounds::new(1, 100),
        };
        let lengths = self.cards.unwrap_or_default();
        Ok(Check {
            problem,
            limits: Limits::new(lengths.count, values),
            print: self.print.clone(),
            judge: None,
            shortest: lengths.shortest,
            random_rows: self.rows.into(),
            seed: self.seed,
        })
    }

    /// Where the judge calls a function, a whole program may choose how to get its cards.
    fn input_format(&self, judge: Option<JudgeProblem>) -> Result<InputFormat, Failure> {
        match (self.input, judge) {
            (None, Some(judge)) => Ok(judge.input),
            (Some(_), Some(judge)) if judge.functions.is_empty() => {
                Err(Failure::Usage(Message::CheckInputIsFixed { problem: judge.name() }))
            }
            (Some(InputArg::Count), _) | (None, None) => Ok(InputFormat::Counted),
            (Some(InputArg::List), _) => Ok(InputFormat::List),
        }
    }

    /// A whole command in one pair of quotes, as `--bot` takes it, is understood too.
    fn program(&self) -> Result<Program, Failure> {
        let words = [&self.file[..], &self.command].concat();
        let program = match &words[..] {
            [only] if !Path::new(only).exists() => only.to_str().and_then(Program::parse),
            _ => Program::new(words),
        };
        program.ok_or(Failure::Usage(Message::CommandSyntax))
    }

    fn not_built(&self, error: BuildError, note: Option<Message>) -> Failure {
        match error {
            BuildError::NoTools(message) => Failure::Usage(message),
            BuildError::System(error) => error.into(),
            BuildError::Rejected(errors) => {
                if self.json {
                    json_line(&mut io::stdout().lock(), &json::not_compiled(&errors)).ok();
                }
                Failure::Other(with_note(errors, note))
            }
        }
    }

    /// `note` is added to the message about a program that gave no answer.
    fn write(
        &self,
        check: &Check,
        report: &Report,
        program: &str,
        note: Option<Message>,
    ) -> Result<(), Failure> {
        let error = match report.fault() {
            Some(fault) if fault.cause.is_failure_to_start() => {
                return Err(Failure::Usage(with_note(fault.message(program), note)));
            }
            fault => fault.map(|fault| fault.message(program)),
        };
        let mut out = io::stdout().lock();
        let written = if self.json {
            json_line(&mut out, &json::report(check, report, error.as_ref())).map_err(Failure::from)
        } else {
            report::write(&mut out, check, report)
        };
        // A failure keeps its exit status even if nobody reads the report.
        match (&report.verdict, error) {
            (Verdict::Passed(_), _) => written,
            (_, Some(error)) => Err(Failure::Other(with_note(error, note))),
            (_, None) => Err(Failure::Reported),
        }
    }
}

fn with_note(message: Message, note: Option<Message>) -> Message {
    Message::Lines([message].into_iter().chain(note).collect())
}

/// Runs the check, with a progress bar for each of its stages.
fn run(check: &Check, subject: Subject) -> Result<Report, Failure> {
    let mut shown: Option<(Stage, StepProgress)> = None;
    let mut on_step = |stage| {
        shown.take_if(|(shown, _)| *shown != stage);
        let (_, progress) = shown.get_or_insert_with(|| (stage, progress_bar(stage)));
        progress.step();
    };
    check.run(subject, &mut on_step).map_err(Failure::usage)
}

fn progress_bar(stage: Stage) -> StepProgress {
    match stage {
        Stage::Checking { rows } => StepProgress::new(Message::Checking, Some(rows as u64)),
        Stage::Diagnosing => StepProgress::new(Message::Diagnosing, None),
        Stage::Shrinking => StepProgress::new(Message::Shrinking, None),
        Stage::Probing => StepProgress::new(Message::Probing, None),
    }
}

/// Says which problem the file is for, or else which functions a driver could have called.
fn bare_source_note(source: &Source, judge: Option<JudgeProblem>) -> Message {
    if let Some(other) = source.problem() {
        return Message::SourceForOtherProblem { problem: other.name() };
    }
    let judges = judge.as_ref().map_or(JudgeProblem::ALL, std::slice::from_ref);
    let functions =
        Vec::from_iter(judges.iter().filter_map(|judge| judge.functions.first().copied()));
    if functions.is_empty() {
        Message::SourceNeedsInput
    } else {
        Message::SourceNeedsFunction { functions: functions.join(", ") }
    }
}
