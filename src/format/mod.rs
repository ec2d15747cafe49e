//! Saved games, progress, settings and themes, to and from text. `docs/files.md` describes them.

pub(crate) mod game_file;
mod json_file;
pub(crate) mod progress_file;
mod run_file;
mod settings;
mod theme;
mod toml_file;

pub(crate) use settings::Settings;
pub(crate) use theme::{Role, Theme};

/// More than ten times the largest game, so that a file still fits once it is pretty-printed.
pub(crate) const LARGEST_FILE: u64 = 1 << 20;

/// A file's bytes as text: UTF-8, unless a byte-order mark says otherwise.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
