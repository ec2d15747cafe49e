//! What can be wrong with a file.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::{Message, shortened};

/// A file, and what is wrong with it.
#[derive(Clone, Debug)]
pub(crate) struct FileError {
    path: PathBuf,
    problem: FileProblem,
}

#[derive(Clone, Debug)]
pub(crate) struct FileProblem {
    message: Box<Message>,
    is_missing: bool,
}

impl FileProblem {
    pub(crate) fn damaged(cause: impl Into<Message>) -> Self {
        Message::FileDamaged { cause: Box::new(cause.into()) }.into()
    }

    #[cfg_attr(not(feature = "web"), allow(dead_code, reason = "its host is not built"))]
    pub(crate) fn browser_storage() -> Self {
        Message::BrowserStorageFailed.into()
    }

    pub(crate) fn at(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), problem: self }
    }
}

impl From<Message> for FileProblem {
    fn from(message: Message) -> Self {
        Self { message: message.into(), is_missing: false }
    }
}

impl From<io::Error> for FileProblem {
    fn from(error: io::Error) -> Self {
        let is_missing =
            matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory);
        Self { message: library_error(error).into(), is_missing }
    }
}

impl From<serde_json::Error> for FileProblem {
    fn from(error: serde_json::Error) -> Self {
        Self::damaged(library_error(error))
    }
}

/// An error in a library's own words, which may quote any amount of the file.
pub(crate) fn library_error(error: impl fmt::Display) -> Message {
    Message::SystemError { cause: shortened(&error.to_string(), 200) }
}

impl FileError {
    pub(crate) const fn is_missing(&self) -> bool {
        self.problem.is_missing
    }

    pub(crate) fn message(&self) -> Message {
        Message::InFile { path: self.path.clone(), problem: self.problem.message.clone() }
    }

    /// The message with only the last part of the path, for a line that has little room.
    pub(crate) fn brief(&self) -> Message {
        let path = self.path.file_name().unwrap_or_default().into();
        Message::InFile { path, problem: self.problem.message.clone() }
    }

    /// Says briefly that the file was skipped.
    pub(crate) fn skipped(&self) -> Message {
        Message::FileSkipped { error: self.brief().into() }
    }
}
