//! However the game ends or is interrupted, the terminal comes back and no move is lost.

use rustix::process::Signal;

use crate::support::command::Home;
use crate::support::terminal::{LEFT, RIGHT, Terminal, eventually};

const GAME: &str = "play 1,2,100,4 --pace 0";

fn under_way(home: &Home) -> Terminal {
    let mut terminal = Terminal::run(home, GAME);
    terminal.shows("your move").press(LEFT).shows("move 3 of 4");
    assert!(!terminal.is_restored());
    terminal
}

#[test]
fn q_and_ctrl_c_quit_with_the_game_saved_and_the_terminal_restored() {
    for key in ["q", "\x03"] {
        let home = Home::new();
        let mut terminal = under_way(&home);
        assert!(terminal.press(key).exit().success() && terminal.is_restored());
        assert_eq!(home.saved_moves(), ["LL"]);
    }
}

#[test]
fn a_signal_restores_the_terminal_and_then_ends_the_process() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let home = Home::new();
        let mut terminal = under_way(&home);
        terminal.process.signal(signal);
        assert!(terminal.exit().signal().is_some() && terminal.is_restored(), "{signal:?}");
        assert_eq!(home.saved_moves(), ["LL"]);
    }
}

#[test]
fn the_process_ends_when_its_terminal_closes() {
    let home = Home::new();
    under_way(&home).close().exit();
    assert_eq!(home.saved_moves(), ["LL"]);
}

#[test]
fn it_ends_even_when_no_hang_up_signal_reaches_it() {
    let home = Home::new();
    // Only a session's leader is sent the signal, and this one outlasts the game.
    let mut terminal =
        Terminal::shell(&home, &format!("trap : HUP; \"$0\" {GAME}; echo $? > status"));
    terminal.shows("your move");
    terminal.close().exit();
    let status = std::fs::read_to_string(home.path().join("status")).unwrap();
    assert!(["0", "1"].contains(&status.trim()), "{status}");
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_redraws() {
    let script = format!("set -m; \"$0\" {GAME}; echo back at the prompt; read line; fg");
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, &script);
    terminal.shows("your move").press(LEFT).shows("move 3 of 4");
    assert!(terminal.press("\x1a").shows("back at the prompt").is_restored());
    terminal.press("\n").shows("move 3 of 4").press(LEFT).shows("You win 101 to 6");
    assert!(terminal.press("q").exit().success() && terminal.is_restored());
}

#[test]
fn a_game_survives_kill_9() {
    let home = Home::new();
    let mut terminal = under_way(&home);
    assert!(eventually(|| home.saved_moves() == ["LL"]));
    terminal.process.signal(Signal::KILL);
    terminal.exit();
    let mut resumed = Terminal::run(&home, "resume --pace 0");
    resumed.shows("move 3 of 4").press(LEFT).shows("You win 101 to 6").press("q").exit();
    assert_eq!(home.saved_moves(), ["LLLL"]);
}

#[test]
fn two_copies_that_resume_one_game_both_keep_theirs() {
    let home = Home::new();
    under_way(&home).press("q").exit();
    let mut copies = [(); 2].map(|()| Terminal::run(&home, "resume --pace 0"));
    for copy in &mut copies {
        copy.shows("move 3 of 4");
    }
    for (copy, key) in copies.iter_mut().zip([LEFT, RIGHT]) {
        copy.press(key).shows("new deal").press("q").exit();
    }
    assert_eq!(home.saved_moves(), ["LLRL", "LLLL"]);
}

#[test]
fn an_unsaved_game_is_mentioned_on_the_screen_and_again_on_leaving() {
    let home = Home::new();
    home.write("games", "in the way");
    let mut terminal = under_way(&home);
    assert!(terminal.shows("Not being saved").press("q").exit().success());
    terminal.shows("cardrow: not saved: ");
}

#[test]
fn a_bad_row_is_refused_before_the_screen_changes() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "play 1,2,x");
    assert_eq!(terminal.exit().exit_code(), 2);
    assert!(terminal.wrote("`x` is not a number") && !terminal.wrote("\x1b"));
}
