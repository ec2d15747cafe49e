//! What can go wrong with a program.

use std::time::Duration;

use crate::messages::{Message, shortened};

/// How many lines are quoted from each end of standard error. Python names an error last, and
/// Node and Java first.
const QUOTED_LINES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// With the system's reason, unless there is no such program.
    CannotStart(Option<String>),
    /// With the exit status in the system's words.
    Crashed(String),
    NoAnswer,
    TimedOut(Duration),
    /// The answer came only once its input was closed, or had no line break.
    NotFlushed(Duration),
    Flooded,
    /// With what it printed.
    NoMove(String),
    NoValue(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) cause: Cause,
    /// The start and the end of its standard error.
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
            Cause::NotFlushed(limit) => {
                Message::ProgramNotFlushed { program, seconds: limit.as_secs_f64().to_string() }
            }
            Cause::Flooded => Message::ProgramFlooded { program },
            Cause::NoMove(text) => Message::ProgramNoMove { program, text: shortened(text, 60) },
            Cause::NoValue(text) => Message::ProgramNoValue { program, text: shortened(text, 60) },
        };
        let mut lines = Vec::from_iter(self.stderr.lines().filter(|line| !line.trim().is_empty()));
        if lines.len() > 2 * QUOTED_LINES + 1 {
            lines.splice(QUOTED_LINES..lines.len() - QUOTED_LINES, ["..."]);
        }
        let heading = (!lines.is_empty()).then_some(Message::ProgramStderr);
        let quoted = lines.iter().map(|line| Message::ProgramQuote {
            text: shortened(&line.replace('\t', "    "), 200),
        });
        Message::Lines([cause].into_iter().chain(heading).chain(quoted).collect())
    }
}
