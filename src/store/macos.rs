//! Moving settings out of `~/Library/Preferences`, where release 0.1.0 kept them on macOS. Apple
//! reserves that folder for the system's own files.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Moves the settings and themes in `old` to `new`, and returns the folder to use from now on.
///
/// That is `old` if they cannot be moved, or if it is a link: a player who keeps these files with
/// their dotfiles would lose them from there.
pub(super) fn move_settings(old: &Path, new: &Path) -> PathBuf {
    let stays = old.exists() && (old.is_symlink() || move_files(old, new).is_err());
    if stays { old.to_owned() } else { new.to_owned() }
}

fn move_files(old: &Path, new: &Path) -> io::Result<()> {
    let is_there = |path: &Path| path.symlink_metadata().is_ok();
    fs::create_dir_all(new)?;
    for name in ["themes", "settings.toml"] {
        let from = old.join(name);
        let to = new.join(name);
        if is_there(&from) && !is_there(&to) {
            fs::rename(from, to)?;
        }
    }
    fs::remove_file(old.join(super::lock::LOCK)).ok();
    // This fails, as it should, if anything is left in the folder.
    fs::remove_dir(old).ok();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A home folder with these files in it, each of which holds its own name.
    fn home_with(files: &[&str]) -> (tempfile::TempDir, PathBuf, PathBuf) {
        let home = tempfile::tempdir().unwrap();
        for file in files {
            let path = home.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, file).unwrap();
        }
        let old = home.path().join("old");
        let new = home.path().join("new");
        (home, old, new)
    }

    #[test]
    fn settings_and_themes_move_and_leave_no_folder_behind() {
        let (_home, old, new) = home_with(&["old/settings.toml", "old/themes/a.toml", "old/.lock"]);
        assert_eq!(move_settings(&old, &new), new);
        assert_eq!(fs::read(new.join("settings.toml")).unwrap(), b"old/settings.toml");
        assert!(new.join("themes/a.toml").exists() && !old.exists());
    }

    #[test]
    fn nothing_is_created_for_a_new_player() {
        let (_home, old, new) = home_with(&[]);
        assert_eq!(move_settings(&old, &new), new);
        assert!(!new.exists());
    }

    #[test]
    fn newer_settings_are_not_overwritten() {
        let (_home, old, new) = home_with(&["old/settings.toml", "new/settings.toml"]);
        assert_eq!(move_settings(&old, &new), new);
        assert_eq!(fs::read(new.join("settings.toml")).unwrap(), b"new/settings.toml");
        assert!(old.join("settings.toml").exists());
    }

    #[test]
    fn settings_that_cannot_be_moved_are_used_where_they_are() {
        let (_home, old, new) = home_with(&["old/settings.toml", "new"]);
        assert_eq!(move_settings(&old, &new), old);
    }

    #[cfg(unix)]
    #[test]
    fn a_linked_folder_keeps_its_files() {
        let (_home, old, new) = home_with(&["dotfiles/settings.toml"]);
        std::os::unix::fs::symlink("dotfiles", &old).unwrap();
        assert_eq!(move_settings(&old, &new), old);
        assert!(old.join("settings.toml").exists());
    }
}
