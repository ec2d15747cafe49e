//! Folding on the board, the ways out of a lost game, and playing without the prediction.

use super::test_app::{INSTANT, PLAY, PRACTICE, TRAP, TestApp, WATCH, game};
use crate::game::{Points, Seat};
use crate::tui::Preferences;

/// It folds to 4, -12 in four folds, three deep.
const DEEP: [Points; 10] = [4, 5, 8, 1, 6, 0, 3, 4, 6, 1];

fn practice(values: &[Points]) -> TestApp {
    TestApp::open(game(PRACTICE, values, Seat::First))
}

#[test]
fn the_player_folds_peaks_in_any_order_and_takes_a_fold_back() {
    let mut app = practice(&DEEP);
    app.shows("▸4◂").keys("f").lacks("-12").lacks("win by 16, best").shows("‹5›");
    app.keys("Enter").shows("The 5 is not a peak: the 8 beside it is bigger.");
    app.keys(&"Right ".repeat(9)).keys("Enter").shows("4 - 6 + 1 = -1");
    app.click("8").shows("5 - 8 + 1 = -2").keys("u").lacks("-2").shows("‹8›");
    app.keys("Enter Space")
        .shows("-2 - 6 + 0 = -8")
        .keys("Right Enter")
        .shows("-8 - 3 + (-1) = -12");
    app.shows("The row folds to 4, -12: take the left.").keys("u").shows("‹").lacks("-12");
    app.keys("Space Left").shows("move 3 of 10");
}

#[test]
fn the_folds_that_still_hold_stay_after_a_move() {
    let mut app = TestApp::play(&[9, 8, 1, 7, 2, 3]);
    app.keys("f y Right Right Enter").shows("1 - 7 + 2 = -4").shows("The row folds to 9, 8, -4, 3");
    app.keys("Left").shows("The row folds to -4, 3: take the right.");
}

#[test]
fn help_comes_in_steps() {
    let mut app = TestApp::play(&DEEP);
    app.lacks("-12").keys("s y").shows("-12").lacks("best").keys("t").shows("← win by 16, best");
    app.keys("t").lacks("-12");
}

#[test]
fn a_playback_steps_through_the_folds_with_their_sums() {
    let mut app = TestApp::open(game(WATCH, &DEEP, Seat::First));
    app.keys("Home f").shows("5 - 8 + 1 = -2").lacks("-12").keys("f").shows("-2 - 6 + 0 = -8");
    app.keys("[")
        .shows("5 - 8 + 1 = -2")
        .keys("fff")
        .shows("= -12")
        .keys("f")
        .lacks("=")
        .shows("▸4◂");
}

#[test]
fn the_ends_of_the_folded_row_show_at_the_smallest_size_on_any_row() {
    let valley = Vec::from_iter((-2_499..=2_500).map(i64::abs));
    practice(&valley).resize(40, 12).shows("Folded: 2499").shows("▸2500◂");
    practice(&DEEP).resize(40, 12).shows("▸4◂").shows("-12 ").shows("take the left");
}

#[test]
fn a_lost_game_offers_why_a_retry_and_a_new_deal() {
    let lost = || {
        let mut app = TestApp::play(&TRAP);
        app.lacks("win is gone").keys("Right").shows("The win is gone");
        app
    };
    lost().keys("w").shows("↑ taken").shows("▸1◂").keys("Esc").shows("move 3 of 4");
    lost().keys("r").shows("move 1 of 4").shows("assisted").lacks("win is gone");
    lost().keys("n").shows("normal · seed");
    lost().keys("Right").shows("AI wins 101 to 6").lacks("assisted");
    TestApp::play(&TRAP).keys("n").shows("normal · seed");
}

#[test]
fn without_the_prediction_nothing_tells_how_the_game_stands_until_it_ends() {
    let suspense = Preferences { prediction: Some(false), ..INSTANT };
    let mut app = TestApp::new(game(PLAY, &TRAP, Seat::First), suspense);
    app.lacks("95").lacks("par").keys("Right");
    for secret in ["95", "190", "▼", "Prediction", "gone", "folded", "why"] {
        app.lacks(secret);
    }
    app.keys("p").shows("AI wins by 95").keys("p Right").shows("short of par (+95)");
    app.keys("r").lacks("95");
}

#[test]
fn esc_after_the_last_fold_stays_in_the_game() {
    practice(&TRAP).keys("f Space").shows("Esc stop").keys("Esc").shows("move 1 of 4");
}
