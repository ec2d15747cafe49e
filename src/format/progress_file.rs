//! The file of progress in lessons, puzzles and the gauntlet.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::json_file;
use super::run_file::RunFile;
use crate::deal::Level;
use crate::game::Points;
use crate::messages::FileProblem;
use crate::named::Named;
use crate::state::{Hints, Progress, RunScore};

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
    gauntlet_rounds: usize,
    gauntlet_margin: Points,
    gauntlet_runs: Vec<RunFile>,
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
            best_run: RunScore { rounds: file.gauntlet_rounds, margin: file.gauntlet_margin },
            runs: file.gauntlet_runs.into_iter().map(Into::into).collect(),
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
            gauntlet_rounds: progress.best_run.rounds,
            gauntlet_margin: progress.best_run.margin,
            gauntlet_runs: progress.runs.into_iter().map(Into::into).collect(),
            folds: progress.asked_for_folds,
            hints: progress.hints.name().into(),
            level: progress.home_level.map(|level| level.name().into()),
        }
    }
}

pub(crate) fn read(text: &str) -> Result<Progress, FileProblem> {
    Ok(json_file::parse::<ProgressFile>(text, VERSION)?.into())
}

pub(crate) fn write(progress: Progress) -> Result<String, FileProblem> {
    Ok(serde_json::to_string(&ProgressFile::from(progress))? + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_1_file_opens_whole() {
        let Progress { lessons, rank, solved, missed, streak, .. } =
            read(include_str!("../../tests/fixtures/progress-v1.json")).unwrap();
        assert_eq!(Vec::from_iter(lessons), ["greed", "rules"]);
        assert_eq!((rank.number(), solved, missed, streak), (3, 9, 2, 4));
    }
}
