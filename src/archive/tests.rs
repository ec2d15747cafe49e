use std::fs;
use std::thread;

use jiff::Timestamp;
use jiff::civil::Date;
use serde_json::json;

use super::{Folder, Games, Moment, Profile, Saver, Storage};
use crate::ai::Seed;
use crate::game::Outcome;
use crate::state::{Entry, GameKey, ProgressEvent, Reply, Request, Save, SavedGame};
use crate::store::Store;

/// One run of the program, with one game in it.
struct Window {
    saver: Saver<Store>,
    key: GameKey,
}

impl Window {
    fn new(store: &Store) -> Self {
        Self { saver: Saver::new(store.clone(), Seed(0)), key: GameKey::unique() }
    }

    fn resuming(store: &Store, entry: Entry) -> Self {
        let mut window = Self::new(store);
        window.send(Save::Resume(window.key, entry.into()));
        window
    }

    /// Returns whether everything has been saved.
    fn send(&mut self, save: Save) -> bool {
        let now = Moment { time: Timestamp::now(), day: Date::ZERO };
        let replies = self.saver.carry_out(vec![Request::Save(save)], now);
        !replies.iter().any(|reply| matches!(reply, Reply::Saved(Err(_))))
    }

    fn save(&mut self, moves: &str) {
        assert!(self.send(Save::Game(self.key, SavedGame::example(&[1, 2, 100, 4], moves).into())));
    }
}

/// In the order of their moves.
fn games(store: &Store) -> Vec<Entry> {
    let mut games = Vec::new();
    Games(store).each_game(|entry| games.push(entry));
    games.sort_by_key(|entry| entry.saved.history().letters());
    games
}

fn saved_moves(store: &Store) -> Vec<String> {
    games(store).iter().map(|entry| entry.saved.history().letters()).collect()
}

#[test]
fn a_game_keeps_one_file_from_move_to_move() {
    let (store, _folder) = Store::temporary();
    let mut window = Window::new(&store);
    for moves in ["L", "LR", "", "RRLL"] {
        window.save(moves);
        assert_eq!(saved_moves(&store), [moves]);
    }
}

#[test]
fn two_windows_on_one_game_part_ways_and_one_counts() {
    let (store, _folder) = Store::temporary();
    Window::new(&store).save("L");
    let entry = games(&store).remove(0);
    thread::scope(|threads| {
        for moves in [["LL", "LLL"], ["LR", "LRR"]] {
            let mut window = Window::resuming(&store, entry.clone());
            threads.spawn(move || moves.map(|moves| window.save(moves)));
        }
    });
    assert_eq!(saved_moves(&store), ["LLL", "LRR"]);
    assert_eq!(games(&store).iter().filter(|entry| entry.saved.attempt.counts()).count(), 1);
}

#[test]
fn undoing_past_the_end_leaves_the_finished_game_on_record() {
    let (store, _folder) = Store::temporary();
    let mut window = Window::new(&store);
    window.save("RRRL");
    window.save("LL");
    assert_eq!(saved_moves(&store), ["LL", "RRRL"]);
}

#[test]
fn a_file_that_turns_damaged_or_newer_is_not_overwritten() {
    for foreign in ["{\"version\":1,\"car", "{\"version\":99}"] {
        let (store, _folder) = Store::temporary();
        let mut window = Window::new(&store);
        window.save("L");
        let path = games(&store).remove(0).path;
        fs::write(&path, foreign).unwrap();
        window.save("LR");
        assert_eq!(fs::read_to_string(path).unwrap(), foreign);
        assert_eq!(saved_moves(&store), ["LR"]);
        assert_eq!(Games(&store).history().skipped.len(), 1);
    }
}

#[test]
fn a_copy_made_at_any_point_of_a_game_is_no_second_game() {
    let (store, _folder) = Store::temporary();
    let mut window = Window::new(&store);
    for (moves, name) in [("LL", "early.json"), ("LLLL", "late.json")] {
        window.save(moves);
        let original = games(&store).remove(0);
        fs::copy(&original.path, store.path(Folder::Games, name)).unwrap();
        assert_eq!(games(&store), [original]);
    }
}

#[test]
fn a_deleted_or_damaged_index_is_rebuilt() {
    let (store, _folder) = Store::temporary();
    Window::new(&store).save("LLLL");
    let before = games(&store);
    let index = store.path(Folder::Data, "games.index");
    fs::remove_file(&index).unwrap();
    assert_eq!(games(&store), before);
    fs::write(&index, "[[1,").unwrap();
    assert!(Games(&store).attempts(&before[0].saved.deal, None).is_known);
}

/// Whether each game counts and its result, for files on 1,2,100,4 from earlier releases. Each has
/// its moves, the hours of its first and last save, and any key that is true.
fn old_verdicts(files: &[(&str, u8, u8, &str)]) -> Vec<(bool, Option<Outcome>)> {
    let (store, _folder) = Store::temporary();
    fs::create_dir(store.path(Folder::Games, "")).unwrap();
    for (number, &(moves, from, to, flag)) in files.iter().enumerate() {
        let [started, played] = [from, to].map(|hour| format!("2026-01-01T{hour:02}:00:00Z"));
        let file = json!({
            "version": 1, "cards": [1, 2, 100, 4], "first": "you", "opponent": "perfect",
            "moves": moves, "started": started, "played": played, flag: true,
        });
        fs::write(store.path(Folder::Games, &format!("{number}.json")), file.to_string()).unwrap();
    }
    let mut games = games(&store);
    games.sort_by_key(|entry| entry.id.clone());
    games.iter().map(|entry| (entry.saved.attempt.counts(), entry.saved.result())).collect()
}

#[test]
fn finished_games_from_earlier_releases_keep_their_results() {
    let win = Some(Outcome::Win);
    let loss = Some(Outcome::Loss);
    for (files, expected) in [
        // Only the first attempt counts.
        (&[("LLLL", 5, 6, ""), ("RRRL", 1, 2, "")][..], &[(false, win), (true, loss)][..]),
        // A second attempt during the first voids its win, but not its loss.
        (&[("LLLL", 1, 9, ""), ("LLLL", 4, 5, "")], &[(false, win), (false, win)]),
        (&[("RRRL", 1, 9, ""), ("LLLL", 4, 5, "")], &[(true, loss), (false, win)]),
        // A replay says so itself, even if the clock was set back.
        (&[("LLLL", 8, 9, ""), ("RRRL", 1, 2, "replay")], &[(true, win), (false, loss)]),
        // A note that the deal was seen is no game, but is help.
        (&[("LLLL", 1, 9, ""), ("", 4, 4, "seen")], &[(false, win)]),
        (&[("LLLL", 1, 2, "conceded")], &[(true, loss)]),
        (&[("LLLL", 1, 2, "assisted")], &[(false, win)]),
    ] {
        assert_eq!(old_verdicts(files), expected, "{files:?}");
    }
}

#[test]
fn an_unfinished_game_from_an_earlier_release_is_a_loss_if_its_win_is_gone() {
    for (moves, result) in [("R", Some(Outcome::Loss)), ("RR", Some(Outcome::Loss)), ("LL", None)] {
        assert_eq!(old_verdicts(&[(moves, 1, 2, "")]), [(true, result)], "{moves}");
    }
}

#[test]
fn progress_from_two_windows_at_once_all_counts() {
    let (store, _folder) = Store::temporary();
    thread::scope(|threads| {
        for mut window in [Window::new(&store), Window::new(&store)] {
            threads.spawn(move || {
                assert!((0..5).all(|_| window.send(Save::Progress(ProgressEvent::Solved))));
            });
        }
    });
    assert_eq!(Profile(&store).progress().unwrap().solved, 10);
}

#[test]
fn damaged_or_newer_progress_is_named_and_not_overwritten() {
    let (store, _folder) = Store::temporary();
    let path = store.path(Folder::Data, "progress.json");
    for foreign in ["{", "{\"version\":2}"] {
        fs::write(&path, foreign).unwrap();
        assert!(!Window::new(&store).send(Save::Progress(ProgressEvent::Solved)));
        let error = Profile(&store).progress().unwrap_err();
        assert!(error.message().to_string().contains("progress.json"));
        assert_eq!(fs::read_to_string(&path).unwrap(), foreign);
    }
}
