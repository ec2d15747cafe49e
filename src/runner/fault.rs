//! What can go wrong with a program.

use std::time::Duration;

use crate::messages::{Message, shortened};

/// How many lines are quoted from each end of a program's output. Python names an error last, and
/// Node and Java first.
const QUOTED_LINES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Missing,
    /// A script whose `#!` line ends with CR LF.
    CrlfScript,
    /// With the system's reason.
    CannotStart(String),
    /// With the exit status in the system's words.
    Crashed(String),
    NoAnswer,
    TimedOut(Duration),
    /// The answer came only once its input was closed, or had no line break.
    NotFlushed(Duration),
    Flooded,
    /// With what it printed instead of a move.
    NoMove(String),
    /// With what it printed instead of a number, true or false.
    NoValue(String),
    /// A judge that sends several cases wants a line for each.
    LineCount {
        lines: usize,
        cases: usize,
    },
    /// With a line that it printed, and the form that the judge wants.
    WrongForm {
        line: String,
        form: String,
    },
}

/// What a program wrote.
#[derive(Clone, Debug, Default)]
pub(crate) struct Printed {
    pub(crate) stdout: String,
    /// Only the start and the end, if it was long.
    pub(crate) stderr: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) cause: Cause,
    pub(crate) printed: Printed,
}

impl Cause {
    pub(crate) const fn is_failure_to_start(&self) -> bool {
        matches!(self, Self::Missing | Self::CrlfScript | Self::CannotStart(_))
    }

    fn message(&self, program: &str) -> Message {
        let program = shortened(program, 100);
        let seconds = |limit: &Duration| limit.as_secs_f64().to_string();
        match self {
            Self::Missing => Message::ProgramMissing { program },
            Self::CrlfScript => Message::ProgramCrlf { program },
            Self::CannotStart(cause) => {
                Message::ProgramCannotStart { program, cause: cause.clone() }
            }
            Self::Crashed(status) => Message::ProgramCrashed { program, status: status.clone() },
            Self::NoAnswer => Message::ProgramSilent { program },
            Self::TimedOut(limit) => Message::ProgramTimedOut { program, seconds: seconds(limit) },
            Self::NotFlushed(limit) => {
                Message::ProgramNotFlushed { program, seconds: seconds(limit) }
            }
            Self::Flooded => Message::ProgramFlooded { program },
            Self::NoMove(text) => Message::ProgramNoMove { program, text: shortened(text, 60) },
            Self::NoValue(text) => Message::ProgramNoValue { program, text: shortened(text, 60) },
            &Self::LineCount { lines, cases } => {
                Message::ProgramLineCount { program, lines, cases }
            }
            Self::WrongForm { line, form } => Message::ProgramWrongForm {
                program,
                text: shortened(line, 100),
                wanted: form.clone(),
            },
        }
    }
}

impl Fault {
    /// The cause, and then the program's standard error.
    pub(crate) fn message(&self, program: &str) -> Message {
        let mut lines = vec![self.cause.message(program)];
        lines.extend(quote(Message::ProgramStderr, &self.printed.stderr));
        Message::Lines(lines)
    }
}

/// The start and the end of a program's text under a heading. `None` if the text is blank.
pub(crate) fn quote(heading: Message, text: &str) -> Option<Message> {
    let mut lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    if lines.is_empty() {
        return None;
    }
    if lines.len() > 2 * QUOTED_LINES + 1 {
        lines.splice(QUOTED_LINES..lines.len() - QUOTED_LINES, ["..."]);
    }
    Some(quote_lines(heading, &lines))
}

pub(crate) fn quote_lines(heading: Message, lines: &[&str]) -> Message {
    let quoted = lines
        .iter()
        .map(|line| Message::ProgramQuote { text: shortened(&line.replace('\t', "    "), 200) });
    Message::Lines([heading].into_iter().chain(quoted).collect())
}
