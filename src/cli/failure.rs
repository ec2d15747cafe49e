//! How a command fails, and the exit status that follows.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Why a command stopped early.
#[derive(Debug)]
pub(super) enum Failure {
    /// Bad usage or bad input: exit 2.
    Usage(String),
    /// Whoever read the output has stopped reading, which is not an error.
    ClosedPipe,
    /// Anything else: exit 1.
    Other(anyhow::Error),
}

impl Failure {
    pub(super) fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    /// Says what went wrong on standard error.
    pub(super) fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Usage(message) => (message, 2),
            Self::Other(error) => (format!("{error:#}"), 1),
        };
        warn(message);
        ExitCode::from(status)
    }
}

/// Writes a message to standard error. Unlike `eprintln!`, it survives a terminal that has gone.
pub(super) fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "cardrow: {message}");
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(error.into()),
        }
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::Other(error)
    }
}
