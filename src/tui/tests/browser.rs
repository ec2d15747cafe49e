//! What the screens do differently in a browser, and its links.

use super::test_app::{INSTANT, PLAY, TRAP, TestApp, game};
use crate::ai::Seed;
use crate::game::Seat;
use crate::link;
use crate::messages::Message;
use crate::tui::{Event, Key, Platform, Response, Route};

fn in_browser(start: Route) -> TestApp {
    TestApp::on(Platform::Browser("page.html".into()), start, INSTANT)
}

fn route(fragment: &str) -> Result<Route, Message> {
    link::route(fragment, Seed(5), jiff::civil::date(2030, 1, 2))
}

#[test]
fn nothing_offers_to_quit_or_shows_a_command() {
    let mut app = in_browser(game(PLAY, &TRAP, Seat::First));
    app.shows("Esc back").lacks("quit").resize(80, 60).keys("?").lacks("quit").lacks("--");
    app.shows("Replay: page.html#row=1,2,100,4").lacks("cardrow play");
    assert_eq!(app.keys("Esc").send(Event::Key(Key::Char('q'))), Response::Nothing);
}

#[test]
fn a_key_can_be_pressed_from_its_line_in_the_help() {
    let mut app = in_browser(game(PLAY, &TRAP, Seat::First));
    app.resize(42, 70).keys("Left").click("help").click("take back").shows("You 0");
}

#[test]
fn the_shared_lines_end_with_a_link_to_their_day() {
    let mut app = in_browser(route("mode=daily&date=2030-01-01").unwrap());
    let copied = app.keys("Enter").keys(&"Left ".repeat(6)).keys("y").copied().unwrap();
    assert!(copied.ends_with("\npage.html#mode=daily&date=2030-01-01"), "{copied}");
}

#[test]
fn a_run_is_shared_with_the_link_to_its_rows() {
    let mut app = in_browser(route("mode=gauntlet&seed=7").unwrap());
    let copied = app.keys("x y Enter Enter y").copied().unwrap();
    assert!(copied.ends_with("\npage.html#mode=gauntlet&seed=7"), "{copied}");
}

#[test]
fn a_game_gives_back_the_link_that_opened_it() {
    for fragment in [
        "row=1,-2,100,4&first=ai",
        "level=hard&seed=7",
        "mode=watch&level=hard&seed=7&opponent=greedy,perfect",
        "mode=practice&ring&level=normal&seed=5",
        "take=any&level=random&cards=5&values=-9..9&seed=1",
    ] {
        let mut app = in_browser(route(fragment).unwrap());
        app.resize(80, 60).keys("?");
        let text = app.text().replace([' ', '\n', '│'], "");
        assert!(text.contains(&format!("page.html#{fragment}")), "{}", app.text());
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    for (fragment, cause) in [
        ("level=tough", "level: expected one of easy"),
        ("colour=red", "colour: expected one of"),
        ("row=1,x", "row: "),
        ("row=1,2&level=hard", "level: it does not go"),
        ("seed=1&seed=2", "seed: it does not go"),
        ("level=hard&cards=12", "try 13 cards"),
        ("mode=daily&date=2030-01-03", "up to today"),
        ("mode=watch&opponent=human", "opponent: "),
        ("%1B%5B2J=1", "[2J"),
    ] {
        let message = route(fragment).unwrap_err().to_string();
        assert!(message.contains(cause) && !message.contains('\x1b'), "{fragment}: {message}");
    }
}

#[test]
fn a_row_that_is_too_long_is_refused_with_the_limit() {
    let mut app = in_browser(Route::Home);
    app.send(Event::Paste("1 ".repeat(2_001)));
    app.keys("Enter").shows("up to 2000").lacks("Prediction");
}
