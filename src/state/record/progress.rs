//! How far the player has come in lessons, puzzles and the gauntlet, and what they chose last time.

use std::collections::BTreeSet;

use crate::ai::Seed;
use crate::deal::{Level, Rank};
use crate::state::{Hints, RunLog, RunScore};

/// Only so many of the runs with a chosen seed are kept.
const MOST_CHOSEN_RUNS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The ids of the finished lessons.
    pub(crate) lessons: BTreeSet<String>,
    pub(crate) rank: Rank,
    /// Puzzles solved at the first try.
    pub(crate) solved: u32,
    pub(crate) missed: u32,
    /// Puzzles solved since the last miss.
    pub(crate) streak: u32,
    /// The personal bests in a rush.
    pub(crate) best_timed: u32,
    pub(crate) best_untimed: u32,
    pub(crate) best_run: RunScore,
    /// The runs through the gauntlet that are kept, with the one that was last played at the end.
    pub(crate) runs: Vec<RunLog>,
    pub(crate) asked_for_folds: bool,
    /// The step of help that practice opens with.
    pub(crate) hints: Hints,
    /// The level that the home screen offers, once one has been chosen there.
    pub(crate) home_level: Option<Level>,
}

/// Each kind has its own personal best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RushKind {
    Timed,
    Untimed,
}

/// One step of progress. Steps are saved, not totals, so two running copies both count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProgressEvent {
    Lesson(&'static str),
    Solved,
    Missed,
    /// A score that was reached in a rush.
    Rush(RushKind, u32),
    /// A score that was reached in the gauntlet.
    Gauntlet(RunScore),
    AskedForFolds,
    ChoseHints(Hints),
    ChoseLevel(Level),
}

impl Progress {
    /// Whether folds may be spoken of unasked.
    pub(crate) fn knows_folds(&self) -> bool {
        self.asked_for_folds || self.lessons.contains("folding")
    }

    pub(crate) const fn best(&self, kind: RushKind) -> u32 {
        match kind {
            RushKind::Timed => self.best_timed,
            RushKind::Untimed => self.best_untimed,
        }
    }

    /// The latest run with this chosen seed, or with none.
    pub(crate) fn run(&self, chosen: Option<Seed>) -> Option<&RunLog> {
        self.runs.iter().find(|run| run.chosen_seed() == chosen)
    }

    pub(crate) fn keep_run(&mut self, log: RunLog) {
        self.runs.retain(|run| run.chosen_seed() != log.chosen_seed());
        self.runs.push(log);
        let chosen = Vec::from_iter((0..self.runs.len()).filter(|&at| self.runs[at].is_chosen));
        if chosen.len() > MOST_CHOSEN_RUNS {
            self.runs.remove(chosen[0]);
        }
    }

    /// Returns whether the event changed anything, and so is worth saving.
    ///
    /// Every second puzzle solved in a row raises the rank, and every miss lowers it.
    pub(crate) fn apply(&mut self, event: ProgressEvent) -> bool {
        let before = self.clone();
        match event {
            ProgressEvent::AskedForFolds => self.asked_for_folds = true,
            ProgressEvent::ChoseHints(hints) => self.hints = hints,
            ProgressEvent::ChoseLevel(level) => self.home_level = Some(level),
            ProgressEvent::Lesson(id) => _ = self.lessons.insert(id.to_owned()),
            ProgressEvent::Rush(RushKind::Timed, score) => {
                self.best_timed = self.best_timed.max(score);
            }
            ProgressEvent::Rush(RushKind::Untimed, score) => {
                self.best_untimed = self.best_untimed.max(score);
            }
            ProgressEvent::Gauntlet(score) => self.best_run = self.best_run.max(score),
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
        *self != before
    }
}

#[cfg(test)]
mod tests {
    use super::ProgressEvent::{Missed, Solved};
    use super::*;

    #[test]
    fn the_rank_rises_with_two_in_a_row_and_falls_with_a_miss() {
        let mut progress = Progress::default();
        let ranks = [Missed, Solved, Solved, Solved, Solved, Missed, Solved].map(|event| {
            progress.apply(event);
            progress.rank.number()
        });
        assert_eq!(ranks, [1, 1, 2, 2, 3, 2, 2]);
    }
}
