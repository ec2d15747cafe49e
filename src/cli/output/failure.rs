//! How a command fails, and the exit status that follows.

use std::io;
use std::process::ExitCode;

use crate::cli::output::warn;
use crate::memory::OutOfMemory;
use crate::messages::{FileError, Message};

/// Why a command stopped early.
#[derive(Debug)]
pub(in crate::cli) enum Failure {
    /// Bad usage or bad input: exit 2.
    Usage(Message),
    /// Whoever read the output has stopped reading, which is not an error.
    ClosedPipe,
    /// The command has printed a failure as its result: exit 1.
    Reported,
    /// Anything else: exit 1.
    Other(Message),
}

impl Failure {
    /// A refused request, which is the user's mistake unless only memory was lacking.
    pub(in crate::cli) fn usage(cause: impl Into<Message>) -> Self {
        match cause.into() {
            Message::OutOfMemory => OutOfMemory.into(),
            message => Self::Usage(message),
        }
    }

    /// Says what went wrong on standard error.
    pub(in crate::cli) fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Reported => return ExitCode::FAILURE,
            Self::Usage(message) => (message, 2),
            Self::Other(message) => (message, 1),
        };
        warn(&message);
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(Message::SystemError { cause: error.to_string() }),
        }
    }
}

impl From<OutOfMemory> for Failure {
    fn from(error: OutOfMemory) -> Self {
        Self::Other(error.into())
    }
}

/// A file that the user named or wrote is their input.
impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Usage(error.message())
    }
}
