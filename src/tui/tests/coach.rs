//! Folding on the board, the ways out of a lost game, and playing without the prediction.

use super::screens::first_loss;
use super::test_app::{INSTANT, PACED, PLAY, PRACTICE, TRAP, TestApp, WATCH, game};
use crate::ai::Seed;
use crate::deal::{Deal, Level};
use crate::game::{Points, Seat};
use crate::state::{Hints, Preferences};
use crate::tui::Route;

/// It folds to 4, -12 in four folds, three deep.
const DEEP: [Points; 10] = [4, 5, 8, 1, 6, 0, 3, 4, 6, 1];

fn practice(values: &[Points]) -> TestApp {
    TestApp::open(game(PRACTICE, values, Seat::First))
}

#[test]
fn the_player_folds_peaks_in_any_order_and_takes_a_fold_back() {
    let mut app = practice(&DEEP);
    app.shows("★ win by 16").keys("f").lacks("-12").lacks("★").shows("‹5›");
    app.keys("Enter").shows("The 5 is not a peak: the 8 beside it is bigger.");
    app.keys(&"Right ".repeat(9)).keys("Enter").shows("4 - 6 + 1 = -1");
    app.click("8").shows("5 - 8 + 1 = -2").keys("u").lacks("-2").shows("‹8›");
    app.keys("Enter Space")
        .shows("-2 - 6 + 0 = -8")
        .keys("Right Enter")
        .shows("-8 - 3 + (-1) = -12");
    app.shows("The row folds to 4, -12. ★ Best for you: the left.")
        .keys("u")
        .shows("‹")
        .lacks("-12");
    app.keys("Space Left").shows("move 3 of 10");
}

#[test]
fn the_folds_that_still_hold_stay_after_a_move() {
    let mut app = TestApp::play(&[9, 8, 1, 7, 2, 3]);
    app.keys("f y Right Right Enter").shows("1 - 7 + 2 = -4").shows("The row folds to 9, 8, -4, 3");
    app.keys("Left").shows("The row folds to -4, 3. ★ Best for you: the right.");
}

#[test]
fn one_key_gives_a_nudge_then_the_folds_then_the_results_then_nothing() {
    let mut app = TestApp::play(&DEEP);
    app.lacks("fold").keys("t y").shows("The 8 is a peak").lacks("★").lacks("-12");
    app.keys("t").shows("5-8+1 = -2").shows("★4").lacks("lose by");
    app.keys("t").shows("← ★ win by 16").shows("win by 6 →").shows("-12");
    app.keys("t").lacks("-12").lacks("★");
}

#[test]
fn practice_opens_with_the_results_and_remembers_another_step() {
    let mut app = practice(&DEEP);
    app.shows("★ Best for you: the left.").lacks("fold");
    app.keys("t t Left").shows("is a peak").lacks("★");
    app.keys("Esc 2").shows("Practice").shows("peak").lacks("★");
    assert_eq!(app.progress().hints, Hints::Nudge);
    app.keys("Esc 1").lacks("peak");
}

#[test]
fn ends_that_are_both_best_get_either_end() {
    let deal = Deal::new(Level::Normal, Seed(11)).unwrap();
    let mut app = TestApp::open(Route::Game(PRACTICE, deal, Seed(0)));
    app.shows("Best for you: either end.").keys("tttt").shows("folds to").shows("either end");
}

#[test]
fn folds_are_not_spoken_of_until_they_are_asked_for() {
    let mut app = TestApp::open(first_loss());
    app.keys("Left").lacks("fold").keys("w").lacks("fold").keys("Esc");
    app.keys(&"Left ".repeat(4)).lacks("fold").keys("v n").lacks("fold");
    app.keys("w f").shows("5-13+7 = -1").keys("Esc").shows("The row folds to -1, -5, -2, 3");
}

#[test]
fn why_plays_both_lines_out_card_by_card_while_the_game_waits() {
    let mut app = TestApp::new(first_loss(), PACED);
    app.keys("Left w").shows("You took the left").shows("lose by 1").lacks("34").wait(9_000);
    app.shows("3 ┃ 34").shows("5 33").shows("13 30").shows("3 ┃ 37");
    app.shows("On the right you get the 13 and the 3, and the AI gets the 5 and the 7.");
    assert!(app.is_idle());
    app.keys("Left").lacks("34").keys("Esc").shows("move 2 of 10").wait(600).shows("move 3 of 10");
    app.keys("w r").shows("move 1 of 10");
}

#[test]
fn on_a_long_row_why_leaves_out_the_cards_that_stay_with_their_owner() {
    let row = [vec![1, 2], vec![5; 60], vec![100, 4]].concat();
    let mut app = TestApp::play(&row);
    app.keys("Right w").shows("…").shows("100").shows("The left was best");
}

#[test]
fn every_watched_move_shows_its_two_look_ups_and_a_large_window_lights_them() {
    let mut app = TestApp::open(game(WATCH, &TRAP, Seat::First));
    app.keys("Home").shows("First left: 1 + gmap[1][3] 100 = 101 ★ right: 4 + gmap[0][2] 2 = 6");
    app.shows("First's par +95").lacks("fmap").resize(120, 36).shows("○100").shows("○2");
    app.keys("Right").shows("Second left: 2 + gmap[2][3] 4 = 6 ★").shows("•101");
    app.shows("1 First ← 1").shows("Prediction, for First").shows("○ looked up");
}

#[test]
fn a_click_on_the_arrow_of_an_item_that_is_not_selected_changes_its_choice() {
    let mut app = TestApp::open(Route::Home);
    app.click("›").shows("▸ 3 Watch ‹ greedy ›").click("‹").shows("▸ 3 Watch ‹ perfect ›");
}

#[test]
fn a_rule_of_thumb_chosen_on_the_home_screen_throws_its_win_away() {
    for (presses, name) in [(1, "greedy"), (2, "lookahead"), (3, "parity")] {
        let mut app = TestApp::open(Route::Home);
        app.keys("Down Down").keys(&"Right ".repeat(presses)).shows(&format!("Watch ‹ {name} ›"));
        app.keys("Enter").shows(name).shows("short of par").lacks("First wins");
    }
}

#[test]
fn confetti_is_for_a_won_game_or_a_finished_lesson() {
    let falls = |route, keys: &str| {
        let mut app = TestApp::new(route, PACED);
        for key in keys.split(' ') {
            app.keys(key).wait(800);
        }
        !app.is_idle()
    };
    assert!(falls(game(PLAY, &[7], Seat::First), "Left"));
    assert!(!falls(game(PLAY, &[-7], Seat::First), "Left"));
    assert!(!falls(Route::Lesson(0), "Left Left"));
    assert!(!falls(Route::Puzzle(None, Some(Seed(7))), "Left Left Left"));
    assert!(falls(Route::Lesson(7), "PgDn PgDn PgDn PgDn 78 Enter"));
}

#[test]
fn a_playback_steps_through_the_folds_with_their_sums() {
    let mut app = TestApp::open(game(WATCH, &DEEP, Seat::First));
    app.keys("Home f").shows("5 - 8 + 1 = -2").lacks("-12").keys("f").shows("-2 - 6 + 0 = -8");
    app.keys("[").shows("5 - 8 + 1 = -2").keys("fff").shows("= -12").keys("f").lacks("-12");
}

#[test]
fn the_ends_of_the_folded_row_show_at_the_smallest_size_on_any_row() {
    let valley = Vec::from_iter((-2_499..=2_500).map(i64::abs));
    practice(&valley).keys("tttt").resize(40, 12).shows("Folded: 2499").shows("★2500");
    practice(&DEEP).keys("tttt").resize(40, 12).shows("★4").shows("-12 ").shows("the left");
}

#[test]
fn a_lost_game_offers_why_and_a_retry_to_its_very_end() {
    let lost = || {
        let mut app = TestApp::play(&TRAP);
        app.lacks("w why").keys("Right").shows("w why r retry");
        app
    };
    lost().keys("w").shows("You took the right").keys("Esc").shows("move 3 of 4");
    lost().keys("r").shows("move 1 of 4").lacks("gave").lacks("a loss");
    lost().keys("Right").shows("You lost the win at move 1, with the 4.").lacks("assisted");
    lost().keys("Right w").shows("Move 1").shows("The left was best");
}

#[test]
fn leaving_a_live_game_for_a_new_deal_takes_another_key_than_n() {
    let mut app = TestApp::play(&TRAP);
    app.keys("Left t n n").shows("Leave this game").keys("n").shows("move 3 of 4");
    app.keys("n n n n").shows("move 3 of 4").keys("n y").shows("normal · seed");
}

#[test]
fn without_the_prediction_nothing_tells_how_the_game_stands_until_it_ends() {
    let suspense = Preferences { prediction: Some(false), ..INSTANT };
    let mut app = TestApp::new(game(PLAY, &TRAP, Seat::First), suspense);
    app.lacks("95").lacks("par").keys("Right");
    for secret in ["95", "190", "Prediction", "gave", "fold", "why"] {
        app.lacks(secret);
    }
    app.keys("p").shows("AI wins by 95").keys("p Right").shows("short of par (+95)");
    app.keys("r").lacks("95");
}

#[test]
fn esc_after_the_last_fold_stays_in_the_game() {
    practice(&TRAP).keys("f Space").shows("Esc stop").keys("Esc").shows("move 1 of 4");
}
