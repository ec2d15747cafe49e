//! Playing, practising, watching and reviewing.

use super::test_app::{PACED, PLAY, PRACTICE, ROW, TRAP, TestApp, WATCH, game};
use crate::ai::{Player, Strategy};
use crate::archive::Profile;
use crate::game::{Card, Points, Seat};
use crate::state::Setup;
use crate::tui::{Event, Key, Response, Route};

fn paced(values: &[Points]) -> TestApp {
    TestApp::new(start(PLAY, values), PACED)
}

fn start(setup: Setup, values: &[Points]) -> Route {
    game(setup, values, Seat::First)
}

fn saved(app: &TestApp) -> Vec<(String, bool)> {
    let entries = app.games();
    entries
        .iter()
        .map(|entry| (entry.saved.history().letters(), entry.saved.attempt.is_helped()))
        .collect()
}

#[test]
fn enter_on_the_home_screen_starts_a_game_that_can_be_won() {
    TestApp::open(Route::Home)
        .keys("Enter")
        .shows("Prediction: you win by")
        .shows("seed")
        .shows("your move");
}

#[test]
fn the_player_takes_even_the_last_card() {
    let mut app = TestApp::play(&[1, 5, 2]);
    app.shows("You cannot win this row")
        .keys("Right")
        .shows("Prediction: AI wins by 2")
        .shows("your move");
    app.keys("Left").shows("AI wins 5 to 3").shows("You made par (-2)");
}

#[test]
fn the_end_screen_offers_the_same_deal_the_other_seat_and_a_new_deal() {
    let mut app = TestApp::play(&TRAP);
    app.keys("Left Left").shows("You win 101 to 6").lacks("Replay");
    app.keys("?").shows("Replay: cardrow play 1,2,100,4").keys("Esc");
    app.keys("r").shows("par +95 · move 1 of 4");
    app.keys("Left Left s").shows("par -95 · move 2 of 4");
    app.keys("Left Left ?").shows("1,2,100,4 --first ai").keys("Esc n").shows("normal · seed");
}

#[test]
fn a_click_takes_an_end_and_nothing_else() {
    let mut app = TestApp::play(&[11, 22, 33, 44, 55]);
    app.click("44").shows("Go ahead?").keys("n").shows("move 1 of 5").click("55").shows("You 55");
    app.click("undo").shows("move 1 of 5");
}

#[test]
fn a_mistake_is_told_in_one_sentence_until_it_is_taken_back() {
    let mut app = TestApp::play(&[1, 2, 100, 4, 3, 3]);
    app.keys("Right Right").shows("The 4 gave the win away, and the AI took the 100.");
    app.keys("u").lacks("gave");
}

#[test]
fn keys_pressed_in_the_ais_pause_take_nothing() {
    let mut app = paced(&ROW);
    app.keys("Left Left Right").wait(300).keys("Left").wait(5_000);
    assert_eq!(saved(&app)[0].0.len(), 2);
    assert!(app.is_idle());
}

#[test]
fn a_key_held_through_the_pause_takes_nothing_until_it_is_pressed_again() {
    let mut app = paced(&ROW);
    for _ in 0..40 {
        app.keys("Left").wait(40);
    }
    app.shows("move 3 of 13").wait(200).keys("Left").shows("move 4 of 13");
}

#[test]
fn a_key_never_waits_for_motion() {
    let mut app = paced(&ROW);
    app.keys("Left Space");
    assert!(!app.is_idle());
    app.keys("Left").shows("move 4 of 13");
}

#[test]
fn the_celebration_ends_and_leaves_the_game_idle() {
    let mut app = paced(&[7]);
    let at_first = app.keys("Left").wait(500).text();
    assert_ne!(app.wait(2_000).text(), at_first);
    assert!(app.is_idle());
}

#[test]
fn an_unbound_key_causes_no_frame() {
    let action = TestApp::play(&TRAP).send(Event::Key(Key::Char('x')));
    assert_eq!(action, Response::Nothing);
}

#[test]
fn keys_work_from_other_layouts_and_with_caps_lock() {
    let mut app = TestApp::play(&TRAP);
    app.keys("？")
        .keys(&"Down ".repeat(9))
        .shows("To select text")
        .keys("Esc ф")
        .shows("move 3 of 4");
    app.keys("Г").shows("move 1 of 4").keys("啊").shows("Unknown key 啊");
    TestApp::open(Route::Home).keys("８").shows("Your row").lacks("Puzzles");
}

#[test]
fn the_tutor_asks_once_and_can_be_silenced() {
    let mut app = TestApp::open(start(PRACTICE, &TRAP));
    app.shows("← ★ win by 95").shows("lose by 95 →");
    app.keys("Right").shows("Take it anyway?").keys("Esc").lacks("anyway").shows("move 1 of 4");
    app.keys("Right y").shows("move 3 of 4");
    app.keys("u o Right").shows("move 3 of 4");
}

#[test]
fn hints_undo_and_the_tables_each_mark_the_saved_game_as_helped() {
    for (keys, moves, assisted) in [
        ("", "LL", false),
        ("t n", "LL", false),
        ("t y", "LL", true),
        ("t t", "LL", true),
        ("f y", "LL", true),
        ("u", "", true),
        ("Tab y", "LL", true),
    ] {
        let mut app = TestApp::play(&TRAP);
        assert_eq!(saved(app.keys("Left").keys(keys)), [(moves.into(), assisted)], "{keys}");
    }
    assert_eq!(saved(TestApp::play(&TRAP).keys("Left Left Tab")), [("LLLL".into(), false)]);
}

#[test]
fn continue_picks_up_the_unfinished_game_in_its_own_file() {
    let mut app = TestApp::play(&TRAP);
    app.keys("Left Esc").shows("Your game: custom, 4 cards, at move 3");
    app.keys("0 Left").shows("You win 101 to 6");
    assert_eq!(saved(&app), [("LLLL".into(), false)]);
    app.keys("Esc").lacks("Continue");
}

#[test]
fn a_game_that_cannot_be_saved_says_so_goes_on_and_is_saved_once_it_can_be() {
    let mut app = TestApp::play(&TRAP);
    let blocker = app.folder.path().join("games");
    std::fs::write(&blocker, "").unwrap();
    app.keys("Left").shows("Not being saved");
    app.keys("Left").shows("You win 101 to 6").shows("Not being saved");
    std::fs::remove_file(blocker).unwrap();
    app.keys("x");
    assert_eq!(saved(&app), [("LLLL".into(), false)]);
    app.lacks("Not being saved");
}

#[test]
fn every_value_of_a_folded_row_can_be_read_whole_at_the_smallest_size() {
    let values: Vec<_> = (0..30).map(|index| index - Card::LIMIT).collect();
    let mut app = TestApp::play(&values);
    app.resize(40, 12);
    for value in &values[1..29] {
        app.keys("Down").shows(&value.to_string()).shows("-1000000000000").shows("-999999999971");
    }
    app.keys(&"Right ".repeat(15)).shows("You made par");
}

#[test]
fn watching_starts_by_itself_and_can_be_steered() {
    let mut app = TestApp::new(start(WATCH, &ROW), PACED);
    app.wait(3_100)
        .shows("move 3 of 13")
        .shows("Second took the 5 on the left. First left: 7 + gmap");
    app.keys("Space").wait(9_000).shows("paused").shows("move 3 of 13");
    app.keys("Right Right Left").shows("move 4 of 13").keys("End").shows("Second wins 32 to 25");
    app.keys("Home ++ Space").shows("0.6 s a move").wait(1_900).shows("move 4 of 13");
    assert_eq!(saved(&app), []);

    app.keys("Enter").shows("You 5 ◂ your move").keys("Left");
    assert_eq!(saved(&app), [("RLLL".into(), true)]);
}

#[test]
fn two_people_take_turns_and_undo_one_move_at_a_time() {
    let mut app = TestApp::open(start(Setup { opponent: Player::Human, ..PLAY }, &TRAP));
    app.keys("Right")
        .lacks("Prediction")
        .keys("p")
        .shows("Second wins by 95, assuming perfect play")
        .keys("Left u")
        .shows("move 2 of 4");
    app.keys("Right Right Left").shows("Second wins 101 to 6");
}

#[test]
fn a_review_names_the_turn_and_retrying_leaves_the_original_as_it_was() {
    let mut app = TestApp::play(&TRAP);
    app.keys("Right Left v")
        .shows("Par was +95. You gave away 192 and the AI 0, so the margin is -97.")
        .shows("turned at move 1");
    app.keys("n").shows("a blunder that cost 190").shows("★ win by 95").lacks("fold");
    app.keys("r").shows("Mistake 1 of 2").lacks("★").keys("Left Left").shows("Put right");
    app.keys("n")
        .shows("Mistake 2 of 2")
        .keys("Left")
        .shows("given away 2")
        .keys("n")
        .shows("Review");
    assert_eq!(saved(&app), [("RRLL".into(), false)]);
}

#[test]
fn repeating_a_mistake_is_not_putting_it_right_even_if_the_opponent_hands_it_back() {
    let setup = Setup { opponent: Player::Ai(Strategy::Greedy), ..PLAY };
    let mut app = TestApp::open(start(setup, &[6, 14, 16, 7, 7]));
    app.keys("Left Left Left v r Left Left Left")
        .shows("This try has given away")
        .lacks("Put right");
}

#[test]
fn moves_made_before_a_take_over_are_not_blamed_on_the_player_or_undone() {
    let setup = Setup { opponent: Player::Ai(Strategy::Greedy), ..WATCH };
    let mut app = TestApp::open(start(setup, &[1, 2, 100, 4, 3, 3, 9, 1]));
    app.keys("Home Right Right Right Right Enter").shows("You take over the first seat");
    app.keys("Left Esc 0 u u").shows("no move to take back").shows("move 5 of 8");
    app.keys("Left Left v Right").shows("First took the 1 on the left");
}

#[test]
fn a_game_that_was_only_looked_at_is_not_saved() {
    let mut app = TestApp::open(game(PLAY, &ROW, Seat::Second));
    assert_eq!(saved(app.shows("move 2 of 13").keys("t y")), []);
}

#[test]
fn no_card_is_taken_unseen_or_by_a_key_with_ctrl() {
    let mut app = TestApp::play(&TRAP);
    app.send(Event::Key(Key::Ctrl('d')));
    app.resize(30, 8).keys("Left").resize(80, 24).shows("move 1 of 4");
}

#[test]
fn history_reviews_a_finished_game_resumes_another_and_names_a_damaged_file() {
    let mut app = TestApp::play(&TRAP);
    app.keys("Left Left r Right");
    std::fs::write(app.folder.path().join("games/torn.json"), "{").unwrap();
    app.keys("Esc").shows("Skipped torn.json: damaged");
    app.keys("7").shows("Skipped torn.json: damaged").shows("custom 1 0 0 100% 1");
    app.keys("Enter")
        .shows("move 3 of 4")
        .keys("Esc Down Enter")
        .shows("Every move was a best one");
}

#[test]
fn the_new_game_screen_shows_errors_in_place_and_starts_once_they_are_mended() {
    let mut app = TestApp::open(Route::Home);
    app.keys("8 Right Down 12").shows("needs an odd row").keys("Enter").shows("try 13 cards");
    app.keys("Backspace 3 Down Right Right Down Right Down Down 7 Enter");
    app.shows("hard · seed 7").shows("move 2 of 13").shows("greedy");
}

#[test]
fn a_row_pasted_on_the_home_screen_is_read_as_any_other_input_is() {
    let mut app = TestApp::open(Route::Home);
    app.send(Event::Paste("1,2,3".into()));
    app.keys("Up").send(Event::Paste("Input: nums = [1,5,233,7]\rOutput: true".into()));
    app.shows("Read as 4 cards").keys("Enter").shows("Prediction: you win by 222");
}

#[test]
fn the_daily_deal_is_seeded_by_the_date() {
    TestApp::open(Route::Home).keys("4 Enter").shows("normal, daily · seed 20300102");
    TestApp::open(Route::Home)
        .keys("8 Up Up Up Up Up Right Enter")
        .shows("normal, daily · seed 20300102");
}

#[test]
fn the_help_lists_the_footers_keys_stops_the_clock_and_takes_no_card() {
    let mut app = paced(&ROW);
    app.keys("Left ?")
        .resize(80, 40)
        .shows("←/→ a/d h/l take the left or the right card")
        .shows("Tab show the AI's tables");
    assert!(app.is_idle());
    app.keys("Right Esc").shows("move 2 of 13");
}

#[test]
fn a_theme_chosen_in_the_game_is_painted_and_kept() {
    let mut app = TestApp::open(Route::Home);
    app.keys("c").shows("Theme: felt");
    assert_eq!(app.buffer[(0, 0)].bg, ratatui::style::Color::Indexed(22));
    assert_eq!(Profile(&app.store).settings().unwrap().theme.unwrap(), "felt");
}

#[test]
fn time_stands_still_while_a_screen_is_out_of_view() {
    let mut app = TestApp::new(start(WATCH, &ROW), PACED);
    app.wait(1_600).shows("move 2 of 13");
    assert!(app.resize(30, 8).wait(60_000).is_idle());
    app.resize(80, 24).wait(1_000).shows("move 2 of 13").wait(500).shows("move 3 of 13");
    app.keys("?").wait(60_000).keys("Esc").shows("move 3 of 13");

    app.clock.now += std::time::Duration::from_mins(1);
    app.send(Event::Continued);
    app.wait(1_000).shows("move 3 of 13");
}

#[test]
fn the_tables_fill_neither_behind_the_help_nor_behind_another_screen() {
    let mut app = TestApp::play(&TRAP);
    app.keys("Left Left Tab f ?").wait(60_000).keys("Esc").shows("fmap[0][0] =");
    app.keys("v").wait(60_000).keys("Esc").shows("fmap[0][0] =").wait(500).shows("fmap[0][1] =");
}
