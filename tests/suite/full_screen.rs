//! Whole games through the real binary, on terminals of every kind.

use crate::support::command::{Home, spaced};
use crate::support::terminal::{LEFT, RIGHT, Terminal};

/// How every frame ends: the cursor is hidden.
const FRAME_END: &str = "\x1b[?25l";

fn frames(terminal: &Terminal) -> usize {
    String::from_utf8_lossy(&terminal.output).matches(FRAME_END).count()
}

fn cells(terminal: &Terminal) -> impl Iterator<Item = &vt100::Cell> {
    (0..24)
        .flat_map(move |row| (0..80).filter_map(move |column| terminal.screen().cell(row, column)))
}

#[test]
fn a_whole_game_is_won_at_the_usual_pace_and_reviewed() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "play 4,7,2,9,5,2");
    terminal.shows("Prediction: you win by 7");
    for (key, number) in [(RIGHT, 1), ("h", 3), ("a", 5)] {
        terminal.shows(&format!("move {number} of 6")).shows("your move").press(key);
    }
    terminal.shows("You win 18 to 11").press("v").shows("Every move was a best one");
}

#[test]
fn the_home_screen_starts_a_game_on_enter() {
    Terminal::run(&Home::new(), "--level easy").shows("New here?").press("\r").shows("easy · seed");
}

#[test]
fn a_watched_game_plays_itself_out() {
    Terminal::run(&Home::new(), "watch 4,1,2,10 --opponent greedy --pace 1")
        .shows("First wins 12 to 5");
}

#[test]
fn five_thousand_cards_are_playable_in_the_smallest_window() {
    let home = Home::new();
    home.write("row", spaced((1..=5_000).map(|place| 1_000_000_000_000 - place)));
    let mut terminal = Terminal::run(&home, "play --file row --pace 0");
    terminal.shows("move 1 of 5000").resize(39, 12).shows("Too small");
    terminal.resize(40, 12).shows("4998").press(LEFT).shows("You 999999999999").shows("4996");
}

#[test]
fn a_piped_row_is_played_with_keys_from_the_terminal() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, "echo -5 3 8 | \"$0\" play --file - --pace 0");
    terminal.shows("your move").press(RIGHT).shows("move 3 of 3").press(LEFT).shows("Draw, 3 each");
}

#[test]
fn a_click_takes_a_card_and_a_paste_takes_none() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "play 1,2,100,4 --pace 0");
    terminal.shows("your move").press("\x1b[200~adad\x1b[201~\x1b[<0;52;9M\x1b[<0;52;9m");
    terminal.shows("move 3 of 4").press("q").exit();
    assert_eq!(home.saved_moves(), ["RR"]);
}

#[test]
fn mouse_motion_saving_and_waiting_draw_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "play 1,2,100,4 --pace 0");
    terminal.shows("your move").press(LEFT).until(|_| home.saved_moves() == ["LL"]);
    terminal.press(&"\x1b[<35;10;10M".repeat(50)).press("xq").exit();
    assert_eq!(frames(&terminal), 2);
}

#[test]
fn no_mouse_captures_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "play --no-mouse");
    terminal.shows("Prediction").press("q").exit();
    assert!(!terminal.wrote("\x1b[?1000") && !terminal.wrote("\x1b[?1006"));
}

#[test]
fn ascii_is_written_on_request_and_in_a_locale_that_is_not_utf_8() {
    for script in ["exec \"$0\" practice --ascii", "LC_ALL=C exec \"$0\" practice"] {
        let home = Home::new();
        let mut terminal = Terminal::shell(&home, script);
        terminal
            .shows("Prediction")
            .press("\t")
            .shows("fmap")
            .press("?")
            .shows("Help")
            .press("q")
            .exit();
        assert!(terminal.output.is_ascii());
    }
}

#[test]
fn the_default_theme_paints_cards_on_the_terminals_background_in_the_colours_that_it_has() {
    for (term, has_many) in [("xterm", false), ("xterm-256color", true)] {
        let home = Home::new();
        let mut terminal = Terminal::shell(
            &home,
            &format!("COLORTERM= TERM={term} exec \"$0\" practice 1,2,100,4"),
        );
        terminal.shows("q quit");
        let background =
            |text| cells(&terminal).find(|cell| cell.contents() == text).unwrap().bgcolor();
        assert_eq!(background("q"), vt100::Color::Default);
        assert_ne!(background("╭"), vt100::Color::Default);
        let mut colours = cells(&terminal).flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]);
        assert_eq!(colours.any(|colour| matches!(colour, vt100::Color::Idx(16..))), has_many);
    }
}

#[test]
fn no_color_sets_no_colour_and_keeps_the_selection_visible() {
    let home = Home::new();
    home.write("settings.toml", "theme = 'felt'");
    let mut terminal = Terminal::shell(&home, "NO_COLOR=1 exec \"$0\"");
    terminal.shows("▸ 1  Play").shows("q quit");
    assert!(!terminal.wrote("38;") && !terminal.wrote("48;"));
    assert!(cells(&terminal).any(|cell| cell.inverse() && cell.contents() == "P"));
}

#[test]
fn settings_are_the_defaults_and_flags_win_over_them() {
    let home = Home::new();
    home.write("settings.toml", "level = 'hard'\ntheme = 'sea'\nmouse = false\nascii = true\n");
    home.write("themes/sea.toml", "base = 'white on 17'");
    let background = |terminal: &Terminal| terminal.screen().cell(0, 0).unwrap().bgcolor();

    let mut terminal = Terminal::run(&home, "play");
    terminal.shows("hard - seed");
    assert_eq!(
        (background(&terminal), terminal.wrote("\x1b[?1000h")),
        (vt100::Color::Idx(17), false)
    );

    let mut terminal = Terminal::run(&home, "play --level easy --theme default --mouse --no-ascii");
    terminal.shows("easy · seed");
    assert_eq!(
        (background(&terminal), terminal.wrote("\x1b[?1000h")),
        (vt100::Color::Default, true)
    );
}

#[test]
fn a_person_at_a_plain_game_is_asked_before_help() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "play --plain 1,2,100,4");
    terminal
        .shows("Your move")
        .press("hint\n")
        .shows("Go ahead? (yes or no)")
        .press("no\nl\nq\n")
        .exit();
    assert_eq!(home.json("history", "")["assisted"], false);
}

#[test]
fn a_dumb_terminal_gets_the_plain_game() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, "TERM=dumb exec \"$0\" play 7");
    assert!(terminal.shows("Your move").press("left\n").shows("You win 7 to 0").exit().success());
    assert!(!terminal.wrote("\x1b"));
}
