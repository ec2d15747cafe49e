//! Finding saved games for a command, and saying what is wrong with any.

use std::path::Path;

use anyhow::anyhow;

use super::failure::{Failure, warn};
use crate::store::{Archive, Entry, Store};

/// Every saved game. Each file that has to be skipped is named.
pub(super) fn archive(store: &Store) -> Archive {
    let archive = store.archive();
    archive.skipped.iter().for_each(|error| warn(format!("skipped {error}")));
    archive
}

/// The game that was asked for by id or file, or else the `latest` of some `kind`.
pub(super) fn choose(
    store: &Store,
    id_or_file: Option<&Path>,
    kind: &str,
    latest: fn(&Archive) -> Option<&Entry>,
) -> Result<Entry, Failure> {
    let Some(id_or_file) = id_or_file else {
        let none = || anyhow!("there is no {kind} game; `cardrow play` starts one");
        return Ok(latest(&archive(store)).cloned().ok_or_else(none)?);
    };
    store.find(id_or_file).map_err(|error| {
        let advice = if error.is_missing() {
            "; `cardrow history` lists the ids of saved games"
        } else {
            ""
        };
        Failure::usage(format!("{error}{advice}"))
    })
}
