//! The command line as a whole: its help, its refusals and its pipes.

use std::process::{Command, Stdio};

use crate::support::command::{CARDROW, Home, assert_refused, printed};

const COMMANDS: [&str; 14] = [
    "play",
    "practice",
    "watch",
    "resume",
    "review",
    "history",
    "puzzle",
    "learn",
    "deal",
    "solve",
    "dp change",
    "dp jump",
    "completions",
    "man",
];

#[test]
fn every_command_has_examples_in_its_help_and_a_section_in_the_man_page() {
    let page = printed("man", "");
    for command in COMMANDS {
        assert!(printed(&format!("{command} --help"), "").contains("Example"), "{command}");
        assert!(page.contains(&format!(".SH \"CARDROW {}\"", command.to_uppercase())), "{command}");
    }
}

#[test]
fn the_man_page_has_the_usual_last_sections() {
    let page = printed("man", "");
    for heading in ["\"EXIT STATUS\"", "FILES", "ENVIRONMENT"] {
        assert!(page.contains(&format!("\n.SH {heading}\n")), "{heading}");
    }
}

#[test]
fn an_argument_that_is_echoed_stays_inert() {
    let home = Home::new();
    let is_active = |c: char| c.is_control() && c != '\n' || c == '\u{202e}';
    for hostile in ["\x1b]0;x\x07", "\u{9b}2J", "a\u{202e}b"] {
        for before in [
            "",
            "--",
            "play --level=",
            "play --",
            "play --seed=",
            "play --values=",
            "--theme=",
            "learn -",
            "solve --file=",
            "solve ",
            "review ",
            "help ",
        ] {
            let output = home.run(&format!("{before}{hostile}"), "");
            let message = String::from_utf8(output.stderr).unwrap();
            assert!(!message.is_empty() && !message.contains(is_active), "{before}: {message:?}");
        }
    }
    home.write("games/it's\u{9b}\u{202e}.json", include_str!("../fixtures/game-v1.json"));
    assert!(!home.printed("history --json", "").contains(is_active));
    assert!(
        home.json("history", "")["file"].as_str().unwrap().ends_with("it's\u{9b}\u{202e}.json")
    );
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(printed(&format!("completions {shell}"), "").contains("opponent"));
    }
}

#[test]
fn the_full_screen_needs_a_terminal_and_says_what_works_without_one() {
    for args in ["", "play 1,2,3", "watch", "puzzle", "learn"] {
        assert_refused(args, "", "terminal; `cardrow play --plain`");
    }
}

#[test]
fn no_flag_is_silently_ignored() {
    for (args, flag) in [
        ("play 1,2 --level hard", "--level"),
        ("play 1,2 --cards 2", "--cards"),
        ("play 1,2 --daily", "--daily"),
        ("play 1,2 --seed 1", "--seed"),
        ("play --daily --seed 1", "--daily"),
        ("watch 1,2 --first ai", "--first"),
        ("watch --level random --first ai", "--first"),
        ("--plain --tutor", "--tutor"),
        ("learn --plain --mouse", "--mouse"),
        ("watch --opponent human", "two AIs"),
        ("play --opponent greedy,parity", "too many"),
        ("play --plain --theme felt", "--theme"),
        ("history --json --pace 5", "--pace"),
        ("play --theme plaid", "there are default, felt"),
    ] {
        assert_refused(args, "", flag);
    }
}

#[test]
fn a_mistake_in_the_settings_stops_a_game_but_not_the_solver() {
    let home = Home::new();
    home.write("settings.toml", "pace = 0\nlevel = \"tough\"\n");
    home.assert_refused("play --plain", "", "settings.toml: line 2: `level`: expected one of easy");
    assert_eq!(home.printed("solve 1,2 --print first", ""), "2\n");
}

#[test]
fn a_missing_theme_in_the_settings_is_a_mistake_unless_a_flag_overrules_it() {
    let home = Home::new();
    home.write("settings.toml", "theme = 'gone'");
    home.assert_refused("play", "", "line 1: `theme`: no theme is called `gone`");
    home.assert_refused("play --theme felt", "", "needs a full-screen terminal");
}

#[test]
fn a_command_is_not_stopped_by_a_setting_that_it_does_not_use() {
    let home = Home::new();
    home.write("settings.toml", "theme = 'gone'");
    assert!(home.printed("play --plain 7", "l\n").contains("You win"));
    for settings in ["theme = 'gone'", "level = 'tough'"] {
        home.write("settings.toml", settings);
        for report in ["history", "review"] {
            assert_eq!(home.json(report, "")["margin"], 7);
        }
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::new();
    home.printed("play --plain 7", "l\n");
    for args in ["deal", "man", "completions bash", "history", "review --json", "watch --plain"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(CARDROW);
        command
            .args(args.split(' '))
            .env("CARDROW_HOME", home.path())
            .stdout(writer)
            .stderr(Stdio::piped());
        let output = command.output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]), "{args}");
    }
}

#[test]
fn flags_work_on_either_side_of_the_command() {
    let after = printed("play --plain --level hard --seed 7 --lang zh", "");
    assert_eq!(printed("--plain --level hard --lang zh play --seed 7", ""), after);
    assert_refused("--theme felt play --plain", "", "--theme");
}
