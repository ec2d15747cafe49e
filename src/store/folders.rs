//! Where one player's files are.

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// Nothing is read or created until it is needed.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    pub(super) data: PathBuf,
    pub(super) config: PathBuf,
}

impl Store {
    /// `CARDROW_HOME` if it is set, and else the platform's own folders, if there is a home folder.
    pub(crate) fn locate() -> Option<Self> {
        if let Some(home) = std::env::var_os("CARDROW_HOME").filter(|home| !home.is_empty()) {
            return Some(Self::at(home.into()));
        }
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        let [data, config] =
            [platform.data_dir(), platform.config_dir()].map(|folder| folder.join("cardrow"));
        Some(Self { data, config })
    }

    fn at(home: PathBuf) -> Self {
        Self { data: home.clone(), config: home }
    }

    /// Whether this player has yet to save a game.
    pub(crate) fn is_new(&self) -> bool {
        !self.games_folder().exists()
    }

    pub(crate) fn themes_folder(&self) -> PathBuf {
        self.config.join("themes")
    }

    pub(super) fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    pub(super) fn progress_file(&self) -> PathBuf {
        self.data.join("progress.json")
    }

    pub(super) fn settings_file(&self) -> PathBuf {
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
