//! A program that stays running, and ends each of its answers with a marker.

use std::mem;

use super::process::Process;
use super::timer::Timer;
use super::{Fault, Printed, Program, Runner};

pub(crate) struct Dialogue {
    runner: Runner,
    program: Program,
    marker: &'static str,
    /// It is started for the first question, and again after a fault or [`Dialogue::end`].
    process: Option<Process>,
}

impl Dialogue {
    pub(crate) fn new(runner: &Runner, program: Program, marker: &'static str) -> Self {
        Self { runner: runner.clone(), program, marker, process: None }
    }

    /// Everything that the program prints between this question and the marker.
    pub(crate) fn ask(&mut self, question: String) -> Result<String, Fault> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self.runner.start(&self.program)?,
        };
        process.write(question);
        let mut timer = Timer::new(self.runner.timeout);
        let cause = match process.read_until(&mut timer, |output| output.contains(self.marker)) {
            Ok(true) => {
                let answer = mem::take(&mut process.output).replace(self.marker, "");
                self.process = Some(process);
                return Ok(answer);
            }
            Ok(false) => process.cause_of_silence(&mut timer),
            Err(cause) => cause,
        };
        Err(process.fail(cause))
    }

    /// Ends the program, and gives its standard error.
    pub(crate) fn end(&mut self) -> String {
        let printed = self.process.take().map_or_else(Printed::default, Process::finish);
        printed.stderr
    }
}
