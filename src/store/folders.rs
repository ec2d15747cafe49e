//! Where one player's files are.

use std::fs;
use std::path::{Path, PathBuf};

use compact_str::CompactString;
use etcetera::BaseStrategy;

use super::lock::Lock;
use super::macos;
use crate::archive::{Folder, Games, Storage, Writer};
use crate::format::{self, LARGEST_FILE, game_file};
use crate::messages::{FileError, FileProblem, Message};
use crate::state::{Entry, GameId};

/// No folder is created until something is written to it.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    data: PathBuf,
    config: PathBuf,
}

impl Store {
    /// `CARDROW_HOME` if it is set, and else the platform's own folders, if there is a home folder.
    pub(crate) fn locate() -> Option<Self> {
        if let Some(home) = std::env::var_os("CARDROW_HOME").filter(|home| !home.is_empty()) {
            return Some(Self::at(home.into()));
        }
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        let data = platform.data_dir().join("cardrow");
        let mut config = platform.config_dir().join("cardrow");
        if cfg!(target_os = "macos") {
            config = macos::move_settings(&config, &data);
        }
        Some(Self { data, config })
    }

    fn at(home: PathBuf) -> Self {
        Self { data: home.clone(), config: home }
    }

    fn folder(&self, folder: Folder) -> PathBuf {
        match folder {
            Folder::Data => self.data.clone(),
            Folder::Games => self.data.join("games"),
            Folder::Seen => self.data.join("seen"),
            Folder::Config => self.config.clone(),
            Folder::Themes => self.config.join("themes"),
        }
    }

    /// The game with this id, or else the one in this file.
    pub(crate) fn find(&self, id_or_file: &Path) -> Result<Entry, FileError> {
        let own_file = |id: &GameId| self.path(Folder::Games, &format!("{}.json", id.0));
        let as_id = GameId(id_or_file.to_string_lossy().into());
        if id_or_file.components().count() == 1 && own_file(&as_id).exists() {
            return Games(self).game(&as_id);
        }
        let id = GameId(id_or_file.file_stem().unwrap_or_default().to_string_lossy().into());
        let real_path = id_or_file.canonicalize().ok();
        if real_path.is_some() && real_path == own_file(&id).canonicalize().ok() {
            return Games(self).game(&id);
        }
        let contents = read_bytes(id_or_file, LARGEST_FILE)
            .and_then(|bytes| game_file::read(&format::decode(&bytes)))
            .map_err(|problem| problem.at(id_or_file))?;
        let path = id_or_file.to_owned();
        let entry =
            Entry { id, path, is_own: false, period: contents.period, saved: contents.saved };
        Ok(entry.shared())
    }
}

impl Storage for Store {
    fn path(&self, folder: Folder, name: &str) -> PathBuf {
        self.folder(folder).join(name)
    }

    fn has(&self, folder: Folder) -> bool {
        self.folder(folder).exists()
    }

    fn list(&self, folder: Folder) -> Result<Vec<CompactString>, FileError> {
        let path = self.folder(folder);
        match fs::read_dir(&path).map_err(|error| FileProblem::from(error).at(&path)) {
            Ok(files) => {
                Ok(files.flatten().map(|it| it.file_name().to_string_lossy().into()).collect())
            }
            Err(error) if error.is_missing() => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }

    fn read(&self, folder: Folder, name: &str, limit: u64) -> Result<Vec<u8>, FileError> {
        let path = self.path(folder, name);
        read_bytes(&path, limit).map_err(|problem| problem.at(&path))
    }

    fn lock(&self, folder: Folder) -> Result<Box<dyn Writer>, FileError> {
        Ok(Box::new(Lock::acquire(&self.folder(folder))?))
    }
}

fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileProblem> {
    // Opening a named pipe would wait for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(Message::NotAFile.into());
    }
    if metadata.len() > limit {
        return Err(Message::FileTooLarge.into());
    }
    Ok(fs::read(path)?)
}

#[cfg(test)]
impl Store {
    /// A store that lasts as long as the folder returned with it.
    pub(crate) fn temporary() -> (Self, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        (Self::at(folder.path().into()), folder)
    }
}
