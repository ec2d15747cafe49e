//! How far the player has come in lessons and puzzles.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Store;
use super::disk::{self, FileError, FileProblem, Lock};
use crate::deal::Rank;

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    version: u64,
    /// The ids of the finished lessons.
    pub(crate) lessons: BTreeSet<String>,
    pub(crate) rank: Rank,
    /// Puzzles solved at the first try.
    pub(crate) solved: u32,
    pub(crate) missed: u32,
    /// Puzzles solved since the last miss.
    pub(crate) streak: u32,
}

/// One step of progress. Steps are saved, not totals, so two running copies both count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProgressEvent {
    Lesson(&'static str),
    Solved,
    Missed,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: VERSION,
            lessons: BTreeSet::new(),
            rank: Rank::default(),
            solved: 0,
            missed: 0,
            streak: 0,
        }
    }
}

impl Progress {
    /// Every second puzzle solved in a row raises the rank, and every miss lowers it.
    pub(crate) fn note(&mut self, event: ProgressEvent) {
        match event {
            ProgressEvent::Lesson(id) => _ = self.lessons.insert(id.to_owned()),
            ProgressEvent::Solved => {
                self.solved = self.solved.saturating_add(1);
                self.streak = self.streak.saturating_add(1);
                self.rank = self.rank.step(self.streak.is_multiple_of(2).into());
            }
            ProgressEvent::Missed => {
                self.missed = self.missed.saturating_add(1);
                self.streak = 0;
                self.rank = self.rank.step(-1);
            }
        }
    }
}

impl Store {
    pub(crate) fn progress(&self) -> Result<Progress, FileError> {
        let path = self.progress_file();
        let Some(text) = disk::read_if_there(&path)? else { return Ok(Progress::default()) };
        disk::parse_versioned(&text, VERSION).map_err(|problem| problem.at(&path))
    }

    /// Adds to the saved progress. A file that cannot be read is left as it is.
    pub(crate) fn note(&self, event: ProgressEvent) -> Result<(), FileError> {
        let (lock, path) = (Lock::acquire(&self.data)?, self.progress_file());
        let mut progress = self.progress()?;
        progress.note(event);
        let text = serde_json::to_string(&progress)
            .map_err(|error| FileProblem::Io(error.into()).at(&path))?;
        lock.write(&path, &(text + "\n"))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use ProgressEvent::{Missed, Solved};

    #[test]
    fn the_rank_rises_with_two_in_a_row_and_falls_with_a_miss() {
        let mut progress = Progress::default();
        let ranks = [Missed, Solved, Solved, Solved, Solved, Missed, Solved].map(|event| {
            progress.note(event);
            progress.rank.number()
        });
        assert_eq!(ranks, [1, 1, 2, 2, 3, 2, 2]);
    }

    #[test]
    fn two_copies_at_once_both_count() {
        let (store, _folder) = Store::temporary();
        std::thread::scope(|threads| {
            for _ in 0..2 {
                threads.spawn(|| (0..5).for_each(|_| store.note(Solved).unwrap()));
            }
        });
        assert_eq!(store.progress().unwrap().solved, 10);
    }

    #[test]
    fn a_damaged_or_newer_file_is_named_and_not_overwritten() {
        let (store, _folder) = Store::temporary();
        for foreign in ["{", "{\"version\":2}"] {
            fs::write(store.progress_file(), foreign).unwrap();
            assert!(store.note(Solved).unwrap_err().to_string().contains("progress.json"));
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
