//! Every screen: as a snapshot, at every size, in ASCII, and under any keys.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::gauntlet::{GAUNTLET, ROUND_ONE};
use super::test_app::{INSTANT, PACED, PLAY, PRACTICE, ROW, TRAP, TestApp, WATCH, game};
use crate::ai::{Player, Seed, Strategy};
use crate::deal::{Deal, DealSpec, Level};
use crate::game::{Card, Limit, Points, Rules, Seat};
use crate::messages::Language;
use crate::named::Named;
use crate::state::{GameState, RushKind, Setup};
use crate::state::{Glyphs, Preferences};
use crate::tui::Event;
use crate::tui::Route;

fn practice(values: &[Points], seat: Seat) -> Route {
    game(PRACTICE, values, seat)
}

fn dealt(level: Level) -> Route {
    Route::Game(PLAY, Deal::new(level, Seed(5)).unwrap(), Seed(5))
}

/// The deal of the design's own pictures. Its left end loses.
pub(super) fn first_loss() -> Route {
    Route::Game(PLAY, Deal::new(Level::Normal, Seed(384_670)).unwrap(), Seed(0))
}

fn under(rules: Rules, setup: Setup) -> Route {
    let spec = DealSpec { rules, ..DealSpec::new(Level::Normal, Seed(3)) };
    Route::Game(setup, Deal::from_spec(spec).unwrap(), Seed(3))
}

fn watched() -> Route {
    game(Setup { opponent: Player::Ai(Strategy::Greedy), ..WATCH }, &ROW, Seat::First)
}

fn long_row() -> Vec<Points> {
    (0..300).map(|index| index * 7 % 13 + 1).collect()
}

fn huge_cards() -> Vec<Points> {
    (0..9).map(|index| (Card::LIMIT - index) * if index % 4 == 0 { -1 } else { 1 }).collect()
}

/// Each screen's name, how it is opened, and the keys that lead to it.
fn tour() -> Vec<(&'static str, Route, &'static str)> {
    let game = |values: &[Points]| game(PLAY, values, Seat::First);
    let lost = || Route::Review(GameState::example(&ROW, Seat::Second).after("RLLRRLRLLLRRL"));
    vec![
        ("home", Route::Home, ""),
        ("new_game", Route::Home, "8"),
        ("new_game_fault", Route::Home, "8 Up Up Up 1,2,x"),
        ("play", dealt(Level::Normal), "Left Left"),
        ("mistake", first_loss(), "Left"),
        ("why", first_loss(), "Left w"),
        ("why_stepped", first_loss(), "Left w Left Left Left Left Left Left"),
        ("why_method", first_loss(), "Left w f"),
        ("why_long_row", game(&long_row()), "Left Left Left Left w y"),
        ("why_ring", under(Rules::Ring, PLAY), "Right Enter w"),
        ("why_ring_method", under(Rules::Ring, PLAY), "Right Enter w f"),
        ("why_take", under(Rules::take(Limit::THREE), PLAY), "2 Left w"),
        ("why_take_method", under(Rules::take(Limit::THREE), PLAY), "2 Left w f"),
        ("nudge", first_loss(), "t y"),
        ("leaving", first_loss(), "Left n"),
        ("help", dealt(Level::Normal), "?"),
        ("practice", practice(&ROW, Seat::Second), "Left"),
        ("tutor", practice(&TRAP, Seat::First), "Right"),
        (
            "folds_expert",
            Route::Game(PRACTICE, Deal::new(Level::Expert, Seed(3)).unwrap(), Seed(3)),
            "tttt",
        ),
        ("folds_long_row", practice(&long_row(), Seat::First), "tttt"),
        ("folds_long_row_cursor", practice(&long_row(), Seat::First), "f Space Space Right Enter"),
        ("folding", practice(&ROW, Seat::Second), "f Enter Right Right Enter"),
        ("help_question", dealt(Level::Normal), "t"),
        ("no_prediction", dealt(Level::Normal), "p Left Left"),
        ("puzzle_missed", Route::Puzzle(None, Some(Seed(7))), "Right"),
        ("lesson_fold", Route::Lesson(4), "Right Enter"),
        ("ring", under(Rules::Ring, PRACTICE), "Right Right"),
        ("ring_opened", under(Rules::Ring, PRACTICE), "Enter"),
        (
            "ring_long",
            Route::Game(
                PRACTICE,
                Deal { rules: Rules::Ring, ..Deal::example(&long_row(), Seat::First) },
                Seed(0),
            ),
            "Left",
        ),
        ("take", under(Rules::take(Limit::THREE), PRACTICE), "Up"),
        ("take_mistake", under(Rules::take(Limit::THREE), PLAY), "2 Left"),
        ("take_tables", under(Rules::take(Limit::TWO), PRACTICE), "Tab"),
        ("take_watch", under(Rules::take(Limit::ANY), WATCH), "Home Right"),
        ("one_card", game(&[7]), ""),
        ("long_row", game(&long_row()), "Left Right"),
        ("long_row_scrolled", game(&long_row()), "PgDn Down"),
        ("huge_cards", practice(&huge_cards(), Seat::First), ""),
        ("won", game(&TRAP), "Left Left"),
        ("lost", dealt(Level::Easy), "Left Left Left Left"),
        ("watch", watched(), "Home Right Right Right"),
        ("tables", dealt(Level::Normal), "Left Tab y"),
        ("tables_filling", game(&TRAP), "Tab y ]]"),
        ("tables_margin", game(&ROW), "Left Tab y mm Down Left"),
        ("tables_long", game(&long_row()), "Tab y PgUp"),
        ("tables_huge", game(&huge_cards()), "Tab y"),
        ("review", lost(), ""),
        ("review_mistake", lost(), "n"),
        ("history_empty", Route::History, ""),
        ("lessons", Route::LessonList, ""),
        ("lesson_places", Route::Lesson(2), "2"),
        ("lesson_fill", Route::Lesson(6), "PgDn PgDn PgDn 9 Enter 3 Enter"),
        ("lesson_calls", Route::Lesson(7), "PgDn PgDn"),
        ("daily", Route::Daily(None), "1 Left Left Left Left Left Left Esc"),
        ("daily_end", Route::Daily(None), "1 Left Left Left Left Left Left"),
        (
            "home_returning",
            Route::Daily(None),
            "1 Left Left Left Left Left Left n Left Esc Esc Right",
        ),
        ("rush", Route::Rush(RushKind::Timed, Some(Seed(1))), "Left 1"),
        (
            "rush_over",
            Route::Rush(RushKind::Untimed, Some(Seed(1))),
            "Left 99 Enter Left 99 Enter Left 99 Enter",
        ),
        ("puzzle", Route::Puzzle(None, Some(Seed(1))), ""),
        ("gauntlet", GAUNTLET, ""),
        ("gauntlet_preview", GAUNTLET, "Up Right Right"),
        ("gauntlet_folded", GAUNTLET, "Left f Space Space"),
        ("gauntlet_missed", GAUNTLET, "Right Right Enter"),
        ("gauntlet_turned", GAUNTLET, "Right Enter"),
        ("gauntlet_blunder", GAUNTLET, "Right Enter Right"),
        ("gauntlet_won", GAUNTLET, ROUND_ONE),
        ("gauntlet_answers", GAUNTLET, "Right Enter Left Left Left Enter f"),
        ("gauntlet_over", GAUNTLET, "Left Enter Right Right Enter Left Enter"),
        ("gauntlet_result", GAUNTLET, "Right Enter Left Left Left Enter Enter x y Enter Enter"),
    ]
}

fn visit(preferences: Preferences) -> impl Iterator<Item = (&'static str, TestApp)> {
    tour().into_iter().map(move |(name, route, keys)| {
        let mut app = TestApp::new(route, preferences);
        app.keys(keys);
        (name, app)
    })
}

/// A history of a few games, under ids that do not change from run to run.
fn history() -> TestApp {
    let mut app = TestApp::play(&TRAP);
    app.keys("Left Left r Right Left r Left Right r t y Left Left n Left");
    for (entry, number) in app.games().iter().zip(1..) {
        std::fs::rename(&entry.path, entry.path.with_file_name(format!("game-{number}.json")))
            .unwrap();
    }
    app.keys("Esc 7");
    app
}

fn snapshot_each_screen(suffix: &str) {
    for (name, mut app) in visit(INSTANT).chain([("history", history())]) {
        let [usual, small] =
            [(80, 24), (40, 12)].map(|(width, height)| app.resize(width, height).text());
        let both = format!("{usual}\n{}\n{small}", "=".repeat(80));
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("{name}{suffix}"), both);
        });
    }
}

#[test]
fn each_screen_looks_as_it_should() {
    snapshot_each_screen("");
}

#[test]
fn each_screen_looks_as_it_should_in_chinese() {
    Language::from_name("zh").unwrap().select();
    snapshot_each_screen(".zh");
}

/// Only a lesson has more to say.
#[test]
fn no_board_has_more_than_two_lines_of_text_or_six_keys_in_its_footer() {
    for &language in Language::ALL {
        language.select();
        for (name, mut app) in visit(INSTANT) {
            for (width, height) in [(40, 12), (80, 24), (110, 48)] {
                app.resize(width, height);
                let lines = app.lines_under_the_prediction().unwrap_or(0);
                // In a review, the graph stands there too.
                let may_say_more = name.starts_with("lesson") || name.starts_with("review");
                assert!(
                    lines <= 2 || may_say_more || name == "huge_cards",
                    "{name}:\n{}",
                    app.text()
                );
                assert!(app.footer_entries() <= 6, "{name}:\n{}", app.text());
            }
        }
    }
}

/// At the smallest size, and under the tables, notes may be left to the help.
#[test]
fn every_screen_fits_in_every_language() {
    for &language in Language::ALL {
        language.select();
        for (name, mut app) in visit(INSTANT).chain([("history", history())]) {
            assert!(
                app.resize(80, 24).shows_every_note() || name.contains("tables"),
                "{name}:\n{}",
                app.text()
            );
            assert_eq!(app.cut_text(), [""; 0], "{name}:\n{}", app.text());
            app.resize(40, 12);
            assert_eq!(app.cut_text(), [""; 0], "{name}:\n{}", app.text());
        }
    }
}

#[test]
fn a_long_toast_is_shortened_or_wrapped_in_the_smallest_window() {
    let mut first = TestApp::play(&TRAP);
    first.keys("Left");
    let mut second = first.second_window(game(PLAY, &TRAP, Seat::First));
    second.resize(40, 12).shows("Your unfinished game no longer counts");

    let mut finished = TestApp::play(&TRAP);
    finished.resize(40, 12).keys("Left Left u");
    finished.shows("The finished game stays").shows("what follows does not count");
    finished.shows("100").shows("Prediction");
}

#[test]
fn a_large_window_has_large_cards_or_the_ai_at_work() {
    for (name, route, keys, (width, height)) in [
        ("large", dealt(Level::Hard), "Left", (200, 55)),
        ("large_tables", dealt(Level::Easy), "Left Tab y", (160, 48)),
        ("large_watch", watched(), "Home Right Right Right Right Right", (120, 36)),
    ] {
        let text = TestApp::open(route).keys(keys).resize(width, height).text();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, text);
        });
    }
}

#[test]
fn every_screen_draws_at_any_size_or_says_that_it_cannot() {
    // Each width and height at which some layout changes, with the least and a usual value of the other.
    let widths = [0, 1, 39, 41, 47, 59, 60, 69, 70, 76, 119, 120, 161];
    let heights = [0, 1, 11, 13, 14, 17, 18, 22, 35, 36, 49];
    let by_width = widths.into_iter().flat_map(|width| [(width, 12), (width, 36)]);
    let sizes =
        by_width.chain(heights.into_iter().flat_map(|height| [(40, height), (120, height)]));
    for (name, mut app) in visit(INSTANT).chain([("history", history())]) {
        for (width, height) in sizes.clone().chain([(300, 90)]) {
            app.resize(width, height);
            let too_small = width < 40 || height < 12;
            assert!(
                width < 39 || height == 0 || app.says("Too small") == too_small,
                "{name} at {width}x{height}"
            );
        }
    }
}

#[test]
fn ascii_has_a_stand_in_for_every_glyph() {
    let preferences = Preferences { glyphs: Glyphs::Ascii, ..INSTANT };
    for ((name, mut ascii), (_, mut unicode)) in visit(preferences).zip(visit(INSTANT)) {
        for (width, height) in [(80, 24), (160, 48)] {
            let [ascii, unicode] =
                [&mut ascii, &mut unicode].map(|app| app.resize(width, height).text());
            assert!(ascii.is_ascii(), "{name}");
            assert_eq!(
                ascii.matches('?').count(),
                unicode.matches('?').count(),
                "{name}:\n{ascii}"
            );
        }
    }
}

const KEYS: [&str; 39] = [
    "Left",
    "Right",
    "Left",
    "Right",
    "Up",
    "Down",
    "Home",
    "End",
    "PgUp",
    "PgDn",
    "Enter",
    "Enter",
    "Esc",
    "Tab",
    "Space",
    "Backspace",
    "a",
    "d",
    "u",
    "t",
    "o",
    "y",
    "n",
    "p",
    "r",
    "s",
    "v",
    "m",
    "f",
    "[",
    "]",
    "+",
    "-",
    "?",
    "2",
    "5",
    "3",
    "0",
    "w",
];

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(877), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_run_of_keys_clicks_and_sizes_loses_the_way_to_the_help(
        start in any::<prop::sample::Index>(),
        (width, height) in (40..170_u16, 12..50_u16),
        steps in prop::collection::vec((prop::sample::select(&KEYS[..]), any::<(u8, u8)>(), 0..400_u64), 40),
    ) {
        let mut tour = tour();
        let (_, route, keys) = tour.swap_remove(start.index(tour.len()));
        let mut app = TestApp::new(route, PACED);
        app.keys(keys).resize(width, height);
        for (key, (x, y), pause) in steps {
            app.keys(key).wait(pause);
            app.send(Event::Click((u16::from(x) % width, u16::from(y) % (4 * height)).into()));
            // A click on the home screen's footer can change the language.
            let ways = ["? help", "Esc close", "? 帮助", "Esc 关闭"];
            prop_assert!(ways.iter().any(|way| app.says(way)), "{}", app.text());
        }
    }
}
