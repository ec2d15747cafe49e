//! Saving one game, move after move, without ever writing over anyone else's work.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::games::GameId;
use super::lock::Lock;
use super::{Entry, FileError, Store, game_file};
use crate::state::{Period, SavedGame};

/// The file that a game in progress is saved to.
///
/// A file is replaced only while it holds the unfinished game that this value last read or wrote.
/// Otherwise the game moves to a new file. That one rule keeps two copies that resume the same
/// game apart, protects damaged and newer files, and leaves finished games as they ended.
#[derive(Debug, Default)]
pub(super) struct SaveFile {
    /// The file, with what it is expected to hold.
    claim: Option<(PathBuf, SavedGame, Period)>,
}

impl SaveFile {
    /// Continues a saved game in its own file. A file from outside the store is left alone.
    pub(super) fn resuming(store: &Store, entry: &Entry) -> Self {
        let claim = || (store.game_file(&entry.id), entry.saved.clone(), entry.period);
        Self { claim: store.holds(entry).then(claim) }
    }

    pub(super) fn save(
        &mut self,
        store: &Store,
        game: &SavedGame,
        played: Timestamp,
    ) -> Result<(), FileError> {
        let lock = Lock::acquire(&store.games_folder())?;
        let (path, period) = match self.claimed() {
            Some((path, period)) => (path.to_owned(), Period { played, ..period }),
            None => (unused_path(store), Period::at(played)),
        };
        let text = game_file::to_json(game, period).map_err(|problem| problem.at(&path))?;
        lock.write(&path, text.as_bytes())?;
        self.claim = Some((path, game.clone(), period));
        Ok(())
    }

    fn claimed(&self) -> Option<(&Path, Period)> {
        let (path, game, period) = self.claim.as_ref()?;
        // The options may differ, since a game's file does not always know that it is a replay.
        let untouched = |Entry { saved, period: found, .. }| {
            (&saved.deal, &saved.moves, found) == (&game.deal, &game.moves, *period)
        };
        (!game.is_finished() && Entry::read(path).is_ok_and(untouched)).then_some((path, *period))
    }
}

fn unused_path(store: &Store) -> PathBuf {
    loop {
        let path = store.game_file(&GameId::fresh());
        if path.symlink_metadata().is_err() {
            return path;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const NOW: Timestamp = Timestamp::UNIX_EPOCH;

    fn game(moves: &str) -> SavedGame {
        SavedGame::example(&[1, 2, 100, 4], moves)
    }

    fn saved_moves(store: &Store) -> Vec<String> {
        let mut moves: Vec<_> =
            store.archive().entries.iter().map(|entry| entry.saved.history().letters()).collect();
        moves.sort();
        moves
    }

    #[test]
    fn a_game_keeps_one_file_from_move_to_move() {
        let (store, _folder) = Store::temporary();
        let mut save_file = SaveFile::default();
        for moves in ["L", "LR", "", "RRLL"] {
            save_file.save(&store, &game(moves), NOW).unwrap();
            assert_eq!(saved_moves(&store), [moves]);
        }
    }

    #[test]
    fn two_copies_of_one_game_part_ways() {
        let (store, _folder) = Store::temporary();
        SaveFile::default().save(&store, &game("L"), NOW).unwrap();
        let entry = store.archive().entries.remove(0);
        std::thread::scope(|threads| {
            for moves in [["LL", "LLL"], ["LR", "LRR"]] {
                let mut save_file = SaveFile::resuming(&store, &entry);
                let store = &store;
                threads.spawn(move || {
                    moves.map(|moves| save_file.save(store, &game(moves), NOW).unwrap())
                });
            }
        });
        assert_eq!(saved_moves(&store), ["LLL", "LRR"]);
    }

    #[test]
    fn undoing_past_the_end_leaves_the_finished_game_on_record() {
        let (store, _folder) = Store::temporary();
        let mut save_file = SaveFile::default();
        save_file.save(&store, &game("RRRL"), NOW).unwrap();
        save_file.save(&store, &game("RR"), NOW).unwrap();
        assert_eq!(saved_moves(&store), ["RR", "RRRL"]);
    }

    #[test]
    fn a_file_that_turns_damaged_or_newer_is_not_overwritten() {
        for foreign in ["{\"version\":1,\"car", "{\"version\":99}"] {
            let (store, _folder) = Store::temporary();
            let mut save_file = SaveFile::default();
            save_file.save(&store, &game("L"), NOW).unwrap();
            let path = store.archive().entries[0].path.clone();
            fs::write(&path, foreign).unwrap();
            save_file.save(&store, &game("LR"), NOW).unwrap();
            assert_eq!(fs::read_to_string(path).unwrap(), foreign);
            assert_eq!(
                (saved_moves(&store), store.archive().skipped.len()),
                (vec!["LR".into()], 1)
            );
        }
    }

    #[test]
    fn a_shared_file_is_continued_in_a_copy() {
        let (store, folder) = Store::temporary();
        let (path, text) = (
            folder.path().join("friend.json"),
            game_file::to_json(&game("L"), Period::at(NOW)).unwrap(),
        );
        fs::write(&path, &text).unwrap();
        SaveFile::resuming(&store, &store.find(&path).unwrap())
            .save(&store, &game("LR"), NOW)
            .unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), text);
        assert_eq!(saved_moves(&store), ["LR"]);
    }
}
