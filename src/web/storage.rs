//! The player's files in the browser's local storage: an item for each, such as
//! `cardrow/games/k3f9ab.json`, with the same text as on a disk.

use std::path::PathBuf;

use compact_str::CompactString;

use crate::archive::{Folder, Storage, Writer};
use crate::messages::{FileError, FileProblem};

/// `None` if the browser blocks it. Then there are no files, and none can be written.
#[derive(Clone)]
pub(super) struct LocalStorage(pub(super) Option<web_sys::Storage>);

const fn prefix(folder: Folder) -> &'static str {
    match folder {
        Folder::Data | Folder::Config => "cardrow/",
        Folder::Games => "cardrow/games/",
        Folder::Seen => "cardrow/seen/",
        Folder::Themes => "cardrow/themes/",
    }
}

fn key(folder: Folder, name: &str) -> String {
    [prefix(folder), name].concat()
}

impl Storage for LocalStorage {
    fn path(&self, folder: Folder, name: &str) -> PathBuf {
        key(folder, name).into()
    }

    fn has(&self, folder: Folder) -> bool {
        self.list(folder).is_ok_and(|names| !names.is_empty())
    }

    fn list(&self, folder: Folder) -> Result<Vec<CompactString>, FileError> {
        let Some(items) = &self.0 else { return Ok(Vec::new()) };
        let keys = (0..items.length().unwrap_or(0)).filter_map(|index| items.key(index).ok()?);
        Ok(keys.filter_map(|key| Some(key.strip_prefix(prefix(folder))?.into())).collect())
    }

    /// The browser's own limit on an item is the lower one.
    fn read(&self, folder: Folder, name: &str, _limit: u64) -> Result<Vec<u8>, FileError> {
        let item = self.0.as_ref().and_then(|items| items.get_item(&key(folder, name)).ok()?);
        let missing = || FileProblem::from(std::io::Error::from(std::io::ErrorKind::NotFound));
        item.map(String::into_bytes).ok_or_else(|| missing().at(&self.path(folder, name)))
    }

    /// A browser has no lock that can be waited for. A tab saves within one event, and a person
    /// uses one tab at a time.
    fn lock(&self, folder: Folder) -> Result<Box<dyn Writer>, FileError> {
        Ok(Box::new(FolderWriter { storage: self.clone(), folder }))
    }
}

struct FolderWriter {
    storage: LocalStorage,
    folder: Folder,
}

impl Writer for FolderWriter {
    fn write(&self, name: &str, text: &str) -> Result<(), FileError> {
        let key = key(self.folder, name);
        let written = self.storage.0.as_ref().and_then(|items| items.set_item(&key, text).ok());
        written.ok_or_else(|| FileProblem::browser_storage().at(key.as_ref()))
    }
}
