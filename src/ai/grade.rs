//! Grading a game. The tables make every cost exact.

use super::Analysis;
use crate::game::{Game, Margin, Move, Pick, Points, Seat};

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "app", derive(strum::IntoStaticStr, strum::VariantArray))]
#[cfg_attr(feature = "app", strum(serialize_all = "kebab-case"))]
pub enum Grade {
    /// No move was better.
    Best,
    /// It cost points, and left the outcome as it was.
    Slip,
    /// It changed the outcome.
    Blunder,
}

/// A move, compared with its alternatives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GradedMove {
    /// The move itself.
    pub made: Move,
    /// The mover's final margin, if both sides play perfectly after it.
    pub result: Margin,
    /// The first of the best moves.
    pub best: Pick,
    best_result: Margin,
    pub(crate) worst_result: Margin,
}

impl GradedMove {
    pub(crate) fn new(analysis: &Analysis, made: Move) -> Self {
        let result = |pick| analysis.result(made.before, pick);
        let best = analysis.best_move(made.before).unwrap_or(made.pick);
        let worst_result = made.before.legal_moves().map(result).min().unwrap_or_default();
        Self { made, result: result(made.pick), best, best_result: result(best), worst_result }
    }

    /// The margin that it gave away against the best move.
    pub fn cost(&self) -> Points {
        self.best_result.0 - self.result.0
    }

    /// How good it was.
    pub fn grade(&self) -> Grade {
        match self.cost() {
            0 => Grade::Best,
            _ if self.result.outcome() == self.best_result.outcome() => Grade::Slip,
            _ => Grade::Blunder,
        }
    }

    /// The mover's final margin, if both sides play perfectly after the best move.
    pub const fn best_result(&self) -> Margin {
        self.best_result
    }

    /// Whether some legal move was worse than another.
    pub fn mattered(&self) -> bool {
        self.worst_result != self.best_result
    }

    /// The prediction for `seat` once the move is made.
    pub fn prediction(&self, seat: Seat) -> Margin {
        if seat == self.made.seat { self.result } else { -self.result }
    }
}

/// Best moves among those where the choice mattered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Accuracy {
    /// How many of those moves were best.
    pub best: usize,
    /// How many moves [mattered](GradedMove::mattered).
    pub choices: usize,
}

impl Accuracy {
    /// Rounded down, so that 100 means faultless. `None` if no choice mattered.
    pub fn percent(self) -> Option<usize> {
        (self.best * 100).checked_div(self.choices)
    }
}

/// Every move of a game, graded.
#[derive(Clone, Debug)]
pub struct Review {
    moves: Vec<GradedMove>,
}

impl Review {
    /// Grades the moves made so far in a game. This fills the tables of its row.
    pub fn new(game: &Game) -> Self {
        Self::with_analysis(&Analysis::new(game), game)
    }

    pub(crate) fn with_analysis(analysis: &Analysis, game: &Game) -> Self {
        Self { moves: game.moves().iter().map(|&made| GradedMove::new(analysis, made)).collect() }
    }

    /// The moves, oldest first.
    pub fn moves(&self) -> &[GradedMove] {
        &self.moves
    }

    /// The margin that a seat's moves gave away in all.
    pub fn cost(&self, seat: Seat) -> Points {
        self.moves.iter().filter(|graded| graded.made.seat == seat).map(GradedMove::cost).sum()
    }

    /// The index of the move where the game turned: the first blunder that threw away an outcome
    /// which its maker never had again.
    pub fn turning_point(&self) -> Option<usize> {
        self.mistakes().find(|&index| {
            let graded = &self.moves[index];
            let seat = graded.made.seat;
            let held = graded.best_result().outcome();
            self.moves[index..].iter().all(|later| later.prediction(seat).outcome() < held)
        })
    }

    /// A seat's accuracy, leaving out the game's first `preset_moves`, which the players were given.
    pub fn accuracy(&self, seat: Seat, preset_moves: usize) -> Accuracy {
        let choices = || {
            let moves = self.moves.iter().skip(preset_moves);
            moves.filter(|graded| graded.made.seat == seat && graded.mattered())
        };
        let best = choices().filter(|graded| graded.grade() == Grade::Best).count();
        Accuracy { best, choices: choices().count() }
    }

    /// The indices of the moves that cost something.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.moves.len()).filter(|&index| self.moves[index].grade() != Grade::Best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::Tables;
    use crate::game::{End, Row};

    fn reviewed(values: &[Points], moves: &str) -> (Tables, Game, Review) {
        let row = Row::from_values(values.iter().copied()).unwrap();
        let tables = Tables::new(&row);
        let game = Game::replay(row, moves.chars().filter_map(End::from_letter)).unwrap();
        let review = Review::new(&game);
        (tables, game, review)
    }

    #[test]
    fn a_blunder_changes_the_outcome_and_a_slip_only_the_margin() {
        // Par is 101 - 6. The 4 opens the 100; then the 1 is taken with the 2 on offer.
        let (_, _, review) = reviewed(&[1, 2, 100, 4], "RRLL");
        let grades: Vec<_> = review.moves.iter().map(|m| (m.grade(), m.cost())).collect();
        assert_eq!(
            grades,
            [(Grade::Blunder, 190), (Grade::Best, 0), (Grade::Slip, 2), (Grade::Best, 0)]
        );
        assert_eq!(review.turning_point(), Some(0));
    }

    #[test]
    fn accuracy_leaves_out_moves_where_both_ends_come_to_the_same() {
        let (_, _, review) = reviewed(&[10, 100, 10], "LLL");
        assert_eq!(review.accuracy(Seat::First, 0).percent(), None);
        assert_eq!(review.accuracy(Seat::Second, 0), Accuracy { best: 1, choices: 1 });
    }

    #[test]
    fn a_blunder_that_is_handed_back_is_not_where_the_game_turned() {
        let (_, _, review) = reviewed(&[1, 2, 100, 4], "RLRL");
        assert_eq!(review.turning_point(), Some(1));
    }

    #[test]
    fn par_and_the_costs_add_up_to_the_result_of_every_possible_game() {
        for code in 0..128 {
            let moves: String = (0..7).map(|bit| ['L', 'R'][code >> bit & 1]).collect();
            let (tables, game, review) = reviewed(&[4, -7, 2, 9, 0, 5, 2], &moves);
            for seat in Seat::ALL {
                let sum = tables.par(seat).0 - review.cost(seat) + review.cost(seat.other());
                assert_eq!(Margin(sum), game.position().margin(seat));
            }
        }
    }
}
