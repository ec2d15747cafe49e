//! Running `cardrow` without a terminal, and never in the real home folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub(crate) const CARDROW: &str = env!("CARGO_BIN_EXE_cardrow");

/// A player's own folder, which is also where their commands run.
pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path()).timeout(Duration::from_mins(1));
        command.env("CARDROW_HOME", self.path()).env("TERM", "xterm").env("TZ", "UTC");
        command
    }

    /// Runs `cardrow` with these space-separated arguments and `input` on standard input.
    pub(crate) fn run(&self, args: &str, input: impl Into<Vec<u8>>) -> Output {
        self.command(CARDROW).args(args.split_whitespace()).write_stdin(input).output().unwrap()
    }

    /// What a run that must succeed, and say nothing else, prints.
    #[track_caller]
    pub(crate) fn printed(&self, args: &str, input: impl Into<Vec<u8>>) -> String {
        let Output { status, stdout, stderr } = self.run(args, input);
        assert_eq!((status.code(), &*String::from_utf8_lossy(&stderr)), (Some(0), ""), "{args}");
        String::from_utf8(stdout).unwrap()
    }

    #[track_caller]
    pub(crate) fn json(&self, args: &str, input: impl Into<Vec<u8>>) -> Value {
        serde_json::from_str(&self.printed(&format!("{args} --json"), input)).unwrap()
    }

    /// Asserts that a run exits with 2, prints no result, and has `expected` in its message.
    #[track_caller]
    pub(crate) fn assert_refused(&self, args: &str, input: impl Into<Vec<u8>>, expected: &str) {
        let Output { status, stdout, stderr } = self.run(args, input);
        let message = String::from_utf8(stderr).unwrap();
        assert_eq!((status.code(), &*stdout), (Some(2), &[][..]), "{args}: {expected}: {message}");
        assert!(message.contains(expected), "{args}: no {expected:?} in {message}");
    }

    /// The moves of each saved game, newest first.
    pub(crate) fn saved_moves(&self) -> Vec<String> {
        let listing = String::from_utf8(self.run("history --json", "").stdout).unwrap();
        let moves = |line| {
            serde_json::from_str::<Value>(line).unwrap()["moves"].as_str().unwrap().to_owned()
        };
        listing.lines().map(moves).collect()
    }
}

pub(crate) fn run(args: &str, input: impl Into<Vec<u8>>) -> Output {
    Home::new().run(args, input)
}

#[track_caller]
pub(crate) fn printed(args: &str, input: impl Into<Vec<u8>>) -> String {
    Home::new().printed(args, input)
}

#[track_caller]
pub(crate) fn json(args: &str, input: impl Into<Vec<u8>>) -> Value {
    Home::new().json(args, input)
}

#[track_caller]
pub(crate) fn assert_refused(args: &str, input: impl Into<Vec<u8>>, expected: &str) {
    Home::new().assert_refused(args, input, expected);
}

pub(crate) fn spaced(values: impl IntoIterator<Item = i64>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ")
}

/// Standard output and standard error, as text.
pub(crate) fn outputs(args: &str, input: &str) -> [String; 2] {
    let output = run(args, input);
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}
