//! The arguments with which any command is given a row.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum, ValueHint};

use crate::cli::args::negatives;
use crate::cli::output::failure::Failure;
use crate::cli::output::progress::ProgressReader;
use crate::game::Row;
use crate::input::{Count, Reader, Reading};
use crate::messages::{Language, Message};

type Bytes = Box<dyn Read>;

#[derive(Debug, Args)]
pub(in crate::cli) struct RowArgs {
    /// The cards, as in 1,2,100,4 or -5 3 8 or '[1, 5, 2]'
    #[arg(value_name = "ROW")]
    row: Vec<OsString>,

    /// Read the row from a file, or from standard input with -
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath, conflicts_with = "row")]
    file: Option<PathBuf>,

    /// Say whether the first number counts the others, where the layout leaves it open
    #[arg(long, value_name = "WHICH")]
    count: Option<CountArg>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum CountArg {
    /// The first number says how many follow
    First,
    /// There is no count, and all lines make one row
    None,
}

impl RowArgs {
    /// The row for a game, or `None` if none was given. Only `--file -` reads standard input.
    pub(in crate::cli) fn row(&self) -> Result<Option<Row>, Failure> {
        if self.is_given() {
            let reading = self.open()?.row(Vec::new()).map_err(|error| self.explain(error))?;
            let cards = with_receipt(reading);
            Ok(Some(Row::new(cards).map_err(|error| self.explain(error.into()))?))
        } else if self.count.is_some() {
            Err(Failure::Usage(Message::CountWithoutRow))
        } else {
            Ok(None)
        }
    }

    /// A reader for the row, which is on standard input if it is not given otherwise.
    pub(in crate::cli) fn open(&self) -> Result<Reader<'static>, Failure> {
        self.open_with(ProgressReader::new)
    }

    /// The same with no progress bar, for a command that writes to the terminal while it reads.
    pub(in crate::cli) fn open_quietly(&self) -> Result<Reader<'static>, Failure> {
        self.open_with(|bytes, _| bytes)
    }

    /// The input as it comes, with its size if that is known.
    pub(in crate::cli) fn bytes(&self) -> Result<(Bytes, Option<u64>), Failure> {
        match self.path() {
            Some(path) => open_file(path),
            None if !self.row.is_empty() => Ok((Box::new(io::Cursor::new(self.text())), None)),
            None if self.is_given() || !io::stdin().is_terminal() => {
                Ok((Box::new(io::stdin()), None))
            }
            None => Err(Failure::Usage(Message::NoRowGiven)),
        }
    }

    /// `wrap` is given the bytes, and their number if it is known.
    fn open_with<R: Read + 'static>(
        &self,
        wrap: impl FnOnce(Bytes, Option<u64>) -> R,
    ) -> Result<Reader<'static>, Failure> {
        let (bytes, size) = self.bytes()?;
        let count = self.count.map(|count| match count {
            CountArg::First => Count::First,
            CountArg::None => Count::None,
        });
        Ok(Reader::new(wrap(bytes, size), count))
    }

    /// Adds to a reader's error the file's name and the flags that would help.
    pub(in crate::cli) fn explain(&self, error: Message) -> Failure {
        let advice = match (cause(&error), self.row.as_slice()) {
            (Message::InputCountOrCard { .. } | Message::InputUnclearCounts { .. }, _) => {
                Some(Message::AdviseCount)
            }
            (Message::InputSeveralRows { .. }, _) if self.count.is_none() => {
                Some(Message::AdviseJoinOrEach)
            }
            (Message::InputSeveralExamples { .. } | Message::InputJudgesFile { .. }, _) => {
                Some(Message::AdviseEach)
            }
            (Message::InputUnreadable { .. } | Message::OutOfMemory, _) => {
                return Failure::Other(self.in_file(error));
            }
            (_, [name]) if name == "-" || Path::new(name).is_file() => Some(Message::AdviseFile),
            _ => None,
        };
        Failure::Usage(Message::Lines([self.in_file(error)].into_iter().chain(advice).collect()))
    }

    /// For `dp`, which has no `--each-line`, and where a spare number may be an aim and no card.
    pub(in crate::cli) fn explain_for_dp(&self, error: Message) -> Failure {
        match cause(&error) {
            Message::InputSeveralRows { .. }
            | Message::InputSeveralExamples { .. }
            | Message::InputJudgesFile { .. } => Failure::Usage(self.in_file(error)),
            Message::InputNoCards => self.explain(Message::InputNoNumbers),
            _ => self.explain(error),
        }
    }

    fn in_file(&self, error: Message) -> Message {
        match self.path() {
            Some(path) => Message::InFile { path: path.into(), problem: error.into() },
            None => error,
        }
    }

    /// Whether the row is to come from standard input because `--file -` says so.
    pub(in crate::cli) fn is_piped(&self) -> bool {
        self.file.is_some() && self.path().is_none()
    }

    fn is_given(&self) -> bool {
        self.file.is_some() || !self.row.is_empty()
    }

    /// The file, unless it stands for standard input.
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// The words of ROW as they were typed, on one line.
    fn text(&self) -> Vec<u8> {
        self.row.iter().map(|word| negatives::unescape(word)).collect::<Vec<_>>().join(&b' ')
    }
}

/// A reader's error without its line and column.
fn cause(error: &Message) -> &Message {
    if let Message::InputErrorAt { problem, .. } = error { problem } else { error }
}

/// Says on standard error what was read, if numbers were passed over.
pub(in crate::cli) fn with_receipt<T>(reading: Reading<T>) -> T {
    reading.receipt.iter().for_each(Language::write_error);
    reading.sink
}

fn open_file(path: &Path) -> Result<(Bytes, Option<u64>), Failure> {
    let unreadable = |cause: io::Error| {
        Failure::Usage(Message::CannotRead { path: path.into(), cause: cause.to_string() })
    };
    // Unix would open a folder, and Windows would only say that access is denied.
    if path.is_dir() {
        return Err(unreadable(io::ErrorKind::IsADirectory.into()));
    }
    let file = File::open(path).map_err(unreadable)?;
    let metadata = file.metadata().map_err(unreadable)?;
    Ok((Box::new(file), metadata.is_file().then_some(metadata.len())))
}
