//! Writing files that must not be lost.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use crate::archive::Writer;
use crate::messages::{FileError, FileProblem, Message};

/// A file is written under this name and then renamed. The next write clears what a kill has left.
const DRAFT: &str = ".cardrow-draft";

pub(super) const LOCK: &str = ".lock";

/// Linux gives up on a chain of links at this length too.
const MOST_LINKS: usize = 40;

const RETRY_PAUSE: Duration = Duration::from_millis(5);

/// An exclusive lock on a folder, among all running copies. It is released when dropped.
pub(super) struct Lock {
    folder: PathBuf,
    /// `None` where the file system has no locks.
    file: Option<File>,
    sync: fn(&File) -> io::Result<()>,
}

impl Lock {
    /// Creates the folder if need be, and waits up to five seconds for another copy to finish.
    pub(super) fn acquire(folder: &Path) -> Result<Self, FileError> {
        fs::create_dir_all(folder).map_err(|error| FileProblem::from(error).at(folder))?;
        let path = folder.join(LOCK);
        let acquire = || {
            // A link would lead to someone else's file, and opening a named pipe waits for ever.
            if fs::symlink_metadata(&path).is_ok_and(|metadata| !metadata.is_file()) {
                fs::remove_file(&path)?;
            }
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            for _ in 0..1_000 {
                match file.try_lock() {
                    Ok(()) => return Ok(Some(file)),
                    Err(TryLockError::Error(_)) => return Ok(None),
                    Err(TryLockError::WouldBlock) => thread::sleep(RETRY_PAUSE),
                }
            }
            Err(FileProblem::from(Message::FolderLocked))
        };
        let file = acquire().map_err(|problem: FileProblem| problem.at(folder))?;
        Ok(Self { folder: folder.to_owned(), file, sync: File::sync_all })
    }

    /// Replaces a file in the folder. A crash or a power cut leaves the old contents or the new.
    fn write_to(&self, path: &Path, contents: &[u8]) -> Result<(), FileError> {
        // A file that is a link, as dotfiles often are, must stay one.
        let target = link_target(path).map_err(|error| FileProblem::from(error).at(path))?;
        let folder = target.parent().unwrap_or(&self.folder);
        // Without a lock, two running copies could write at once, so each has its own draft.
        let draft = folder.join(match self.file {
            Some(_) => DRAFT.into(),
            None => format!("{DRAFT}-{}", std::process::id()),
        });
        fs::remove_file(&draft).ok();
        if let Err(problem) = self.replace(&target, &draft, contents) {
            fs::remove_file(&draft).ok();
            return Err(problem.at(path));
        }
        // The file is in place, and so saved, even where a folder cannot be opened or synced.
        File::open(folder).and_then(|folder| (self.sync)(&folder)).ok();
        Ok(())
    }

    fn replace(&self, target: &Path, draft: &Path, contents: &[u8]) -> Result<(), FileProblem> {
        let permissions = fs::metadata(target).ok().map(|old| old.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(Message::FileReadOnly.into());
        }
        let mut options = File::options();
        // A new file is for its owner alone.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create_new(true).open(draft)?;
        if let Some(permissions) = permissions {
            // Some file systems have no permissions to set.
            file.set_permissions(permissions).ok();
        }
        file.write_all(contents)?;
        // Network shares refuse to sync, with all kinds of errors. Only these mean lost data.
        if let Err(error) = (self.sync)(&file)
            && loses_data(&error)
        {
            return Err(error.into());
        }
        drop(file);
        Ok(rename(draft, target)?)
    }
}

impl Writer for Lock {
    fn write(&self, name: &str, text: &str) -> Result<(), FileError> {
        self.write_to(&self.folder.join(name), text.as_bytes())
    }
}

/// Where a chain of links ends, even if there is no file there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&target) else { return Ok(target) };
        target.pop();
        target.push(next);
    }
    // The links go round in a circle, and this gives the system's own error for that.
    fs::canonicalize(path)
}

fn loses_data(error: &io::Error) -> bool {
    const EIO: i32 = 5;
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
        || cfg!(unix) && error.raw_os_error() == Some(EIO)
}

/// Windows may refuse for as long as a virus scanner or an indexer has the file open.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let retries = if cfg!(windows) { 40 } else { 0 };
    for _ in 0..retries {
        if fs::rename(from, to).is_ok() {
            return Ok(());
        }
        thread::sleep(RETRY_PAUSE);
    }
    fs::rename(from, to)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Writes `new` over `old`, and returns whether that worked and what the file then holds.
    fn overwrite(sync: fn(&File) -> io::Result<()>) -> (bool, String) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        fs::write(&path, "old").unwrap();
        fs::write(folder.path().join(DRAFT), "left by a kill").unwrap();
        let written =
            Lock { sync, ..Lock::acquire(folder.path()).unwrap() }.write_to(&path, b"new");
        assert!(!folder.path().join(DRAFT).exists());
        (written.is_ok(), fs::read_to_string(path).unwrap())
    }

    #[test]
    fn a_file_is_saved_where_nothing_can_be_synced_or_the_folder_cannot() {
        assert_eq!(overwrite(|_| Err(ErrorKind::Unsupported.into())), (true, "new".into()));
        let only_files = |file: &File| {
            file.metadata()?.is_file().then_some(()).ok_or(ErrorKind::StorageFull.into())
        };
        assert_eq!(overwrite(only_files), (true, "new".into()));
    }

    #[test]
    #[cfg(unix)]
    fn a_new_file_is_private() {
        use std::os::unix::fs::PermissionsExt;

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        Lock::acquire(folder.path()).unwrap().write_to(&path, b"new").unwrap();
        assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o600);
    }

    #[test]
    #[cfg(unix)]
    fn a_link_stays_a_link_even_when_it_leads_nowhere() {
        for (target, can_be_written) in
            [("dotfiles/new", true), ("unmounted/new", false), ("settings", false)]
        {
            let folder = tempfile::tempdir().unwrap();
            let link = folder.path().join("settings");
            fs::create_dir(folder.path().join("dotfiles")).unwrap();
            std::os::unix::fs::symlink(target, &link).unwrap();
            let written = Lock::acquire(folder.path()).unwrap().write("settings", "new");
            assert!(link.is_symlink(), "{target}");
            assert_eq!(written.is_ok(), can_be_written, "{target}");
            assert_eq!(fs::read(&link).is_ok_and(|text| text == b"new"), can_be_written);
        }
    }

    #[test]
    fn a_read_only_file_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        let mut permissions = File::create(&path).unwrap().metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        let error = Lock::acquire(folder.path()).unwrap().write("game", "new").unwrap_err();
        assert!(error.message().to_string().contains("read-only"));
    }

    #[test]
    fn a_full_disk_leaves_the_old_file() {
        assert_eq!(overwrite(|_| Err(ErrorKind::StorageFull.into())), (false, "old".into()));
    }

    #[test]
    fn a_file_is_saved_although_it_was_open_just_then() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        let reader = File::create(&path).unwrap();
        let lock = Lock::acquire(folder.path()).unwrap();
        thread::scope(|scope| {
            let draft = folder.path().join(DRAFT);
            let writer = scope.spawn(|| lock.write_to(&path, b"new"));
            while !writer.is_finished() && !fs::metadata(&draft).is_ok_and(|draft| draft.len() > 0)
            {
                thread::yield_now();
            }
            drop(reader);
        });
        assert_eq!(fs::read(path).unwrap(), b"new");
    }
}
