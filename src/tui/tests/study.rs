//! The tables, the lessons and the puzzles.

use super::test_app::{INSTANT, PACED, TRAP, TestApp};
use crate::ai::Seed;
use crate::messages::Language;
use crate::named::Named;
use crate::tui::Route;

#[test]
fn the_cursor_spells_out_its_cell_and_marks_its_sources() {
    let mut app = TestApp::play(&TRAP);
    app.keys("Tab y").shows("fmap[0][3] = max(1 + 100, 4 + 2) = 101").shows("○100").shows("○2");
    app.keys("m Down").shows("gmap[1][3] = min(100, 100) = 100");
    app.keys("m Left").shows("margin[1][2] = max(2 - 100, 100 - 2) = 98");
    app.click("◆95").shows("margin[0][3] =").keys("a").shows("•95").shows("▸96");
}

#[test]
fn the_filling_plays_and_steps_a_diagonal_at_a_time() {
    let mut app = TestApp::play(&TRAP);
    app.keys("Tab y f").lacks("101").wait(1_100).shows("fmap[0][2] =").shows("▸101");
    app.keys("[").shows("fmap[0][1] =").lacks("101").keys("Right Right").shows("not filled yet");
    assert!(app.keys("f").wait(2_000).shows("fmap[0][3] = max(1 + 100").is_idle());
}

#[test]
fn every_lesson_can_be_finished_and_read_whole_at_the_smallest_size() {
    finish_every_lesson(["New here?", "hard · seed", "6 of 10 done", "10 of 10 done"]);
    Language::from_name("zh").unwrap().select();
    finish_every_lesson(["第一次玩？", "困难 · 种子", "已完成 6/10", "已完成 10/10"]);
}

fn finish_every_lesson([welcome, hard_deal, six_done, all_done]: [&str; 4]) {
    let mut app = TestApp::open(Route::Home);
    app.shows(welcome).keys("6").resize(40, 12);
    let lessons = include_str!("../../../tests/fixtures/lesson-answers.txt").lines().skip(1);
    for (id, steps) in lessons.map(|line| line.split_once(": ").unwrap()) {
        if id == "tables" {
            app.resize(80, 24)
                .shows(hard_deal)
                .resize(40, 12)
                .keys("Esc 6")
                .shows(six_done)
                .keys("Enter");
        }
        if id == "ring" {
            app.keys("Enter");
        }
        for step in steps.split(" | ") {
            app.shows_whole_first_note();
            for answer in step.split(' ') {
                match answer {
                    "left" => app.keys("Left"),
                    "right" => app.keys("Right"),
                    "left2" => app.keys("Up Left"),
                    "right2" => app.keys("2 Right"),
                    _ if answer.starts_with("card") => app
                        .keys(&"Right ".repeat(answer[4..].parse::<usize>().unwrap() - 1))
                        .keys("Enter"),
                    _ if answer.starts_with("fold") => {
                        let place: usize = answer.split_once('@').unwrap().1.parse().unwrap();
                        app.keys(&("Left ".repeat(12) + &"Right ".repeat(place - 1))).keys("Enter")
                    }
                    _ => app.keys("777 Enter").shows_whole_first_note().keys(answer).keys("Enter"),
                };
            }
            app.shows_whole_first_note().keys("Enter");
        }
    }
    assert_eq!(app.progress().lessons.len(), 10);
    app.shows(all_done).keys("Esc").resize(80, 24).lacks(welcome);
}

#[test]
fn a_lesson_turns_down_a_move_against_its_rule_and_offers_a_missed_step_again() {
    let mut app = TestApp::open(Route::Lesson(1));
    app.keys("Left").shows("For now, take the bigger end").shows("You 0");
    app.keys("Right Right Enter Right").shows("Now the AI gets the 100");
    app.keys("Enter").shows("The same row again").shows("You 0");
}

/// Seed 7 leaves 11,6,1,9,11,2 with you 5 behind. By brute force, only the left end wins, and then
/// the left again twice.
const PUZZLE: Route = Route::Puzzle(None, Some(Seed(7)));

#[test]
fn a_puzzle_is_solved_only_once_its_win_is_played_out() {
    let mut app = TestApp::new(PUZZLE, INSTANT);
    app.keys("Left").shows("Still winning");
    app.keys("Left Left").shows("Solved at the first try");
    app.keys("n").shows("Only one of the two moves wins");
}

#[test]
fn a_miss_is_explained_on_request_and_can_be_retried() {
    let mut app = TestApp::new(PUZZLE, PACED);
    app.keys("Right").shows("The 2 on the right gave the win away.").lacks("fold");
    app.keys("w").shows("You took the right").shows("The left was best");
    app.keys("f").shows("9-11+2 = 0").shows("The row folds to 11, 6, 1, 0.");

    app.keys("r");
    for _ in 0..3 {
        app.keys("Left").wait(1_000);
    }
    app.shows("Solved.");
}
