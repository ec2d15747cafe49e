//! The folder of saved games.

use std::fs;
use std::path::{Path, PathBuf};
use std::{fmt, thread};

use jiff::civil::Date;

use super::error::{FileError, FileProblem};
use super::{Store, disk, game_file, lock};
use crate::deal::Level;
use crate::messages::escaped;
use crate::state::{Dailies, Period, SavedGame, mark_replays};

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
    pub(crate) period: Period,
    pub(crate) saved: SavedGame,
}

impl Entry {
    pub(crate) fn read(path: &Path) -> Result<Self, FileError> {
        let text = disk::read_text(path)?;
        let (saved, period) = game_file::from_json(&text).map_err(|problem| problem.at(path))?;
        Ok(Self { id: GameId::of(path), path: path.to_owned(), period, saved })
    }
}

/// Every game in a store.
#[derive(Debug, Default)]
pub(crate) struct Archive {
    /// Newest first, with the replays marked.
    pub(crate) entries: Vec<Entry>,
    /// The notes of deals whose answers were shown, which are no games.
    seen: Vec<Entry>,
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
        self.entries.iter().find(|entry| entry.saved.is_waiting())
    }

    /// The first attempt at a day's deal, if it is waiting to be continued.
    pub(crate) fn unfinished_daily(&self, date: Date, level: Level) -> Option<&Entry> {
        self.entries.iter().find(|Entry { saved, .. }| {
            let is_open =
                saved.is_waiting() && !saved.options.replay && saved.deal.level() == Some(level);
            is_open && Dailies::identify(&saved.deal).is_some_and(|(day, _)| day == date)
        })
    }

    /// The games, and then the deals that were only seen.
    pub(crate) fn attempts(&self) -> impl Iterator<Item = &SavedGame> {
        self.games().chain(self.seen.iter().map(|entry| &entry.saved))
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
        let is_game = |path: &PathBuf| path.extension().is_some_and(|end| end == "json");
        let (paths, others): (Vec<_>, Vec<_>) =
            files.flatten().map(|file| file.path()).partition(is_game);
        for path in others {
            lock::remove_if_abandoned(&path);
        }
        for read in read_all(&paths) {
            match read {
                Ok(entry) => archive.entries.push(entry),
                Err(error) => archive.skipped.push(error),
            }
        }
        let entries = &mut archive.entries;
        entries.sort_unstable_by(|a, b| (b.period.played, &b.id).cmp(&(a.period.played, &a.id)));
        mark_replays(&mut Vec::from_iter(
            entries.iter_mut().rev().map(|entry| (&mut entry.saved, entry.period)),
        ));
        archive.seen = entries.extract_if(.., |entry| entry.saved.options.only_seen).collect();
        archive
    }

    /// The game with this id, or else the one in this file.
    pub(crate) fn find(&self, id_or_file: &Path) -> Result<Entry, FileError> {
        let by_id = self.game_file(&GameId(id_or_file.to_string_lossy().into_owned()));
        let is_id = id_or_file.components().count() == 1 && by_id.exists();
        let mut entry = Entry::read(if is_id { &by_id } else { id_or_file })?;
        if self.holds(&entry) {
            // Only all the games together tell whether one is a replay.
            return Ok(self
                .archive()
                .entries
                .into_iter()
                .find(|judged| judged.id == entry.id)
                .unwrap_or(entry));
        }
        // Moves that someone else may have made earn no win here, and no day of a streak.
        entry.saved.options.replay |= !entry.saved.moves.is_empty();
        entry.saved.options.day = None;
        entry.saved.deal = entry.saved.deal.verified();
        Ok(entry)
    }

    /// Whether a game was read from this store, by whatever path.
    pub(super) fn holds(&self, entry: &Entry) -> bool {
        let own = self.game_file(&entry.id).canonicalize();
        own.is_ok_and(|own| entry.path.canonicalize().is_ok_and(|path| path == own))
    }

    pub(super) fn game_file(&self, id: &GameId) -> PathBuf {
        self.games_folder().join(format!("{}.json", id.0))
    }
}

/// Many files are shared out among a few threads.
fn read_all(paths: &[PathBuf]) -> Vec<Result<Entry, FileError>> {
    let read = |paths: &[PathBuf]| Vec::from_iter(paths.iter().map(|path| Entry::read(path)));
    let mut shares = paths.chunks(paths.len().div_ceil(4).max(500));
    thread::scope(|scope| {
        let own = shares.next().unwrap_or_default();
        let threads =
            Vec::from_iter(shares.map(|share| {
                (share, thread::Builder::new().spawn_scoped(scope, move || read(share)))
            }));
        let mut entries = read(own);
        for (share, thread) in threads {
            entries.extend(
                thread.ok().and_then(|thread| thread.join().ok()).unwrap_or_else(|| read(share)),
            );
        }
        entries
    })
}
