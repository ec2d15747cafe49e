//! Giving a row to the command: as arguments, in a file, or on standard input.

use std::io::Read;
use std::path::Path;

use assert_cmd::Command;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use serde_json::Value;

use crate::support::command::{assert_refused, json, printed};

/// The cards that the command read, which are the diagonal of fmap.
fn cards(args: &str, input: &str) -> Value {
    let answer = json(&format!("solve {args} --tables"), input);
    answer["fmap"].as_array().unwrap().iter().enumerate().map(|(i, line)| line[i].clone()).collect()
}

fn solve_file(flag: &[&str], path: &Path) -> assert_cmd::assert::Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardrow"));
    command.args(["solve", "--print", "first"]).args(flag).arg(path).assert()
}

fn message(assert: &assert_cmd::assert::Assert) -> String {
    String::from_utf8_lossy(&assert.get_output().stderr).into()
}

#[test]
fn every_example_gives_its_cards_or_its_error() {
    for line in include_str!("../fixtures/input-forms.jsonl").lines() {
        let form: Value = serde_json::from_str(line).unwrap();
        let args: Option<Vec<String>> = serde_json::from_value(form["args"].clone()).unwrap();
        let (args, text) = (args.unwrap_or_default().join(" "), form["text"].as_str().unwrap());
        match form["error"].as_str() {
            Some(word) => assert_refused(&format!("solve {args}"), text, word),
            None => assert_eq!(cards(&args, text), form["cards"], "{line}"),
        }
    }
}

#[test]
fn a_row_may_begin_with_a_minus_wherever_the_flags_stand() {
    for args in ["-5 3 -8", "-5,3,-8", "--moves -5 3 -8", "-5 --count none 3 --moves -8"] {
        assert_eq!(cards(args, ""), serde_json::json!([-5, 3, -8]), "{args}");
    }
    assert_eq!(printed("solve --print margin -- -5 3", ""), "8\n");
    assert_refused("solve -5,x", "", "line 1, column 4");
}

#[test]
fn a_negative_row_hides_no_mistyped_flag_and_steals_no_value() {
    assert_refused("solve -5,3 --jsno", "", "--json");
    assert_refused("solve -5,3 -x", "", "unexpected argument '-x'");
    assert_refused("solve 1,2 --method -5", "", "invalid value '-5'");
}

#[test]
fn a_row_comes_from_one_place_only() {
    assert_refused("solve 1,2 --file -", "3,4", "cannot be used with");
    assert_eq!(cards("--file -", "3,4"), serde_json::json!([3, 4]));
}

#[test]
fn a_file_is_read_and_named_in_its_errors() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("row.txt");
    assert!(message(&solve_file(&["--file"], &path).code(2)).contains("row.txt"));
    assert!(message(&solve_file(&["--file"], folder.path()).code(2)).contains("directory"));

    std::fs::write(&path, "4\n1 2 100 4\n").unwrap();
    solve_file(&["--file"], &path).success().stdout("101\n");
    assert!(message(&solve_file(&[], &path).code(2)).contains("--file"));

    std::fs::write(&path, "1\n2\nx\n").unwrap();
    assert!(message(&solve_file(&["--file"], &path).code(2)).contains("row.txt: line 3, column 1"));
}

#[test]
#[cfg(unix)]
fn on_a_terminal_a_missing_row_is_explained_rather_than_awaited() {
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_cardrow"));
    command.arg("solve");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    // Dropping the writer types an end of file, so a command that does wait fails instead of hanging.
    let mut screen = terminal.master.try_clone_reader().unwrap();
    drop(terminal.master.take_writer());
    let mut shown = String::new();
    screen.read_to_string(&mut shown).unwrap();
    assert_eq!(child.wait().unwrap().exit_code(), 2);
    assert!(shown.contains("no row given"), "{shown}");
}
