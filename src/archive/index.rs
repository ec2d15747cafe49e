//! Which saved games are of which deal, so that starting a game need not read them all.
//!
//! The index is checked against the folder whenever it is loaded, and is rebuilt if it is deleted.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize, Serializer};

use super::rulings::{self, Ruling};
use super::storage::{self, Folder, Storage};
use crate::deal::Deal;
use crate::format::game_file::{self, Contents};
use crate::messages::FileError;
use crate::state::GameId;

const FILE: &str = "games.index";

/// Enough for millions of games.
const LARGEST_INDEX: u64 = 1 << 28;

/// A hash of a deal's rules, seat and cards. It names files, so it is the same on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct DealHash(u64);

impl DealHash {
    pub(super) fn of(deal: &Deal) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(format!("{} {} {}", deal.rules, deal.seat, deal.row).as_bytes());
        Self(hasher.finish())
    }

    pub(super) fn file_name(self) -> String {
        format!("{:016x}.json", self.0)
    }
}

/// One game's file.
#[derive(Debug, Deserialize)]
pub(super) struct Line {
    pub(super) deal: DealHash,
    pub(super) id: GameId,
    pub(super) ruling: Option<Ruling>,
}

/// As a list, since keys would make the index much larger. serde reads a struct from a list too.
impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.deal, &self.id, self.ruling).serialize(serializer)
    }
}

#[derive(Default)]
pub(super) struct Index {
    /// In the order of their hashes.
    pub(super) lines: Vec<Line>,
    /// The files that could not be read.
    pub(super) skipped: Vec<FileError>,
}

pub(super) fn file_name(id: &GameId) -> String {
    format!("{}.json", id.0)
}

pub(super) fn read_game(storage: &dyn Storage, id: &GameId) -> Result<Contents, FileError> {
    storage::parse(storage, Folder::Games, &file_name(id), game_file::read)
}

impl Index {
    pub(super) fn load(storage: &dyn Storage) -> Self {
        let stored = storage.read(Folder::Data, FILE, LARGEST_INDEX);
        let lines = stored.ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let mut index = Self { lines: lines.unwrap_or_default(), skipped: Vec::new() };
        let changed = match ids(storage) {
            Ok(ids) => index.catch_up(storage, ids),
            Err(error) => return Self { lines: Vec::new(), skipped: vec![error] },
        };
        if changed.is_empty() {
            return index;
        }
        index.lines.sort_unstable_by_key(|line| line.deal);
        for same_deal in index.lines.chunk_by_mut(|a, b| a.deal == b.deal) {
            if changed.binary_search(&same_deal[0].deal).is_ok() {
                rulings::decide(storage, same_deal);
            }
        }
        // An index that cannot be kept only costs time.
        if let Ok(text) = serde_json::to_string(&index.lines) {
            storage.lock(Folder::Data).and_then(|writer| writer.write(FILE, &text)).ok();
        }
        index
    }

    /// Drops the files that have gone, and reads those that are new. Returns their deals, sorted.
    fn catch_up(&mut self, storage: &dyn Storage, mut ids: Vec<GameId>) -> Vec<DealHash> {
        ids.sort_unstable();
        let mut is_indexed = vec![false; ids.len()];
        let mut changed = Vec::new();
        self.lines.retain(|Line { deal, id, .. }| {
            let place = ids.binary_search(id);
            match place {
                Ok(place) => is_indexed[place] = true,
                Err(_) => changed.push(*deal),
            }
            place.is_ok()
        });
        for (id, _) in ids.into_iter().zip(is_indexed).filter(|(_, is_indexed)| !is_indexed) {
            match read_game(storage, &id) {
                Ok(contents) => {
                    let deal = DealHash::of(&contents.saved.deal);
                    changed.push(deal);
                    self.lines.push(Line { deal, id, ruling: Some(Ruling::Replay) });
                }
                Err(error) => self.skipped.push(error),
            }
        }
        changed.sort_unstable();
        changed
    }
}

fn ids(storage: &dyn Storage) -> Result<Vec<GameId>, FileError> {
    let names = storage.list(Folder::Games)?.into_iter();
    Ok(names.filter_map(|name| Some(GameId(name.strip_suffix(".json")?.into()))).collect())
}
