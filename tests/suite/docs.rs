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

#[test]
fn every_console_example_prints_what_is_shown() {
    let folder = Path::new(CARDROW).parent().unwrap();
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());
    let mut examples = 0;
    for page in pages() {
        let (text, home) = (fs::read_to_string(&page).unwrap(), Home::new());
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            let script = format!("exec 2>&1; {command}");
            let output = home
                .command("sh")
                .args(["-c", &script])
                .env("PATH", &path)
                .write_stdin("")
                .output()
                .unwrap();
            let printed = String::from_utf8(output.stdout).unwrap();
            let [expected, actual] =
                [expected, &printed].map(|text| text.trim_end().lines().collect::<Vec<_>>());
            assert!(
                matches(&expected, &actual),
                "{}: `{command}` printed\n{printed}",
                page.display()
            );
            examples += 1;
        }
    }
    assert!(examples > 10, "only {examples} examples were found");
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
