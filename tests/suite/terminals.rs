//! Terminals and systems that are less obliging than the usual ones.

use std::fs;

use rustix::process::Signal;

use crate::support::command::{CARDROW, Home, spaced};
use crate::support::terminal::{LEFT, NARROW_BORDERS, Terminal, eventually};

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
    let mut terminal = Terminal::run(&home, GAME).without_answers();
    assert!(terminal.shows("╭").wrote("─\x1b[6n"));
    assert!(terminal.press("\x1b[2;3R").shows("Using ASCII").screen().contents().is_ascii());
    assert!(!Terminal::run(&home, "--no-ascii").shows("╭").wrote("\x1b[6n"));
}

#[test]
fn the_answer_to_the_width_question_is_not_left_for_the_shell() {
    let home = Home::new();
    let script = format!("\"$0\" {GAME}; echo prompt; read line; echo \"read [$line]\"");
    let mut terminal = Terminal::shell(&home, &script).without_answers();
    // The keys are typed ahead, and the game has saved and left its loop before the answer comes.
    terminal.until(|terminal| terminal.wrote("\x1b[6n")).press(&format!("{LEFT}q"));
    assert!(eventually(|| home.path().join("games").exists()));
    terminal.press(NARROW_BORDERS).shows("prompt").press("ls\n").shows("read [ls]");
}

#[test]
fn a_terminal_that_never_answers_does_not_stop_the_game_from_quitting() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, GAME).without_answers();
    assert!(terminal.shows("your move").press("q").exit().success() && terminal.is_restored());
}

#[test]
fn odd_keys_neither_leave_the_game_nor_swallow_the_next_key() {
    let home = Home::new();
    // Alt-Left, Alt-] and rxvt's Shift-Home.
    for odd in ["\x1b\x1b[D", "\x1b]", "\x1b[7$"] {
        Terminal::run(&home, GAME).shows("your move").press(odd).press("a").shows("move 3 of 4");
    }
    // Left with Num Lock, and then Ctrl-C, in kitty's protocol.
    let mut terminal = Terminal::run(&home, GAME);
    terminal.shows("your move").press("\x1b[1;129D").shows("move 3 of 4");
    assert!(terminal.press("\x1b[99;5u").exit().success());
}

#[test]
fn a_terminal_with_no_second_screen_is_left_empty() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, GAME);
    terminal.shows("your move").press("q").exit();
    let output = String::from_utf8_lossy(&terminal.output);
    let mut one_screen = vt100::Parser::default();
    one_screen.process(output.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    assert_eq!(one_screen.screen().contents().trim(), "");
    assert_eq!(one_screen.screen().cursor_position(), (0, 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_that_was_left_non_blocking_is_waited_for() {
    let home = Home::new();
    let after_dd = |command: &str| {
        Terminal::shell(&home, &format!("dd iflag=nonblock count=0 2>/dev/null; {command}"))
    };
    let mut plain = after_dd("exec \"$0\" play --plain 1,2,100,4");
    plain.shows("left 1 or right 4?").press("left\n").shows("left 100 or right 4?");

    // Each of these writes far more than a terminal can hold.
    assert!(after_dd("seq 150 | \"$0\" solve --tables").exit().success());
    let mut full_screen = after_dd(&format!("exec \"$0\" {GAME}"));
    assert!(full_screen.shows("your move").press(&"\x0c".repeat(200)).press("q").exit().success());
}

/// The kinds of colour code that a game sends to this terminal.
fn colour_codes(environment: &str, theme: &str) -> Vec<&'static str> {
    let home = Home::new();
    home.write("themes/own.toml", "base = 'light-cyan on #102030'");
    let script = format!("{environment} exec \"$0\" {GAME} --theme {theme}");
    let mut terminal = Terminal::shell(&home, &script);
    terminal.shows("your move").press("q").exit();
    let wrote_any = |tens: [u8; 2]| {
        tens.iter().any(|ten| (0..8).any(|unit| terminal.wrote(&format!("\x1b[{ten}{unit}m"))))
    };
    let kinds = [
        ("8", wrote_any([3, 4])),
        ("16", wrote_any([9, 10])),
        ("256", terminal.wrote("8;5;")),
        ("rgb", terminal.wrote("8;2;")),
    ];
    kinds.into_iter().filter(|&(_, found)| found).map(|(kind, _)| kind).collect()
}

/// These terminals are all in the smallest terminfo package of Debian.
#[cfg(target_os = "linux")]
#[test]
fn every_theme_keeps_to_the_colours_that_terminfo_gives() {
    for theme in ["default", "felt", "own"] {
        for (term, expected) in [
            ("xterm-mono", &[][..]),
            ("ansi", &["8"]),
            ("linux", &["8"]),
            ("screen.linux", &["8"]),
            ("rxvt-unicode COLORTERM=rxvt", &["8", "16"]),
            ("xterm-256color", &["256"]),
        ] {
            assert_eq!(colour_codes(&format!("TERM={term}"), theme), expected, "{term}, {theme}");
        }
    }
}

#[test]
fn a_modern_terminal_gets_every_colour() {
    assert_eq!(colour_codes("TERM=newer-than-terminfo", "default"), ["256"]);
    assert_eq!(colour_codes("COLORTERM=truecolor", "own"), ["256", "rgb"]);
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
fn a_time_zone_that_cannot_be_read_is_named_wherever_the_daily_is_chosen() {
    let home = Home::new();
    let run = |args: &str| {
        let mut command = home.command(CARDROW);
        let output = command.env("TZ", "Nowhere/Town").args(args.split(' ')).output().unwrap();
        assert!(output.status.success(), "{args}");
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    let [json, warning] = run("daily --json");
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let date = json["date"].as_str().unwrap();
    assert!(warning.contains(&format!("UTC date, {date}: the time zone (TZ) cannot be read")));
    for args in ["daily --share", "daily normal --plain", "deal --daily", "play --daily --plain"] {
        assert_eq!(run(args)[1].matches("(TZ)").count(), 1, "{args}");
    }
    assert_eq!(run("deal --seed 1")[1], "");

    for args in ["", "daily", "daily hard"] {
        let script = format!("TZ=Nowhere/Town exec \"$0\" {args} 2>/dev/null");
        Terminal::shell(&home, &script).shows("(TZ) cannot be read");
    }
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
