//! How far the player has come in lessons and puzzles.

use std::collections::BTreeSet;

use crate::deal::Rank;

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
}

/// One step of progress. Steps are saved, not totals, so two running copies both count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProgressEvent {
    Lesson(&'static str),
    Solved,
    Missed,
}

impl Progress {
    /// Every second puzzle solved in a row raises the rank, and every miss lowers it.
    pub(crate) fn apply(&mut self, event: ProgressEvent) {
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
