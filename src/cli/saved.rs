//! Finding a player's files for a command, and saying what is wrong with any.

use std::path::Path;

use crate::archive::{Games, Profile};
use crate::cli::output::failure::Failure;
use crate::cli::output::warn;
use crate::messages::{FileError, Message};
use crate::state::{Entry, Progress, Record};
use crate::store::Store;
use crate::system_clock;

/// Games are saved and counted by their dates, so this also needs a clock that is in range.
pub(super) fn store() -> Result<Store, Failure> {
    system_clock::check().map_err(Failure::Other)?;
    Store::locate().ok_or(Failure::Other(Message::NoHomeDir))
}

/// Names a file that could not be read.
pub(super) fn skip(file: &FileError) {
    warn(&Message::WarnSkipped { error: file.message().into() });
}

pub(super) fn record(store: &Store) -> Record {
    let record = Games(store).record(system_clock::read().today());
    record.skipped.iter().for_each(skip);
    record
}

pub(super) fn progress(store: &Store) -> Progress {
    Profile(store).progress().inspect_err(skip).unwrap_or_default()
}

/// The game that was asked for by id or file, or else the `latest`, if there is one.
pub(super) fn choose(
    store: &Store,
    id_or_file: Option<&Path>,
    latest: fn(Record) -> Option<Entry>,
) -> Result<Option<Entry>, Failure> {
    let Some(id_or_file) = id_or_file else { return Ok(latest(record(store))) };
    store.find(id_or_file).map(Some).map_err(|error| {
        if error.is_missing() {
            Failure::Usage(Message::NoSuchGame { error: error.message().into() })
        } else {
            error.into()
        }
    })
}
