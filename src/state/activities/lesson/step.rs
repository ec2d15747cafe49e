//! One exercise: a row, and something to do with it.

use super::facts::Fact;
use crate::ai::{Cell, Table};
use crate::game::{Game, Outcome, Pick, Points, Row, Rules, Seat};
use crate::solve::Method;
use crate::state::{GameState, OwnFolds};

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    row: &'static [Points],
    rules: Rules,
    seat: Seat,
    pub(super) show: Option<Show>,
    pub(super) goal: Goal,
}

/// What is shown besides the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Show {
    Hints,
    /// Which places are odd and which even.
    Places,
    Table(Table),
    Folds,
    /// The calls that this method makes.
    Calls(Method),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// Play to the end, with any result.
    Finish,
    Win,
    Par,
    /// Play to the end, always taking the most points.
    Greedy,
    /// Play to the end, keeping to the odd or the even places, whichever add up to more.
    Places,
    /// Fold every peak on the board.
    Fold,
    /// Play to the end. A move that costs anything is refused, with the reason.
    Coached,
    /// Type a number.
    Answer(Fact),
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
pub(super) struct Question {
    pub(super) answer: Points,
    /// The entry of the tables that it asks for, if it asks for one.
    pub(super) cell: Option<Cell>,
}

impl Step {
    pub(super) const fn new(row: &'static [Points], goal: Goal) -> Self {
        Self { row, rules: Rules::Plain, seat: Seat::First, show: None, goal }
    }

    pub(super) const fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    pub(super) const fn seat(self, seat: Seat) -> Self {
        Self { seat, ..self }
    }

    pub(super) const fn show(self, show: Show) -> Self {
        Self { show: Some(show), ..self }
    }

    /// The game as the step begins.
    pub(super) fn game(&self) -> GameState {
        let row = Row::from_values(self.row.iter().copied()).expect("the tests play every step");
        GameState::from_position(Game::with_rules(row, self.rules), self.seat)
    }

    /// The numbers to type, in order. A step that has none is played on the board.
    pub(super) fn questions(&self, game: &GameState) -> Vec<Question> {
        let row = game.row();
        match self.goal {
            Goal::Answer(fact) => {
                Vec::from_iter(fact.value(game).map(|answer| Question { answer, cell: None }))
            }
            Goal::Fill => (1..row.count())
                .flat_map(|reach| (0..).map_while(move |left| row.span(left, left + reach)))
                .flat_map(|span| [Table::Fmap, Table::Gmap].map(|table| Cell { table, span }))
                .map(|cell| Question { answer: cell.value(game.tables()), cell: Some(cell) })
                .collect(),
            _ => Vec::new(),
        }
    }

    /// Whether the step's rule lets this move be made now.
    pub(super) fn allows(&self, game: &GameState, pick: Pick) -> bool {
        let Some(span) = game.remaining() else { return false };
        match self.goal {
            Goal::Greedy => {
                let points = |pick: Pick| pick.points(game.row(), span);
                game.position().legal_moves().all(|other| points(other) <= points(pick))
            }
            Goal::Places => {
                let [odd, even] = game.row().alternate_sums(game.row().whole());
                span.index(pick.end()).is_multiple_of(2) == (odd >= even)
            }
            Goal::Coached => game.preview(pick).is_some_and(|graded| graded.cost() == 0),
            Goal::Finish | Goal::Win | Goal::Par => true,
            Goal::Answer(_) | Goal::Fill | Goal::Fold => false,
        }
    }

    /// The status of a step that is played on the board.
    pub(super) fn status(&self, game: &GameState) -> StepStatus {
        match self.goal {
            Goal::Win if game.prediction().outcome() != Outcome::Win => StepStatus::Missed,
            Goal::Par if game.prediction() < game.par() => StepStatus::Missed,
            Goal::Fold if game.own_folds().is_some_and(OwnFolds::is_complete) => {
                StepStatus::Reached
            }
            _ if game.is_over() => StepStatus::Reached,
            _ => StepStatus::Open,
        }
    }
}
