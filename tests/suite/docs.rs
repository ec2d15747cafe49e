//! The manual's examples are run, and must print what the manual says.
//!
//! In a `console` block, a line that begins with `$ ` is a command and the lines under it are its
//! output, messages included. A line of `...` stands for any lines. One page shares one home folder.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::support::command::{CARDROW, Home};

fn pages() -> impl Iterator<Item = PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|page| page.unwrap().path())
        .filter(|page| page.extension().is_some_and(|extension| extension == "md"))
        .chain([root.join("README.md")])
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        [line, rest @ ..] => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}

/// Each command on a page, with the output that is shown for it.
fn examples(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    examples.map(|example| example.split_once('\n').unwrap_or((example, "")))
}

/// What a shell prints for a command, with `cardrow` on its path.
fn run(home: &Home, command: &str) -> String {
    let folder = Path::new(CARDROW).parent().unwrap();
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());
    let mut shell = home.command("sh");
    shell.args(["-c", &format!("exec 2>&1; {command}")]).env("PATH", path).write_stdin("");
    String::from_utf8(shell.output().unwrap().stdout).unwrap()
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().collect()
}

#[test]
fn every_console_example_prints_what_is_shown() {
    let mut count = 0;
    let mut mismatches = Vec::new();
    for page in pages() {
        let home = Home::new();
        for (command, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            let printed = run(&home, command);
            if !matches(&lines(shown), &lines(&printed)) {
                mismatches.push(format!("{}: `{command}` printed\n{printed}", page.display()));
            }
            count += 1;
        }
    }
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
    assert!(count > 10, "only {count} examples were found");
}

#[test]
fn every_link_between_pages_leads_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let linked = fs::read(path).unwrap_or_else(|_| panic!("{}: {target}", page.display()));
            let is_anchor = |line: &str| {
                let heading = line.trim_start_matches('#').trim().to_lowercase();
                line.starts_with('#')
                    && heading.replace(['\'', ','], "").replace(' ', "-") == anchor
            };
            assert!(
                anchor.is_empty() || String::from_utf8_lossy(&linked).lines().any(is_anchor),
                "{}: {target}",
                page.display()
            );
        }
    }
}
