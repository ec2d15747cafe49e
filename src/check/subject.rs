//! The program under test, and how a row reaches it.

use std::fs;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;

use crate::game::Row;
use crate::judge::{Files, InputFormat, OutputFormat};
use crate::messages::spaced;
use crate::runner::{Cause, Dialogue, Fault, Printed, Program, Runner};

/// A driver prints this on a line of its own after each answer.
const END_OF_ANSWER: &str = "<cardrow: end of answer>";

/// Where a judge sends several cases, a run has from one to this many.
const MOST_CASES: usize = 4;

pub(super) struct Reply {
    /// The part of the output that ends with the answer for the row.
    pub(super) answer: String,
    pub(super) printed: Printed,
}

pub(crate) struct Subject {
    channel: Channel,
    /// The rows that it has been sent in the current run, up to the last few.
    run: Vec<Row>,
}

enum Channel {
    Program(WholeProgram),
    /// A driver reads a line of cards, and calls the solution's function.
    Driver(Dialogue),
}

/// A program that reads its input, prints its answers and ends.
pub(crate) struct WholeProgram {
    pub(crate) runner: Runner,
    pub(crate) program: Program,
    pub(crate) input: InputFormat,
    pub(crate) output: OutputFormat,
    /// Files that it may use instead of standard input and output, and the folder that they are in.
    pub(crate) files: Option<(Files, PathBuf)>,
}

impl From<WholeProgram> for Subject {
    fn from(program: WholeProgram) -> Self {
        Self { channel: Channel::Program(program), run: Vec::new() }
    }
}

impl Subject {
    pub(crate) fn with_driver(runner: &Runner, driver: Program) -> Self {
        Self {
            channel: Channel::Driver(Dialogue::new(runner, driver, END_OF_ANSWER)),
            run: Vec::new(),
        }
    }

    /// Asks about a row as the judge would, which may be after other rows in the same run.
    pub(super) fn ask(&mut self, row: &Row) -> Result<Reply, Fault> {
        match &mut self.channel {
            Channel::Program(program) => {
                if self.run.len() == MOST_CASES || !program.input.has_several_cases() {
                    self.run.clear();
                }
                self.run.push(row.clone());
                program.ask(&self.run)
            }
            Channel::Driver(driver) => {
                self.run = self.run.pop().into_iter().chain([row.clone()]).collect();
                let question = spaced(row.cards()) + "\n";
                driver.ask(question).map(|stdout| Reply {
                    answer: stdout.clone(),
                    printed: Printed { stdout, stderr: String::new() },
                })
            }
        }
    }

    /// Asks about a row in a run of its own, so that all that is printed is about this row.
    pub(super) fn ask_alone(&mut self, row: &Row) -> Result<Reply, Fault> {
        self.end_run();
        let mut reply = self.ask(row);
        if let (Some(stderr), Ok(reply)) = (self.end_run(), &mut reply) {
            reply.printed.stderr = stderr;
        }
        reply
    }

    /// Gives a driver's standard error, which is known only once it has ended.
    fn end_run(&mut self) -> Option<String> {
        self.run.clear();
        match &mut self.channel {
            Channel::Program(_) => None,
            Channel::Driver(driver) => Some(driver.end()),
        }
    }

    /// The row that came before the last one, if they were in the same run.
    pub(super) fn previous_row(&self) -> Option<Row> {
        self.run.iter().nth_back(1).cloned()
    }
}

impl WholeProgram {
    /// Runs it on these rows, for its answer to the last.
    fn ask(&self, rows: &[Row]) -> Result<Reply, Fault> {
        let input = self.input.write(rows);
        let printed = match &self.files {
            Some((files, folder)) => self.run_with_files(input, *files, folder)?,
            None => self.runner.run(&self.program, input)?,
        };
        match self.last_answer(&printed.stdout, rows.len()) {
            Ok(answer) => Ok(Reply { answer: answer.into(), printed }),
            Err(cause) => Err(Fault { cause, printed }),
        }
    }

    /// The input is both in the file and on standard input. An output file replaces standard output.
    fn run_with_files(&self, input: String, files: Files, folder: &Path) -> Result<Printed, Fault> {
        fs::write(folder.join(files.input), &input).map_err(|error| Fault {
            cause: Cause::CannotStart(error.to_string()),
            printed: Printed::default(),
        })?;
        let output = folder.join(files.output);
        fs::remove_file(&output).ok();
        let mut printed = self.runner.run(&self.program, input)?;
        if let Ok(bytes) = fs::read(output) {
            printed.stdout = UTF_8.decode(&bytes).0.into_owned();
        }
        Ok(printed)
    }

    fn last_answer<'a>(&self, output: &'a str, cases: usize) -> Result<&'a str, Cause> {
        if !self.input.has_several_cases() {
            return Ok(output);
        }
        let lines = Vec::from_iter(output.lines().filter(|line| !line.trim().is_empty()));
        let Some(&line) = lines.last().filter(|_| lines.len() == cases) else {
            return Err(Cause::LineCount { lines: lines.len(), cases });
        };
        self.output.values(cases, line).ok_or_else(|| Cause::WrongForm {
            line: line.into(),
            form: self.output.line(cases, "N"),
        })
    }
}
