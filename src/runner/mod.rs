//! Other people's programs, with limits on their time and their output.
//!
//! No shell reads a command, and a [`Program`] never comes from a saved game or a setting.

mod bot;
mod dialogue;
mod fault;
mod process;
mod program;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod supervisor;
mod timer;

use std::io::{self, ErrorKind};
use std::time::Duration;

use tempfile::TempDir;

pub(crate) use bot::Bot;
pub(crate) use dialogue::Dialogue;
pub(crate) use fault::{Cause, Fault, Printed, quote, quote_lines};
use process::Process;
pub(crate) use program::Program;
use supervisor::Supervisor;
#[cfg(unix)]
pub(crate) use supervisor::has_job_control;
use timer::Timer;

/// Starts programs, and sees that they and their children end before this process does.
#[derive(Clone)]
pub(crate) struct Runner {
    supervisor: Supervisor,
    /// The time allowed for each answer.
    timeout: Duration,
}

impl Runner {
    pub(crate) fn new(timeout: Duration) -> io::Result<Self> {
        Ok(Self { supervisor: Supervisor::new()?, timeout })
    }

    /// From now on, a signal that ends or suspends this process does the same to the programs.
    /// A host with signal handlers of its own calls [`Runner::shut_down`] instead.
    pub(crate) fn handle_signals(&self) -> io::Result<()> {
        self.supervisor.handle_signals()
    }

    /// Kills the programs, whichever threads are waiting for them, and lets no more start.
    pub(crate) fn shut_down(&self) {
        self.supervisor.shut_down();
    }

    pub(crate) fn with_timeout(&self, timeout: Duration) -> Self {
        Self { supervisor: self.supervisor.clone(), timeout }
    }

    /// A folder that is removed when it is dropped, and on Unix also if a signal ends this process.
    pub(crate) fn temp_folder(&self) -> io::Result<TempDir> {
        self.supervisor.temp_folder()
    }

    /// Runs a program to its end on some input.
    pub(crate) fn run(&self, program: &Program, input: String) -> Result<Printed, Fault> {
        let mut process = self.start(program)?;
        process.write(input);
        process.close_input();
        let mut timer = Timer::new(self.timeout);
        let ended =
            process.read_until(&mut timer, |_| false).and_then(|_| process.exit(&mut timer));
        match ended {
            Ok(()) => Ok(process.finish()),
            Err(cause) => Err(process.fail(cause)),
        }
    }

    fn start(&self, program: &Program) -> Result<Process, Fault> {
        Process::start(&self.supervisor, program).map_err(|error| {
            let cause = match error.kind() {
                ErrorKind::NotFound if program.is_crlf_script() => Cause::CrlfScript,
                ErrorKind::NotFound => Cause::Missing,
                _ => Cause::CannotStart(error.to_string()),
            };
            Fault { cause, printed: Printed::default() }
        })
    }
}
