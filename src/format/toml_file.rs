//! Flat TOML files that people write by hand: the settings and the themes.

use std::ops::Range;

use toml_edit::{Document, Item};

use crate::messages::{FileProblem, Message, library_error, shortened};

/// Hands each entry of a flat TOML file to `accept`, and returns the document. A mistake, in the
/// syntax or found by `accept`, is reported with its line and key.
pub(super) fn entries(
    text: &str,
    mut accept: impl FnMut(&str, &Item) -> Result<(), Message>,
) -> Result<Document<&str>, FileProblem> {
    let mistake = |span: Option<Range<usize>>, problem: Message| {
        let before = text.bytes().take(span.unwrap_or_default().start);
        let index = before.filter(|&byte| byte == b'\n').count();
        let written = text.lines().nth(index).unwrap_or_default();
        let key = shortened(written.split('=').next().unwrap_or_default().trim(), 40);
        let message = Message::TomlMistake { line: index + 1, key, problem: problem.into() };
        FileProblem::from(message)
    };
    let document = Document::parse(text)
        .map_err(|error| mistake(error.span(), library_error(error.message())))?;
    for (key, item) in document.iter() {
        let span = || document.key(key).and_then(toml_edit::Key::span);
        accept(key, item).map_err(|problem| mistake(span(), problem))?;
    }
    Ok(document)
}
