//! JSON files that carry the version of their format.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::messages::{FileProblem, Message};

#[derive(Deserialize)]
struct Header {
    version: u64,
}

/// Parses an object whose `version` is at most `supported`. The version is read first, since a
/// newer file may not parse at all, and is not damaged for that.
pub(super) fn parse<T: DeserializeOwned>(text: &str, supported: u64) -> Result<T, FileProblem> {
    match serde_json::from_str::<Header>(text)?.version {
        0 => Err(FileProblem::damaged(Message::FileVersionZero)),
        version if version > supported => Err(Message::FileNewer { version }.into()),
        _ => Ok(serde_json::from_str(text)?),
    }
}
