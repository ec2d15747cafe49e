//! Reading files that cannot be trusted, and writing files that must not be lost.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::text::{printable, printable_path};

/// More than ten times the largest game, so that a file still fits once it is pretty-printed.
const LARGEST_FILE: u64 = 1 << 20;

/// What is wrong with one file. Its text is safe to show in a terminal.
#[derive(Debug, thiserror::Error)]
#[error("{}: {}", printable_path(path), printable(&problem.to_string(), 240))]
pub(crate) struct FileError {
    path: PathBuf,
    problem: FileProblem,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum FileProblem {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("too large: the limit is 1 MB")]
    TooLarge,
    #[error("written by a newer cardrow (format version {0}); upgrade to open it")]
    Newer(u64),
    #[error("damaged: {0}")]
    Damaged(String),
    #[error("line {line}: {problem}")]
    Mistake { line: usize, problem: String },
}

impl FileProblem {
    pub(super) fn damaged(cause: impl Display) -> Self {
        Self::Damaged(cause.to_string())
    }

    pub(super) fn at(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), problem: self }
    }
}

impl FileError {
    pub(crate) fn is_missing(&self) -> bool {
        let absent = [io::ErrorKind::NotFound, io::ErrorKind::NotADirectory];
        matches!(&self.problem, FileProblem::Io(error) if absent.contains(&error.kind()))
    }

    /// The message with only the last part of the path, for a line that has little room.
    pub(crate) fn brief(&self) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        printable(&format!("{name}: {}", self.problem), 240)
    }
}

/// A small UTF-8 file, less any byte-order mark.
pub(crate) fn read_text(path: &Path) -> Result<String, FileError> {
    let read = || {
        // StartScreen a named pipe would wait for ever.
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(io::Error::other("not a file").into());
        }
        if metadata.len() > LARGEST_FILE {
            return Err(FileProblem::TooLarge);
        }
        let mut bytes = Vec::with_capacity(usize::try_from(metadata.len()).unwrap_or(0) + 1);
        File::open(path)?.take(LARGEST_FILE).read_to_end(&mut bytes)?;
        let text =
            String::from_utf8(bytes).map_err(|_| FileProblem::damaged("it is not UTF-8 text"))?;
        Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
    };
    read().map_err(|problem: FileProblem| problem.at(path))
}

/// As [`read_text`], but a file that does not exist is not an error.
pub(super) fn read_if_there(path: &Path) -> Result<Option<String>, FileError> {
    match read_text(path) {
        Err(error) if error.is_missing() => Ok(None),
        other => other.map(Some),
    }
}

/// Parses a JSON object whose `version` must be `supported`.
pub(super) fn parse_versioned<T: DeserializeOwned>(
    text: &str,
    supported: u64,
) -> Result<T, FileProblem> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    match serde_json::from_str(text).map_err(FileProblem::damaged)? {
        Header { version } if version > supported => Err(FileProblem::Newer(version)),
        Header { version: 0 } => Err(FileProblem::damaged("there is no format version 0")),
        Header { .. } => serde_json::from_str(text).map_err(FileProblem::damaged),
    }
}

/// An exclusive lock on a folder, among all running copies. It is released when dropped.
pub(super) struct Lock {
    folder: PathBuf,
    _file: File,
}

impl Lock {
    /// Creates the folder if need be, and waits up to five seconds for another copy to finish.
    pub(super) fn acquire(folder: &Path) -> Result<Self, FileError> {
        let acquire = || {
            fs::create_dir_all(folder)?;
            let file = File::create(folder.join(".lock"))?;
            for _ in 0..1_000 {
                match file.try_lock() {
                    Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
                    // Where the file system has no locks, save without one.
                    Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
                }
            }
            Err(io::Error::other("another copy of cardrow holds the lock"))
        };
        let file = acquire().map_err(|error| FileProblem::Io(error).at(folder))?;
        Ok(Self { folder: folder.to_owned(), _file: file })
    }

    /// Replaces a file in the folder. A crash or a power cut leaves the old text or the new.
    pub(super) fn write(&self, path: &Path, text: &str) -> Result<(), FileError> {
        let write = || {
            // A file that is a link, as dotfiles often are, must stay one.
            let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
            let folder = target.parent().unwrap_or(&self.folder);
            let mut draft = tempfile::NamedTempFile::new_in(folder)?;
            if let Ok(permissions) = fs::metadata(&target).map(|old| old.permissions()) {
                if permissions.readonly() {
                    return Err(io::Error::other("the file is read-only"));
                }
                draft.as_file().set_permissions(permissions)?;
            }
            draft.as_file_mut().write_all(text.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(&target)?;
            // Windows cannot open a folder, and needs no such step to keep a rename.
            File::open(folder).map_or(Ok(()), |folder| folder.sync_all())
        };
        write().map_err(|error| FileProblem::Io(error).at(path))
    }
}
