//! The folder of saved games.

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::error::{FileError, FileProblem};
use super::{Store, disk, game_file, lock};
use crate::messages::escaped;
use crate::state::SavedGame;

/// The name of a game's file, less its extension.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId(String);

impl GameId {
    /// Six letters and digits, leaving out those that are easily mistaken for each other.
    pub(super) fn fresh() -> Self {
        const ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
        let letter = |_| char::from(ALPHABET[rand::random_range(0..ALPHABET.len())]);
        Self((0..6).map(letter).collect())
    }

    fn of(path: &Path) -> Self {
        Self(path.file_stem().unwrap_or_default().to_string_lossy().into_owned())
    }
}

/// Anyone can name a file, so the name is escaped.
impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&escaped(&self.0))
    }
}

/// A saved game and the file that it was read from.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) id: GameId,
    pub(crate) path: PathBuf,
    /// The time of the last change.
    pub(crate) played: Timestamp,
    pub(crate) saved: SavedGame,
}

impl Entry {
    pub(crate) fn read(path: &Path) -> Result<Self, FileError> {
        let text = disk::read_text(path)?;
        let (saved, played) = game_file::from_json(&text).map_err(|problem| problem.at(path))?;
        Ok(Self { id: GameId::of(path), path: path.to_owned(), played, saved })
    }
}

/// Every game in a store.
#[derive(Debug, Default)]
pub(crate) struct Archive {
    /// Newest first.
    pub(crate) entries: Vec<Entry>,
    /// The files that could not be read, and are left as they are.
    pub(crate) skipped: Vec<FileError>,
}

impl Archive {
    pub(crate) fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.entries.iter().map(|entry| &entry.saved)
    }

    pub(crate) fn last_finished(&self) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.saved.is_finished())
    }

    pub(crate) fn last_unfinished(&self) -> Option<&Entry> {
        self.entries.iter().find(|entry| !entry.saved.is_finished())
    }
}

impl Store {
    pub(crate) fn archive(&self) -> Archive {
        let folder = self.games_folder();
        let mut archive = Archive::default();
        let files =
            match fs::read_dir(&folder).map_err(|error| FileProblem::from(error).at(&folder)) {
                Ok(files) => files,
                Err(error) => {
                    archive.skipped.extend((!error.is_missing()).then_some(error));
                    return archive;
                }
            };
        for path in files.flatten().map(|file| file.path()) {
            if path.extension().is_none_or(|end| end != "json") {
                lock::remove_if_abandoned(&path);
                continue;
            }
            match Entry::read(&path) {
                Ok(entry) => archive.entries.push(entry),
                Err(error) => archive.skipped.push(error),
            }
        }
        archive.entries.sort_unstable_by(|a, b| (b.played, &b.id).cmp(&(a.played, &a.id)));
        archive
    }

    /// The game with this id, or else the one in this file.
    pub(crate) fn find(&self, id_or_file: &Path) -> Result<Entry, FileError> {
        let by_id = self.game_file(&GameId(id_or_file.to_string_lossy().into_owned()));
        let is_id = id_or_file.components().count() == 1 && by_id.exists();
        if is_id {
            return Entry::read(&by_id);
        }
        let mut shared = Entry::read(id_or_file)?;
        shared.saved.deal = shared.saved.deal.verified();
        Ok(shared)
    }

    pub(super) fn game_file(&self, id: &GameId) -> PathBuf {
        self.games_folder().join(format!("{}.json", id.0))
    }
}
