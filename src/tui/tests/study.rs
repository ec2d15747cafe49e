//! The tables, the lessons and the puzzles.

use super::test_app::{INSTANT, PACED, TRAP, TestApp};
use crate::ai::{Seed, Strategy, Tables};
use crate::deal::{Puzzle, Rank};
use crate::game::{End, Seat};
use crate::lesson::{LESSONS, StepStatus};
use crate::state::GameState;
use crate::tui::StartScreen;

#[test]
fn the_cursor_spells_out_its_cell_and_marks_its_sources() {
    let mut app = TestApp::play(&TRAP);
    app.keys("Tab").shows("fmap[0][3] = max(1 + 100, 4 + 2) = 101").shows("○100").shows("○2");
    app.keys("m Down").shows("gmap[1][3] = min(100, 100) = 100");
    app.keys("m Left").shows("margin[1][2] = max(2 - 100, 100 - 2) = 98");
    app.click("◆95").shows("margin[0][3] =").keys("a").shows("•95").shows("▸96");
}

#[test]
fn the_filling_plays_and_steps_a_diagonal_at_a_time() {
    let mut app = TestApp::play(&TRAP);
    app.keys("Tab f").lacks("101").wait(1_100).shows("fmap[0][2] =").shows("▸101");
    app.keys("[").shows("fmap[0][1] =").lacks("101").keys("Right Right").shows("not filled yet");
    assert!(app.keys("f").wait(2_000).shows("fmap[0][3] = max(1 + 100").is_idle());
}

fn key(end: End) -> &'static str {
    if end == End::Left { "Left" } else { "Right" }
}

#[test]
fn every_lesson_can_be_finished_and_read_whole_at_the_smallest_size() {
    let mut app = TestApp::open(StartScreen::Home);
    app.shows("New here?").keys("7").resize(40, 12);
    let mut clipped = Vec::new();
    for step in LESSONS.iter().flat_map(|lesson| &lesson.steps) {
        let mut state = step.state();
        let mut check =
            |app: &TestApp, text: String| clipped.extend((!app.says(&text)).then_some(text));
        check(&app, step.text(StepStatus::Open, &state));
        for question in step.questions(&state) {
            app.keys("777 Enter");
            check(&app, step.text(StepStatus::Missed, &state));
            app.keys(&format!("{} Enter", question.answer));
        }
        state.reply();
        while let Some(span) = state.remaining() {
            let best = state.tables().best_move(span);
            let Some(end) = [best, best.other()].into_iter().find(|&end| step.allows(&state, end))
            else {
                break;
            };
            app.keys(key(end));
            state.apply_move(end);
            state.reply();
        }
        check(&app, step.text(StepStatus::Reached, &state));
        app.keys("Enter");
    }
    assert!(clipped.is_empty(), "{clipped:#?}");
    assert_eq!(app.sync().store.progress().unwrap().lessons.len(), 6);
    app.resize(80, 24).lacks("New here?").keys("7").shows("6 of 6 done");
}

#[test]
fn a_lesson_turns_down_a_move_against_its_rule_and_offers_a_missed_step_again() {
    let mut app = TestApp::open(StartScreen::Learn(Some(1)));
    app.keys("Left").shows("For now, take the bigger end").shows("You 0");
    app.keys("Right Right Enter Right").shows("Now the AI gets the 100");
    app.keys("Enter").shows("The same row again").shows("You 0");
}

fn winning_keys(puzzle: &Puzzle) -> Vec<&'static str> {
    let finished = GameState::set_up(puzzle.game.clone(), Seat::First).played_out();
    finished.game().ends().skip(puzzle.game.moves().len()).step_by(2).map(key).collect()
}

#[test]
fn a_puzzle_counts_only_once_its_win_is_played_out() {
    let keys = winning_keys(&Puzzle::new(Rank::default(), Seed(3)));
    let mut app = TestApp::new(StartScreen::Puzzle(None, Some(Seed(3))), INSTANT);
    app.keys(keys[0]).shows("Still winning").shows("solved 0");
    app.keys(&keys[1..].join(" ")).shows("Solved at the first try").shows("solved 1");
    assert_eq!(app.sync().store.progress().unwrap().solved, 1);
    app.keys("n").shows("Only one of the two moves wins");
}

#[test]
fn a_miss_plays_out_its_refutation_and_the_retry_does_not_count() {
    let puzzle = Puzzle::new(Rank::default(), Seed(3));
    let span = puzzle.game.position().remaining().unwrap();
    let wrong = Strategy::Perfect.pick(&Tables::new(puzzle.game.row()), span, Seed(0)).other();
    let mut app = TestApp::new(StartScreen::Puzzle(None, Some(Seed(3))), PACED);
    app.keys(key(wrong))
        .shows("lets the win go")
        .shows("Prediction")
        .wait(9_000)
        .lacks("Prediction");

    app.keys("r");
    for key in winning_keys(&puzzle) {
        app.keys(key).wait(1_000);
    }
    let progress = app.shows("Solved.").sync().store.progress().unwrap();
    assert_eq!((progress.solved, progress.missed), (0, 1));
}
