//! What a host provides to keep files in.

use std::path::PathBuf;

use compact_str::CompactString;

use crate::format::{self, LARGEST_FILE};
use crate::messages::{FileError, FileProblem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Folder {
    /// The progress, and the index of the games.
    Data,
    Games,
    /// A note for each deal whose answers were shown before any game on it.
    Seen,
    /// The settings.
    Config,
    Themes,
}

/// Folders of named files, which other copies of the game may be using too.
pub(crate) trait Storage {
    /// What to call a file in a message.
    fn path(&self, folder: Folder, name: &str) -> PathBuf;

    /// Whether anything was ever written to the folder.
    fn has(&self, folder: Folder) -> bool;

    /// The names of a folder's files, in any order.
    fn list(&self, folder: Folder) -> Result<Vec<CompactString>, FileError>;

    /// A file of more than `limit` bytes is refused.
    fn read(&self, folder: Folder, name: &str, limit: u64) -> Result<Vec<u8>, FileError>;

    /// No other copy writes to the folder until the writer is dropped.
    fn lock(&self, folder: Folder) -> Result<Box<dyn Writer>, FileError>;
}

pub(crate) trait Writer {
    /// Replaces a file whole, or not at all.
    fn write(&self, name: &str, text: &str) -> Result<(), FileError>;
}

/// Reads a small file, and makes something of its text.
pub(super) fn parse<T>(
    storage: &dyn Storage,
    folder: Folder,
    name: &str,
    parse: impl FnOnce(&str) -> Result<T, FileProblem>,
) -> Result<T, FileError> {
    let text = format::decode(&storage.read(folder, name, LARGEST_FILE)?);
    parse(&text).map_err(|problem| problem.at(&storage.path(folder, name)))
}

/// Takes a file that does not exist for an empty one.
pub(super) fn or_default<T: Default>(read: Result<T, FileError>) -> Result<T, FileError> {
    match read {
        Err(error) if error.is_missing() => Ok(T::default()),
        other => other,
    }
}
