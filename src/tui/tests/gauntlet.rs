//! The gauntlet.
//!
//! Seed 1 begins with 1,13,7,2,1, which the first seat loses by 6. By brute force, swap 1, cut 1 and
//! cut 2 win it by 8, and flip 1 and flip 5 by 6. Swap 2, swap 4, flip 2 and cut 4 lose by 4.

use std::fs;

use super::test_app::{PACED, TestApp};
use crate::ai::{Seed, Tables};
use crate::deal::{Round, Tool};
use crate::game::{End, Seat};
use crate::messages::Language;
use crate::named::Named;
use crate::state::RunScore;
use crate::tui::Route;

pub(super) const GAUNTLET: Route = Route::Gauntlet(Some(Seed(1)));

/// Swaps the first two cards, and plays the win out at par.
pub(super) const ROUND_ONE: &str = "Right Enter Left Left Left";

const NO_SEED: Route = Route::Gauntlet(None);

fn run_seed(app: &TestApp) -> Seed {
    app.progress().runs.last().unwrap().seed
}

/// Wins the round on the screen at par with whichever tool is selected. Returns the margin.
fn win_round(app: &mut TestApp, number: usize) -> i64 {
    let round = Round::new(run_seed(app), number);
    let labels = Tool::ALL.iter().map(|&tool| (tool, format!("‹{}×", tool.name())));
    let (tool, _) = labels.into_iter().find(|(_, label)| app.says(label)).unwrap();
    let win = round.wins.iter().find(|win| win.tool_use.tool == tool).unwrap();
    app.keys(&"Right ".repeat(win.tool_use.index + 1)).keys("Enter");
    let line = Vec::from_iter(Tables::new(&win.row).best_line(win.row.whole()));
    for &end in line.iter().skip(usize::from(round.seat == Seat::Second)).step_by(2) {
        app.keys(if end == End::Left { "Left" } else { "Right" });
    }
    win.par.0
}

fn tools_in_hand(app: &TestApp) -> u32 {
    let counts = |text: &str| text.chars().next().and_then(|digit| digit.to_digit(10));
    app.text().split('×').skip(1).filter_map(counts).sum()
}

#[test]
fn a_change_is_shown_without_its_result_until_a_tool_is_spent_on_it() {
    let mut app = TestApp::open(GAUNTLET);
    app.shows("Prediction: AI wins by 6").shows("‹swap×1› flip×1 cut×1");
    app.keys("Right").shows("13 ┃ ┃ 1 ┃ │ 7").shows("Prediction: ?").lacks("you win");
    app.keys("Esc").shows("Prediction: AI wins by 6").shows("swap×1");
    app.keys("Right Enter").shows("Prediction: you win by 8").shows("swap×0");
}

#[test]
fn the_prediction_climbs_from_the_loss_to_the_win() {
    let mut app = TestApp::new(GAUNTLET, PACED);
    app.keys("Right Enter").shows("AI wins by 6").lacks("has turned");
    app.wait(400).shows("you win by 1").wait(400).shows("you win by 8").shows("has turned");
    assert!(app.is_idle());
}

#[test]
fn a_use_that_fails_is_taken_back_and_costs_its_tool() {
    let mut app = TestApp::open(GAUNTLET);
    app.keys("Right Right Enter").shows("That swap gave a loss by 4").shows("1 │ │ 13 │ │ 7");
    app.shows("swap×0 ‹flip×1› cut×1").keys("Down Down").shows("‹flip×1›");
}

#[test]
fn no_tool_is_spent_on_a_use_that_changes_nothing_or_by_one_fold_too_many() {
    let mut app = TestApp::open(GAUNTLET);
    app.keys("Down Right Right Right Enter").shows("leaves the row as it is").shows("flip×1");
    app.keys("Right Right f Enter Enter Enter Enter").shows("Share that out").shows("flip×1");
    app.keys("y").shows("flip×0");
}

#[test]
fn a_tool_buys_back_a_lost_win_and_with_none_left_the_run_ends() {
    let mut app = TestApp::open(GAUNTLET);
    app.keys("Right Enter Right").shows("The 1 gave the win away.");
    app.keys("Right Enter").shows("you win by 8").shows("swap×0 flip×1 cut×0");
    app.keys("Right Enter Right").shows("the run ends here");
    app.keys("Enter").shows("‹your swap 1↔13›, flip 1→13 (card 1), flip 1→13 (card 5)");
    app.keys("Enter").shows("0 of 10 rounds won").shows("✗ · ·");
}

#[test]
fn an_undo_that_is_not_forced_can_be_declined_or_bought() {
    let mut app = TestApp::open(GAUNTLET);
    app.keys("Right Enter u").shows("An undo needs a move");
    app.keys("Left u Esc").shows("You 13").shows("flip×1");
    app.keys("u Enter").shows("You 0").shows("flip×0");
}

#[test]
fn folds_explain_a_win_once_the_player_has_asked_for_them() {
    let mut app = TestApp::open(GAUNTLET);
    app.keys(ROUND_ONE).shows("You win 16 to 8").keys("Enter").shows("These win").lacks("fold");
    app.keys("f").shows("It folds to 13, -4, 1.").shows("13 - 1 + (-4) = 8");
    app.keys("Right").shows("Way 2 of 5 to win: flip 1→13 (card 1)").shows("you win by 6");
}

#[test]
fn the_ways_to_win_open_at_the_players_own_although_another_wins_by_more() {
    let mut app = TestApp::open(GAUNTLET);
    app.keys("Down Left Enter Right x y Enter").shows("‹your flip 1→13 (card 5)›");
    app.shows("you win by 6");
}

#[test]
fn a_perfect_run_earns_two_extra_tools_sets_the_best_and_leaves_no_game() {
    let mut app = TestApp::open(NO_SEED);
    let mut margin = 0;
    for (number, tools) in (1..=Round::LAST).zip([3, 3, 3, 3, 4, 4, 4, 4, 5, 5]) {
        app.shows(&format!("round {number} of 10")).lacks("seed");
        assert_eq!(tools_in_hand(&app), tools, "round {number}");
        margin += win_round(&mut app, number);
        app.keys("Enter Enter");
    }
    app.shows(&format!("10 of 10 rounds won, margin +{margin}")).shows("your best run");
    assert_eq!(app.progress().best_run, RunScore { rounds: 10, margin });
    assert!(app.games().is_empty());

    let seed = run_seed(&app);
    let marks = ["✓"; 10].join(" ");
    let lines = format!(
        "The cardrow gauntlet, seed {seed}\n10 of 10 rounds won, margin +{margin}\n{marks}"
    );
    assert_eq!(app.keys("y").copied(), Some(lines));
    app.keys("n").shows("round 1 of 10").keys("x y Enter Enter").shows("Your best: 10 won");
}

#[test]
fn the_longest_rows_fit_the_smallest_windows_in_every_language() {
    let mut app = TestApp::open(GAUNTLET);
    for number in 1..Round::LAST {
        win_round(&mut app, number);
        app.keys("Enter Enter");
    }
    for keys in ["", "Right", "f Space Space Space Space Space Space", "x", "y", "Enter", "Enter"] {
        app.keys(keys);
        for &language in Language::ALL {
            language.select();
            assert!(app.resize(80, 24).shows_every_note(), "{}", app.text());
            app.resize(40, 12);
            assert_eq!(app.cut_text(), [""; 0], "{}", app.text());
        }
    }
}

#[test]
fn a_run_with_a_chosen_seed_sets_no_best_and_leaves_the_other_run_alone() {
    let mut app = TestApp::open(NO_SEED);
    win_round(&mut app, 1);
    app.keys("Enter Enter");
    let best = app.progress().best_run;

    let mut seeded = app.second_window(GAUNTLET);
    for number in 1..=2 {
        win_round(&mut seeded, number);
        seeded.keys("Enter Enter");
    }
    seeded.keys("x y Enter Enter").shows("2 of 10 rounds won").shows("sets no best");
    assert_eq!(seeded.progress().best_run, best);
    seeded.keys("n").shows("round 2 of 10");
}

#[test]
fn a_run_resumes_as_it_stood_after_every_step() {
    let mut app = TestApp::open(GAUNTLET);
    let steps = ["Right Right Enter", "Right Enter", "Right", "Enter", "Left", "Left", "Left"];
    for keys in steps.into_iter().chain(["Enter Enter"]) {
        app.keys(keys);
        assert_eq!(app.second_window(GAUNTLET).text(), app.text());
    }
    app.shows("round 2 of 10");
}

#[test]
fn a_second_window_gets_neither_a_spent_tool_nor_a_free_look() {
    let mut first = TestApp::open(GAUNTLET);
    let mut second = first.second_window(GAUNTLET);
    first.keys("Right Right Enter").shows("swap×0");
    second.keys("Right Enter").shows("went on in another window").shows("swap×0");
    second.shows("AI wins by 6").keys("Right Enter").shows("you win by 6");
    first.keys("Down Right Enter").shows("you win by 6").shows("swap×0 flip×0 cut×1");
}

#[test]
fn a_run_that_cannot_be_saved_can_be_played_and_spoils_no_file() {
    let mut app = TestApp::open(GAUNTLET);
    let file = app.folder.path().join("progress.json");
    fs::write(&file, "{").unwrap();
    app.keys(ROUND_ONE).shows("You win 16 to 8").shows("saved");
    assert_eq!(fs::read_to_string(file).unwrap(), "{");
}

#[test]
fn a_phone_needs_only_clicks() {
    let mut app = TestApp::open(GAUNTLET);
    app.resize(42, 40).click("cut×1").click("7").shows("Cut the first 2 cards");
    app.click("13").shows("Cut the first card").click("Esc").click("flip×1");
    app.click("13").click("Enter").shows("flip×0");
    app.click("swap×1").click("13").click("Esc").click("←/").click("Esc").click("→").click("Enter");
    app.shows("you win by 8").click("→").shows("gave the win away").click("Enter");
    app.click("←").click("←").click("←").shows("You win 16 to 8");
    app.click("flip×0").click("Enter").shows("flip×1").click("Enter").shows("round 2 of 10");
}

#[test]
fn the_home_screen_names_the_gauntlet_and_offers_a_run_that_is_waiting() {
    let mut app = TestApp::open(Route::Home);
    app.resize(42, 40).click("Puzzles, gauntlet").shows("‹ ranked ›").keys("Right Enter");
    win_round(&mut app, 1);
    let mut later = app.keys("Enter").second_window(Route::Home);
    later.shows("Your run is at round 2 of 10").keys("5").shows("Gauntlet").shows("round 2 of 10");
}
