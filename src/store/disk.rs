//! Reading files that cannot be trusted, and writing files that must not be lost.

use std::fs::{self, File, TryLockError};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::error::{FileError, FileProblem};
use crate::messages::Message;
use crate::named::Named;

/// More than ten times the largest game, so that a file still fits once it is pretty-printed.
const LARGEST_FILE: u64 = 1 << 20;

/// A small UTF-8 file, less any byte-order mark.
pub(crate) fn read_text(path: &Path) -> Result<String, FileError> {
    let read = || {
        // Opening a named pipe would wait for ever.
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(Message::NotAFile.into());
        }
        if metadata.len() > LARGEST_FILE {
            return Err(Message::FileTooLarge.into());
        }
        let mut bytes = Vec::with_capacity(usize::try_from(metadata.len()).unwrap_or(0) + 1);
        File::open(path)?.take(LARGEST_FILE).read_to_end(&mut bytes)?;
        let text =
            String::from_utf8(bytes).map_err(|_| FileProblem::damaged(Message::FileNotUtf8))?;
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
    match serde_json::from_str(text)? {
        Header { version } if version > supported => Err(Message::FileNewer { version }.into()),
        Header { version: 0 } => Err(FileProblem::damaged(Message::FileVersionZero)),
        Header { .. } => Ok(serde_json::from_str(text)?),
    }
}

/// The choice that a file names.
pub(super) fn choice<T: Named>(name: &str) -> Result<T, Message> {
    T::from_name(name).ok_or_else(|| Message::ExpectedOneOf { names: T::names() })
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
            Err(FileProblem::from(Message::FolderLocked))
        };
        let file = acquire().map_err(|problem: FileProblem| problem.at(folder))?;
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
                    return Err(Message::FileReadOnly.into());
                }
                draft.as_file().set_permissions(permissions)?;
            }
            draft.as_file_mut().write_all(text.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(&target).map_err(|failure| failure.error)?;
            // Windows cannot open a folder, and needs no such step to keep a rename.
            Ok(File::open(folder).map_or(Ok(()), |folder| folder.sync_all())?)
        };
        write().map_err(|problem: FileProblem| problem.at(path))
    }
}
