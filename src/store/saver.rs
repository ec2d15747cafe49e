//! Carries out the saves that the state asks for. Both front ends use it.

use std::collections::HashMap;

use jiff::Timestamp;

use super::save_file::SaveFile;
use super::{Entry, FileError, Store};
use crate::state::{GameKey, Save};

#[derive(Debug)]
pub(crate) struct Saver {
    store: Store,
    files: HashMap<GameKey, SaveFile>,
    /// What has yet to reach the disk, with the time that it happened.
    pending: Vec<(Save, Timestamp)>,
}

impl Saver {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, files: HashMap::new(), pending: Vec::new() }
    }

    pub(crate) const fn store(&self) -> &Store {
        &self.store
    }

    /// Makes the game with this key continue the file that it was read from.
    pub(crate) fn resume(&mut self, key: GameKey, entry: &Entry) {
        self.files.insert(key, SaveFile::resuming(&self.store, entry));
    }

    /// Only the latest state of a game needs writing, and every finished one.
    pub(crate) fn enqueue(&mut self, save: Save, time: Timestamp) {
        self.pending.retain(|(old, _)| match (old, &save) {
            (Save::Game(old_key, game), Save::Game(key, _)) => old_key != key || game.is_finished(),
            _ => true,
        });
        self.pending.push((save, time));
    }

    pub(crate) const fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Writes all that is pending. Whatever fails stays pending, for the next time.
    pub(crate) fn flush(&mut self) -> Result<(), FileError> {
        let mut outcome = Ok(());
        self.pending.retain(|(save, time)| {
            let result = match save {
                Save::Game(key, game) => {
                    self.files.entry(*key).or_default().save(&self.store, game, *time)
                }
                Save::Progress(event) => {
                    self.store.update_progress(|saved| _ = saved.apply(*event))
                }
            };
            result.map_err(|error| outcome = Err(error)).is_err()
        });
        outcome
    }
}
