//! Terminals and systems that are less obliging than the usual ones.

use std::fs;

use rustix::process::Signal;

use crate::support::command::{CARDROW, Home, spaced};
use crate::support::terminal::{LEFT, Terminal};

const GAME: &str = "play 1,2,100,4 --pace 0";

#[test]
fn a_paste_that_arrives_as_keystrokes_is_read_whole() {
    let long_row = spaced((0..600).map(|place| 100 + place));
    for (text, count) in [("nums = [1,5,233,7]", 4), ("4\r1 2 100 4", 4), (&long_row, 600)] {
        let home = Home::new();
        Terminal::run(&home, "").shows("Play").press(text).shows(&format!("Read as {count} cards"));
    }
}

#[test]
fn only_the_mouse_reports_that_are_used_are_asked_for() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, GAME);
    let mode = terminal.shows("your move").screen().mouse_protocol_mode();
    assert_eq!(mode, vt100::MouseProtocolMode::PressRelease);
}

#[test]
fn a_terminal_that_draws_borders_wide_gets_ascii() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, GAME);
    assert!(terminal.shows("╭").wrote("─\x1b[6n"));
    assert!(terminal.press("\x1b[2;3R").shows("Using ASCII").screen().contents().is_ascii());
    assert!(!Terminal::run(&home, "--no-ascii").shows("╭").wrote("\x1b[6n"));
}

#[test]
fn a_vt100_gets_no_glyph_colour_or_mouse() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, &format!("TERM=vt100 exec \"$0\" {GAME}"));
    terminal.shows("your move").press("q").exit();
    assert!(terminal.output.is_ascii() && !terminal.wrote("38;5") && !terminal.wrote("?1000h"));
}

#[test]
fn a_row_can_be_piped_to_a_game_on_the_terminal() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, "echo 1 2 100 4 | \"$0\" play --file - --pace 0");
    terminal.shows("your move").press(LEFT).shows("move 3 of 4");
}

#[test]
fn a_terminal_that_cannot_be_read_is_an_error() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, &format!("{GAME} 0>/dev/tty"));
    assert_eq!(terminal.exit().exit_code(), 1);
    assert!(terminal.shows("cannot use the terminal").is_restored());
}

#[test]
fn a_stop_signal_from_outside_restores_the_terminal() {
    let home = Home::new();
    let job = format!("sh -c 'echo $$ > pid; exec \"$0\" {GAME}' \"$0\"");
    let mut terminal = Terminal::shell(&home, &format!("set -m; {job}; echo prompt; read x; fg"));
    terminal.shows("your move");
    let pid = fs::read_to_string(home.path().join("pid")).unwrap().trim().parse().unwrap();
    rustix::process::kill_process(rustix::process::Pid::from_raw(pid).unwrap(), Signal::TSTP)
        .unwrap();
    assert!(terminal.shows("prompt").is_restored());
    terminal.press("\n").shows("your move").press(LEFT).shows("move 3 of 4");
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_continue_the_game() {
    let home = Home::new();
    Terminal::run(&home, GAME).shows("your move").press("\x1a").press(LEFT).shows("move 3 of 4");
}

#[test]
fn a_lock_that_is_a_link_or_a_pipe_harms_nothing() {
    for plant in ["ln -s ../precious games/.lock", "mkfifo games/.lock"] {
        let home = Home::new();
        let precious = home.write("precious", "keep");
        home.command("sh").args(["-c", &format!("mkdir games && {plant}")]).assert().success();
        home.printed("play --plain 1,2,100,4", "left\n");
        assert_eq!(home.saved_moves(), ["LL"]);
        assert_eq!(fs::read_to_string(precious).unwrap(), "keep");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_lack_of_memory_is_a_message_and_leaves_the_terminal_as_it_was() {
    let home = Home::new();
    let script = "ulimit -v 180000; exec \"$0\" play --level random --cards 5000";
    let mut terminal = Terminal::shell(&home, script);
    assert_eq!(terminal.exit().exit_code(), 1);
    assert!(terminal.shows("not enough memory").is_restored());

    // `ulimit -d` leaves out the program's own code, whose size depends on how it was built.
    for (input, args) in [
        ("seq 5000", "solve --tables"),
        ("seq 5000", "solve --method table"),
        ("seq 2000", "solve --method memo"),
        ("seq 5000", "watch --plain --file -"),
        ("seq 3000000", "solve"),
        ("seq 3000000", "solve --moves"),
        ("yes 1 | head -n 5000000", "dp jump"),
        ("echo 5000000", "dp change --aim 10000000"),
    ] {
        let script = format!("{input} | (ulimit -d 8000; exec \"$0\" {args})");
        let output = home.command("sh").args(["-c", &script, CARDROW]).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{args}: {message}");
        assert!(message.contains("not enough memory"), "{args}: {message}");
    }
}

#[test]
fn bash_completes_themes_and_saved_files_but_no_files_for_a_number() {
    let home = Home::new();
    home.write("gift.json", "");
    let offered = |words: &str, last: &str| {
        let script = format!(
            "eval \"$(\"$0\" completions bash)\"; COMP_WORDS=(cardrow {words} ''); \
             COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _cardrow cardrow '' {last}; echo ${{COMPREPLY[*]}}"
        );
        let output = home.command("bash").args(["-c", &script, CARDROW]).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(offered("play --theme", "--theme"), "default felt high-contrast monochrome\n");
    assert_eq!(offered("play --seed", "--seed"), "\n");
    assert_eq!(offered("review", "review"), "gift.json\n");
}
