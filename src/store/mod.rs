//! Saved games, progress and settings on disk.

mod disk;
mod games;
mod progress;
mod record;
mod save_file;
mod saved;
mod settings;
mod toml_file;

use std::path::PathBuf;

use etcetera::BaseStrategy;

pub(crate) use disk::{FileError, read_text};
pub(crate) use games::{Archive, Entry, GameId};
pub(crate) use progress::{Progress, ProgressEvent};
pub(crate) use record::{Category, Record, Tally};
pub(crate) use save_file::SaveFile;
pub(crate) use saved::{GameOptions, SavedGame};
pub(crate) use settings::Settings;
pub(crate) use toml_file::toml_entries;

/// Where one player's files live. Nothing is read or created until it is needed.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    data: PathBuf,
    config: PathBuf,
}

#[derive(Debug, thiserror::Error)]
#[error("there is no home folder to keep games in; set CARDROW_HOME to name one")]
pub(crate) struct NoHomeDir;

impl Store {
    /// `CARDROW_HOME` if it is set, and else the platform's own folders.
    pub(crate) fn locate() -> Result<Self, NoHomeDir> {
        if let Some(home) = std::env::var_os("CARDROW_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(home.into()));
        }
        let platform = etcetera::base_strategy::choose_native_strategy().map_err(|_| NoHomeDir)?;
        Ok(Self {
            data: platform.data_dir().join("cardrow"),
            config: platform.config_dir().join("cardrow"),
        })
    }

    pub(crate) fn at(home: PathBuf) -> Self {
        Self { data: home.clone(), config: home }
    }

    /// Whether this player has yet to save anything.
    pub(crate) fn is_new(&self) -> bool {
        !self.games_folder().exists() && !self.progress_file().exists()
    }

    pub(crate) fn themes_folder(&self) -> PathBuf {
        self.config.join("themes")
    }

    fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    fn progress_file(&self) -> PathBuf {
        self.data.join("progress.json")
    }

    fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }
}

#[cfg(test)]
impl Store {
    /// A store that lasts as long as the folder returned with it.
    pub(crate) fn temporary() -> (Self, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        (Self::at(folder.path().into()), folder)
    }
}
