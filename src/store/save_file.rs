//! Saving one game, move after move, without ever writing over anyone else's work.

use std::path::{Path, PathBuf};

use super::disk::{FileError, Lock};
use super::{Entry, GameId, SavedGame, Store};

/// The file that a game in progress is saved to.
///
/// A file is replaced only while it holds the unfinished game that this value last read or wrote.
/// Otherwise the game moves to a new file. That one rule keeps two copies that resume the same
/// game apart, protects damaged and newer files, and leaves finished games as they ended.
#[derive(Debug)]
pub(crate) struct SaveFile {
    store: Store,
    claim: Option<(PathBuf, SavedGame)>,
}

impl SaveFile {
    pub(crate) fn new(store: &Store) -> Self {
        Self { store: store.clone(), claim: None }
    }

    /// Continues a saved game in its own file. A file from outside the store is left alone.
    pub(crate) fn resuming(store: &Store, entry: &Entry) -> Self {
        let own = store.game_file(&entry.id);
        let same_file = own
            .canonicalize()
            .is_ok_and(|own| entry.path.canonicalize().is_ok_and(|path| path == own));
        Self { store: store.clone(), claim: same_file.then(|| (own, entry.saved.clone())) }
    }

    pub(crate) fn save(&mut self, game: &SavedGame) -> Result<(), FileError> {
        let lock = Lock::acquire(&self.store.games_folder())?;
        let path = self.claimed().map_or_else(|| self.unused(), Path::to_owned);
        lock.write(&path, &game.to_json().map_err(|problem| problem.at(&path))?)?;
        self.claim = Some((path, game.clone()));
        Ok(())
    }

    fn claimed(&self) -> Option<&Path> {
        let (path, expected) = self.claim.as_ref()?;
        let untouched = Entry::read(path).is_ok_and(|entry| entry.saved == *expected);
        (untouched && !expected.is_finished()).then_some(path)
    }

    fn unused(&self) -> PathBuf {
        loop {
            let path = self.store.game_file(&GameId::fresh());
            if path.symlink_metadata().is_err() {
                return path;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn game(moves: &str) -> SavedGame {
        SavedGame::example(&[1, 2, 100, 4], moves)
    }

    fn saved_moves(store: &Store) -> Vec<String> {
        let mut moves: Vec<_> =
            store.archive().entries.iter().map(|entry| entry.saved.game().letters()).collect();
        moves.sort();
        moves
    }

    #[test]
    fn a_game_keeps_one_file_from_move_to_move() {
        let (store, _folder) = Store::temporary();
        let mut save_file = SaveFile::new(&store);
        for moves in ["L", "LR", "", "RRLL"] {
            save_file.save(&game(moves)).unwrap();
            assert_eq!(saved_moves(&store), [moves]);
        }
    }

    #[test]
    fn two_copies_of_one_game_part_ways() {
        let (store, _folder) = Store::temporary();
        SaveFile::new(&store).save(&game("L")).unwrap();
        let entry = store.archive().entries.remove(0);
        std::thread::scope(|threads| {
            for moves in [["LL", "LLL"], ["LR", "LRR"]] {
                let mut save_file = SaveFile::resuming(&store, &entry);
                threads.spawn(move || moves.map(|moves| save_file.save(&game(moves)).unwrap()));
            }
        });
        assert_eq!(saved_moves(&store), ["LLL", "LRR"]);
    }

    #[test]
    fn undoing_past_the_end_leaves_the_finished_game_on_record() {
        let (store, _folder) = Store::temporary();
        let mut save_file = SaveFile::new(&store);
        save_file.save(&game("RRRL")).unwrap();
        save_file.save(&game("RR")).unwrap();
        assert_eq!(saved_moves(&store), ["RR", "RRRL"]);
    }

    #[test]
    fn a_file_that_turns_damaged_or_newer_is_not_overwritten() {
        for foreign in ["{\"version\":1,\"car", "{\"version\":2}"] {
            let (store, _folder) = Store::temporary();
            let mut save_file = SaveFile::new(&store);
            save_file.save(&game("L")).unwrap();
            let path = store.archive().entries[0].path.clone();
            fs::write(&path, foreign).unwrap();
            save_file.save(&game("LR")).unwrap();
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
        let (path, text) = (folder.path().join("friend.json"), game("L").to_json().unwrap());
        fs::write(&path, &text).unwrap();
        SaveFile::resuming(&store, &store.find(&path).unwrap()).save(&game("LR")).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), text);
        assert_eq!(saved_moves(&store), ["LR"]);
    }
}
