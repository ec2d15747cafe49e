//! Flat TOML files that people write by hand: the settings and the themes.

use std::ops::Range;
use std::path::Path;

use toml::de::{DeTable, DeValue};

use super::disk::{FileError, FileProblem};
use crate::text::printable;

/// Hands each entry of a flat TOML file to `accept`, with the place of its value in `text`.
/// A fault, in the syntax or found by `accept`, is reported with the file, line and key.
pub(crate) fn toml_entries(
    path: &Path,
    text: &str,
    mut accept: impl FnMut(&str, &DeValue<'_>, Range<usize>) -> Result<(), String>,
) -> Result<(), FileError> {
    let mistake = |offset: usize, problem: &str| {
        let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let written = text.lines().nth(line).unwrap_or_default();
        let key = written.split('=').next().unwrap_or_default().trim();
        let problem = format!("`{}`: {problem}", printable(key, 40));
        FileProblem::Mistake { line: line + 1, problem }.at(path)
    };
    let table = DeTable::parse(text)
        .map_err(|error| mistake(error.span().unwrap_or_default().start, error.message()))?;
    table.get_ref().iter().try_for_each(|(key, value)| {
        accept(key.get_ref(), value.get_ref(), value.span())
            .map_err(|problem| mistake(key.span().start, &problem))
    })
}
