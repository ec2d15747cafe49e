//! Reading and writing saved games, progress and settings.

mod disk;
mod error;
mod folders;
mod game_file;
mod games;
mod lock;
mod progress;
mod save_file;
mod saver;
mod settings;
mod text_file;
mod toml_file;

pub(crate) use error::FileError;
pub(crate) use folders::Store;
pub(crate) use games::{Archive, Entry};
pub(crate) use saver::Saver;
pub(crate) use settings::Settings;
pub(crate) use text_file::TextFile;
pub(crate) use toml_file::toml_entries;

/// The local date.
pub(crate) fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}
