//! What can go wrong with a program.

use std::time::Duration;

use crate::messages::{Message, shortened};

/// How many of the last lines of standard error are quoted.
const QUOTED_LINES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// With the system's reason, unless there is no such program.
    CannotStart(Option<String>),
    /// With the exit status in the system's words.
    Crashed(String),
    NoAnswer,
    TimedOut(Duration),
    /// The answer came only once its input was closed, or had no line break.
    NotFlushed,
    Flooded,
    /// With what it printed.
    NoMove(String),
    NoValue(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) cause: Cause,
    /// The end of its standard error.
    pub(crate) stderr: String,
}

impl Fault {
    pub(crate) fn message(&self, program: &str) -> Message {
        let program = shortened(program, 100);
        let cause = match &self.cause {
            Cause::CannotStart(None) => Message::ProgramMissing { program },
            Cause::CannotStart(Some(cause)) => {
                Message::ProgramCannotStart { program, cause: cause.clone() }
            }
            Cause::Crashed(status) => Message::ProgramCrashed { program, status: status.clone() },
            Cause::NoAnswer => Message::ProgramSilent { program },
            Cause::TimedOut(limit) => {
                Message::ProgramTimedOut { program, seconds: limit.as_secs_f64().to_string() }
            }
            Cause::NotFlushed => Message::ProgramNotFlushed { program },
            Cause::Flooded => Message::ProgramFlooded { program },
            Cause::NoMove(text) => Message::ProgramNoMove { program, text: shortened(text, 60) },
            Cause::NoValue(text) => Message::ProgramNoValue { program, text: shortened(text, 60) },
        };
        let lines = Vec::from_iter(self.stderr.trim_end().lines());
        let heading = (!lines.is_empty()).then_some(Message::ProgramStderr);
        let quoted = lines[lines.len().saturating_sub(QUOTED_LINES)..].iter().map(|line| {
            Message::ProgramQuote { text: shortened(&line.replace('\t', "    "), 200) }
        });
        Message::Lines([cause].into_iter().chain(heading).chain(quoted).collect())
    }
}
