//! Every lesson's steps.

use super::facts::Fact;
use super::step::{Goal, Show, Step};
use crate::ai::Table;
use crate::game::{Limit, Points, Rules, Seat};
use crate::messages::Message;
use crate::solve::Method;
use crate::state::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Track {
    Winning,
    Algorithm,
    OtherRules,
}

impl Track {
    pub(crate) const fn title(self) -> Message {
        match self {
            Self::Winning => Message::TrackWinning,
            Self::Algorithm => Message::TrackAlgorithm,
            Self::OtherRules => Message::TrackOtherRules,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Lesson {
    /// Saved progress and `cardrow learn` refer to this, so it is frozen.
    pub(crate) id: &'static str,
    pub(crate) track: Track,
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

/// The index of the lesson with this id.
pub(crate) fn find_lesson(id: &str) -> Option<usize> {
    LESSONS.iter().position(|lesson| lesson.id.eq_ignore_ascii_case(id))
}

const TWO_PEAKS: &[Points] = &[6, 9, 1, 4, 11, 8, 3, 5];

const RING: &[Points] = &[12, 10, 4, 8, 1];
const TAKE_TWO: Rules = Rules::take(Limit::TWO);

/// The hard deals of seeds 2 and 6.
pub(super) const HARD_DEALS: [&[Points]; 2] =
    [&[6, 9, 10, 4, 11, 10, 4, 13, 7, 5, 11, 6, 10], &[2, 9, 7, 2, 4, 5, 7, 1, 13, 8, 10, 13, 7]];

/// In teaching order.
pub(crate) const LESSONS: [Lesson; 10] = [
    Lesson {
        id: "rules",
        track: Track::Winning,
        steps: &[
            Step::new(&[6, 2, 3], Goal::Finish),
            Step::new(&[3, 2, 4, 8], Goal::Win),
            Step::new(&[4, 9, 3, 6, 2], Goal::Par).seat(Seat::Second).show(Show::Hints),
        ],
    },
    Lesson {
        id: "greed",
        track: Track::Winning,
        steps: &[
            Step::new(&[1, 2, 100, 4], Goal::Greedy),
            Step::new(&[1, 2, 100, 4], Goal::Win),
            Step::new(&[6, 12, 3, 5, 4, 2], Goal::Win),
        ],
    },
    Lesson {
        id: "parity",
        track: Track::Winning,
        steps: &[
            Step::new(&[5, 9, 2, 8, 7, 4], Goal::Answer(Fact::Even)).show(Show::Places),
            Step::new(&[5, 9, 2, 8, 7, 4], Goal::Places).show(Show::Places),
            Step::new(&[3, 2, 2, 3, 1, 2], Goal::Places).show(Show::Places),
            Step::new(&[3, 2, 2, 3, 1, 2], Goal::Par).show(Show::Places),
        ],
    },
    Lesson {
        id: "folding",
        track: Track::Winning,
        steps: &[
            Step::new(&[4, 9, 3, 6], Goal::Answer(Fact::Fold(1))),
            Step::new(&[4, 9, 3, 6], Goal::Fold),
            Step::new(&[4, 9, 3, 6], Goal::Par).show(Show::Folds),
            Step::new(TWO_PEAKS, Goal::Fold),
            Step::new(TWO_PEAKS, Goal::Answer(Fact::Par)).show(Show::Folds),
            Step::new(TWO_PEAKS, Goal::Par).show(Show::Folds),
        ],
    },
    Lesson {
        id: "deep-folds",
        track: Track::Winning,
        steps: &[
            Step::new(&[4, 5, 8, 1, 6, 0], Goal::Fold),
            Step::new(&[-6, -2, -5, 3], Goal::Answer(Fact::Fold(1))),
            Step::new(&[7, 7, 3, 8, 1, 4], Goal::Fold),
            Step::new(&[8, 9, 6, 7, 5], Goal::Fold),
            Step::new(&[8, 9, 6, 7, 5], Goal::Coached),
        ],
    },
    Lesson {
        id: "hard-deal",
        track: Track::Winning,
        steps: &[
            Step::new(HARD_DEALS[0], Goal::Fold),
            Step::new(HARD_DEALS[0], Goal::Coached).show(Show::Folds),
            Step::new(HARD_DEALS[1], Goal::Coached).seat(Seat::Second),
        ],
    },
    Lesson {
        id: "tables",
        track: Track::Algorithm,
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
        track: Track::Algorithm,
        steps: &[
            Step::new(&[4, 7, 2], Goal::Answer(Fact::Cell(Table::Margin, 0, 2))),
            Step::new(&[4, 7, 2, 3], Goal::Par).show(Show::Table(Table::Margin)),
            Step::new(&[4, 7, 2, 3], Goal::Answer(Fact::Steps(Method::Table)))
                .show(Show::Calls(Method::MarginRecursive)),
            Step::new(&[4, 7, 2, 3], Goal::Answer(Fact::Steps(Method::Memo)))
                .show(Show::Calls(Method::MarginMemo)),
            Step::new(
                &[4, 7, 2, 3, 8, 1, 9, 5, 6, 2, 8, 3],
                Goal::Answer(Fact::Steps(Method::Table)),
            ),
        ],
    },
    Lesson {
        id: "ring",
        track: Track::OtherRules,
        steps: &[
            Step::new(RING, Goal::Greedy).rules(Rules::Ring),
            Step::new(RING, Goal::Par).rules(Rules::Ring).show(Show::Hints),
            Step::new(&[5, 1, 8, 6, 9, 7, 3], Goal::Coached).rules(Rules::Ring),
        ],
    },
    Lesson {
        id: "take",
        track: Track::OtherRules,
        steps: &[
            Step::new(&[2, 4, 9, 1], Goal::Par).rules(TAKE_TWO),
            Step::new(&[-6, -7, -2, -1, 2], Goal::Par).rules(TAKE_TWO).show(Show::Hints),
            Step::new(&[-9, 4, -8, 3, 9, 4, -8], Goal::Coached).rules(TAKE_TWO),
        ],
    },
];
