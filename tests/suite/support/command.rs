//! Running the commands that read a row and print an answer. None of them touches the home folder.

use std::process::Output;
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;

/// Runs `cardrow` with these space-separated arguments and `input` on standard input.
pub(crate) fn run(args: &str, input: impl Into<Vec<u8>>) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardrow"));
    command.args(args.split_whitespace()).write_stdin(input).timeout(Duration::from_secs(60));
    command.output().unwrap()
}

/// What a run that must succeed, and say nothing else, prints.
#[track_caller]
pub(crate) fn printed(args: &str, input: impl Into<Vec<u8>>) -> String {
    let Output { status, stdout, stderr } = run(args, input);
    assert_eq!((status.code(), &*String::from_utf8_lossy(&stderr)), (Some(0), ""), "{args}");
    String::from_utf8(stdout).unwrap()
}

#[track_caller]
pub(crate) fn json(args: &str, input: impl Into<Vec<u8>>) -> Value {
    serde_json::from_str(&printed(&format!("{args} --json"), input)).unwrap()
}

/// Asserts that a run exits with 2, prints no result, and has `expected` in its message.
#[track_caller]
pub(crate) fn assert_refused(args: &str, input: impl Into<Vec<u8>>, expected: &str) {
    let Output { status, stdout, stderr } = run(args, input);
    let message = String::from_utf8(stderr).unwrap();
    assert_eq!((status.code(), &*stdout), (Some(2), &[][..]), "{args}: {expected}: {message}");
    assert!(message.contains(expected), "{args}: no {expected:?} in {message}");
}

pub(crate) fn spaced(values: impl IntoIterator<Item = i64>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ")
}
