//! The file of progress in lessons and puzzles.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Store;
use super::disk;
use super::error::{FileError, FileProblem};
use super::lock::Lock;
use crate::deal::Level;
use crate::named::Named;
use crate::state::{Hints, Progress};

const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct ProgressFile {
    version: u64,
    lessons: BTreeSet<String>,
    rank: u8,
    solved: u32,
    missed: u32,
    streak: u32,
    rush: u32,
    untimed_rush: u32,
    folds: bool,
    hints: String,
    level: Option<String>,
}

impl From<ProgressFile> for Progress {
    fn from(file: ProgressFile) -> Self {
        Self {
            lessons: file.lessons,
            rank: file.rank.into(),
            solved: file.solved,
            missed: file.missed,
            streak: file.streak,
            best_timed: file.rush,
            best_untimed: file.untimed_rush,
            asked_for_folds: file.folds,
            hints: Hints::from_name(&file.hints).unwrap_or_default(),
            home_level: file.level.as_deref().and_then(Level::from_name),
        }
    }
}

impl From<Progress> for ProgressFile {
    fn from(progress: Progress) -> Self {
        Self {
            version: VERSION,
            lessons: progress.lessons,
            rank: progress.rank.number(),
            solved: progress.solved,
            missed: progress.missed,
            streak: progress.streak,
            rush: progress.best_timed,
            untimed_rush: progress.best_untimed,
            folds: progress.asked_for_folds,
            hints: progress.hints.name().into(),
            level: progress.home_level.map(|level| level.name().into()),
        }
    }
}

impl Store {
    pub(crate) fn progress(&self) -> Result<Progress, FileError> {
        let path = self.progress_file();
        let Some(text) = disk::if_there(disk::read_text(&path))? else {
            return Ok(Progress::default());
        };
        let file = disk::parse_versioned(&text, VERSION, |file: &ProgressFile| file.version);
        Ok(file.map_err(|problem| problem.at(&path))?.into())
    }

    /// Reads, changes and writes the progress under one lock. A file that cannot be read is left
    /// as it is.
    pub(super) fn update_progress(&self, change: impl Fn(&mut Progress)) -> Result<(), FileError> {
        let (lock, path) = (Lock::acquire(&self.data)?, self.progress_file());
        let mut progress = self.progress()?;
        change(&mut progress);
        let text = serde_json::to_string(&ProgressFile::from(progress))
            .map_err(|error| FileProblem::from(error).at(&path))?;
        lock.write(&path, (text + "\n").as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn solve_one(store: &Store) -> Result<(), FileError> {
        store.update_progress(|progress| progress.solved += 1)
    }

    #[test]
    fn two_copies_at_once_both_count() {
        let (store, _folder) = Store::temporary();
        std::thread::scope(|threads| {
            for _ in 0..2 {
                threads.spawn(|| (0..5).for_each(|_| solve_one(&store).unwrap()));
            }
        });
        assert_eq!(store.progress().unwrap().solved, 10);
    }

    #[test]
    fn a_damaged_or_newer_file_is_named_and_not_overwritten() {
        let (store, _folder) = Store::temporary();
        for foreign in ["{", "{\"version\":2}"] {
            fs::write(store.progress_file(), foreign).unwrap();
            assert!(solve_one(&store).unwrap_err().message().to_string().contains("progress.json"));
            assert_eq!(fs::read_to_string(store.progress_file()).unwrap(), foreign);
        }
    }

    #[test]
    fn a_version_1_file_opens_whole() {
        let (store, _folder) = Store::temporary();
        fs::write(store.progress_file(), include_str!("../../tests/fixtures/progress-v1.json"))
            .unwrap();
        let Progress { lessons, rank, solved, missed, streak, .. } = store.progress().unwrap();
        assert_eq!(Vec::from_iter(lessons), ["greed", "rules"]);
        assert_eq!((rank.number(), solved, missed, streak), (3, 9, 2, 4));
    }
}
