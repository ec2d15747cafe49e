//! Every lesson's steps.

use super::facts::Fact;
use super::step::{Goal, Show, Step};
use crate::ai::Table;
use crate::game::Seat;
use crate::messages::Message;
use crate::solve::Method;
use crate::state::Progress;

#[derive(Debug)]
pub(crate) struct Lesson {
    /// Saved progress refers to this, so it is frozen.
    pub(super) id: &'static str,
    pub(super) steps: &'static [Step],
}

impl Progress {
    /// The index of the first lesson that is not finished.
    pub(crate) fn next_lesson(&self) -> Option<usize> {
        LESSONS.iter().position(|lesson| !lesson.is_finished(self))
    }
}

impl Lesson {
    pub(crate) fn is_finished(&self, progress: &Progress) -> bool {
        progress.lessons.contains(self.id)
    }

    /// Its `About` form is the summary.
    pub(crate) fn title(&self) -> Message {
        Message::Lesson { id: format!("lesson-{}", self.id), numbers: Vec::new() }
    }
}

/// In teaching order.
pub(crate) const LESSONS: [Lesson; 6] = [
    Lesson {
        id: "rules",
        steps: &[
            Step::new(&[6, 2, 3], Goal::Finish),
            Step::new(&[3, 2, 4, 8], Goal::Win),
            Step::new(&[4, 9, 3, 6, 2], Goal::Par).seat(Seat::Second).show(Show::Hints),
        ],
    },
    Lesson {
        id: "greed",
        steps: &[
            Step::new(&[1, 2, 100, 4], Goal::Greedy),
            Step::new(&[1, 2, 100, 4], Goal::Win),
            Step::new(&[6, 12, 3, 5, 4, 2], Goal::Win),
        ],
    },
    Lesson {
        id: "parity",
        steps: &[
            Step::new(&[5, 9, 2, 8, 7, 4], Goal::Answer(Fact::Even)).show(Show::Places),
            Step::new(&[5, 9, 2, 8, 7, 4], Goal::Places).show(Show::Places),
            Step::new(&[3, 2, 2, 3, 1, 2], Goal::Places).show(Show::Places),
            Step::new(&[3, 2, 2, 3, 1, 2], Goal::Par).show(Show::Places),
        ],
    },
    Lesson {
        id: "tables",
        steps: &[
            Step::new(&[3, 9], Goal::Answer(Fact::Cell(Table::Gmap, 0, 1))),
            Step::new(&[3, 9, 1], Goal::Answer(Fact::Cell(Table::Fmap, 0, 2))),
            Step::new(&[3, 5, 8], Goal::Answer(Fact::Cell(Table::Gmap, 0, 2))),
            Step::new(&[3, 9, 1, 2], Goal::Fill).show(Show::Table(Table::Fmap)),
            Step::new(&[3, 9, 1, 2], Goal::Par).show(Show::Table(Table::Fmap)),
        ],
    },
    Lesson {
        id: "margin",
        steps: &[
            Step::new(&[4, 7, 2], Goal::Answer(Fact::Cell(Table::Margin, 0, 2))),
            Step::new(&[4, 7, 2, 3], Goal::Par).show(Show::Table(Table::Margin)),
            Step::new(&[4, 7, 2, 3, 8, 1], Goal::Answer(Fact::Steps(Method::Table))),
            Step::new(
                &[4, 7, 2, 3, 8, 1, 9, 5, 6, 2, 8, 3],
                Goal::Answer(Fact::Steps(Method::Table)),
            ),
        ],
    },
    Lesson {
        id: "folding",
        steps: &[
            Step::new(&[4, 9, 3, 6], Goal::Answer(Fact::Fold(1))),
            Step::new(&[4 - 9 + 3, 6], Goal::Par),
            Step::new(&[4, 9, 3, 6], Goal::Par),
            Step::new(&[6, 9, 1, 4, 11, 8, 3, 5], Goal::Answer(Fact::Fold(4))),
            Step::new(&[6, 9, 1, 4, 11, 8, 3, 5], Goal::Answer(Fact::Par)),
            Step::new(&[6, 9, 1, 4, 11, 8, 3, 5], Goal::Par),
        ],
    },
];
