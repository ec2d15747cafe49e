//! Finding a player's files for a command, and saying what is wrong with any.

use std::path::Path;

use super::failure::Failure;
use super::output::warn;
use crate::messages::Message;
use crate::state::Progress;
use crate::store::{Archive, Entry, FileError, Store};

pub(super) fn store() -> Result<Store, Failure> {
    Store::locate().ok_or(Failure::Other(Message::NoHomeDir))
}

fn skip(file: &FileError) {
    warn(&Message::WarnSkipped { error: file.message().into() });
}

/// Every saved game. Each file that has to be skipped is named.
pub(super) fn archive(store: &Store) -> Archive {
    let archive = store.archive();
    archive.skipped.iter().for_each(skip);
    archive
}

pub(super) fn progress(store: &Store) -> Progress {
    store.progress().inspect_err(skip).unwrap_or_default()
}

/// The game that was asked for by id or file, or else the `latest`, if there is one.
pub(super) fn choose(
    store: &Store,
    id_or_file: Option<&Path>,
    latest: fn(&Archive) -> Option<&Entry>,
) -> Result<Option<Entry>, Failure> {
    let Some(id_or_file) = id_or_file else { return Ok(latest(&archive(store)).cloned()) };
    store.find(id_or_file).map(Some).map_err(|error| {
        if error.is_missing() {
            Failure::Usage(Message::NoSuchGame { error: error.message().into() })
        } else {
            error.into()
        }
    })
}
