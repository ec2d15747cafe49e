//! One exercise: a board, something to do on it, and what to say.

use serde::Deserialize;

use super::facts::{fact, fill_in};
use crate::ai::{Cell, Strategy, Table, alternate_sums};
use crate::deal::FirstMover;
use crate::game::{End, Game, Outcome, Points, Row, Seat};
use crate::solve::fold_peak;
use crate::state::{Assistance, GameState};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    row: Vec<Points>,
    /// The index of a peak in `row` that is folded before the board is laid.
    fold: Option<usize>,
    first: Option<FirstMover>,
    pub(crate) show: Option<Show>,
    pub(crate) goal: Goal,
    /// The task.
    pub(super) say: String,
    /// After a wrong move or answer.
    #[serde(default)]
    pub(super) miss: String,
    /// The point of it, once the goal is reached.
    pub(super) done: String,
}

/// What is on show besides the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Show {
    Hints,
    /// Which places are odd and which even.
    Places,
    Tables,
    Margins,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Goal {
    /// Play to the end, with any result.
    Finish,
    Win,
    Par,
    /// Play to the end, always taking the bigger end.
    Greedy,
    /// Play to the end, keeping to the odd or the even places, whichever add up to more.
    Places,
    /// Type the number that this placeholder names.
    Answer(String),
    /// Type every entry of fmap and gmap beyond the single cards.
    Fill,
}

/// How play stands against a step's goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepStatus {
    Open,
    Missed,
    Reached,
}

/// A number to be typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub(crate) answer: Points,
    /// The entry of the tables that it asks for, if it asks for one.
    pub(crate) cell: Option<Cell>,
}

impl Step {
    /// The board as the step begins.
    pub(crate) fn state(&self) -> GameState {
        let mut values = self.row.clone();
        if let Some(peak) = self.fold {
            let folded = fold_peak(values[peak - 1], values[peak], values[peak + 1]);
            values.splice(peak - 1..=peak + 1, folded);
        }
        let row = Row::from_values(values).expect("the tests lay every lesson's board");
        let assistance =
            Assistance { hints: self.show == Some(Show::Hints), ..Assistance::default() };
        GameState::set_up(Game::new(row), self.first.map_or(Seat::First, FirstMover::seat))
            .with_assistance(assistance)
    }

    /// The numbers to type, in order. A step that has none is played on the board.
    pub(crate) fn questions(&self, state: &GameState) -> Vec<Question> {
        let row = state.row();
        match &self.goal {
            Goal::Answer(name) => {
                Vec::from_iter(fact(name, state).map(|answer| Question { answer, cell: None }))
            }
            Goal::Fill => (1..row.count())
                .flat_map(|reach| (0..).map_while(move |left| row.span(left, left + reach)))
                .flat_map(|span| [Table::Fmap, Table::Gmap].map(|table| Cell { table, span }))
                .map(|cell| Question { answer: cell.value(state.tables()), cell: Some(cell) })
                .collect(),
            _ => Vec::new(),
        }
    }

    /// Whether the step's rule lets this end be taken now.
    pub(crate) fn allows(&self, state: &GameState, end: End) -> bool {
        let Some(span) = state.remaining() else { return false };
        match self.goal {
            Goal::Greedy => Strategy::Greedy.choices(state.tables(), span).contains(&end),
            Goal::Places => {
                let [odd, even] = alternate_sums(state.row(), state.row().whole());
                span.index(end).is_multiple_of(2) == (odd >= even)
            }
            Goal::Finish | Goal::Win | Goal::Par => true,
            Goal::Answer(_) | Goal::Fill => false,
        }
    }

    pub(crate) fn standing(&self, state: &GameState) -> StepStatus {
        match self.goal {
            Goal::Win if state.prediction().outcome() != Outcome::Win => StepStatus::Missed,
            Goal::Par if state.prediction() < state.par() => StepStatus::Missed,
            _ if state.game().is_over() => StepStatus::Reached,
            _ => StepStatus::Open,
        }
    }

    /// What the lesson says at this point.
    pub(crate) fn text(&self, standing: StepStatus, state: &GameState) -> String {
        let template = match standing {
            StepStatus::Open => &self.say,
            StepStatus::Missed => &self.miss,
            StepStatus::Reached => &self.done,
        };
        fill_in(template, state)
    }
}
