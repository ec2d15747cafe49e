//! Reading files that cannot be trusted.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::error::{FileError, FileProblem};
use crate::messages::Message;
use crate::named::Named;

/// More than ten times the largest game, so that a file still fits once it is pretty-printed.
const LARGEST_FILE: u64 = 1 << 20;

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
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
        Ok(bytes)
    };
    read().map_err(|problem: FileProblem| problem.at(path))
}

/// A small UTF-8 file, less any byte-order mark.
pub(super) fn read_text(path: &Path) -> Result<String, FileError> {
    let text = String::from_utf8(read_bytes(path)?)
        .map_err(|_| FileProblem::damaged(Message::FileNotUtf8).at(path))?;
    Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
}

/// Takes a file that does not exist for no error.
pub(super) fn if_there<T>(read: Result<T, FileError>) -> Result<Option<T>, FileError> {
    match read {
        Err(error) if error.is_missing() => Ok(None),
        other => other.map(Some),
    }
}

/// Parses a JSON object whose `version` may be at most `supported`.
pub(super) fn parse_versioned<T: DeserializeOwned>(
    text: &str,
    supported: u64,
    version_of: fn(&T) -> u64,
) -> Result<T, FileProblem> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let parsed = serde_json::from_str(text);
    // A newer file may not parse at all, and is not damaged for that.
    let header = |_| serde_json::from_str(text).map(|Header { version }| version);
    match parsed.as_ref().map(version_of).or_else(header)? {
        0 => Err(FileProblem::damaged(Message::FileVersionZero)),
        version if version > supported => Err(Message::FileNewer { version }.into()),
        _ => Ok(parsed?),
    }
}

/// The choice that a file names.
pub(super) fn choice<T: Named>(name: &str) -> Result<T, Message> {
    T::from_name(name).ok_or_else(|| Message::ExpectedOneOf { names: T::names() })
}
