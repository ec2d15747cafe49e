//! A row with its right answer.

use crate::game::{End, Points, Row, Seat};
use crate::judge::PrintValue;
use crate::solve::{self, Method, Problem, Solution, TooLong};

#[derive(Clone)]
pub(crate) struct Case {
    pub(crate) row: Row,
    pub(crate) problem: Problem,
    solution: Solution,
}

impl Case {
    pub(super) fn new(row: Row, problem: Problem) -> Result<Self, TooLong> {
        let solution = problem.run(Method::fastest(problem.rules), row.cards())?.solution;
        Ok(Self { row, problem, solution })
    }

    pub(super) fn scores(&self) -> Scores {
        Scores::new(self.solution.score(Seat::First), self.solution.score(Seat::Second))
    }

    /// The right answer, as `solve --print` gives it.
    pub(super) fn printed(&self, value: PrintValue) -> String {
        value.of(&self.solution, self.problem.rules)
    }

    /// Whether taking this end of a plain row is as good as any move.
    pub(super) fn is_best(&self, end: End) -> bool {
        let mut rest = Vec::from_iter(self.row.values());
        let taken = rest.remove(self.row.whole().index(end));
        solve::solve(&rest).is_ok_and(|rest| taken - rest.margin().0 == self.solution.margin().0)
    }
}

/// What a program has worked out, rightly or not. A wrong program's values need not agree with
/// each other.
#[derive(Clone, Copy)]
pub(super) struct Scores {
    pub(super) first: Points,
    pub(super) second: Points,
    pub(super) margin: Points,
    pub(super) winner: Points,
    pub(super) first_wins: bool,
}

impl Scores {
    pub(super) fn new(first: Points, second: Points) -> Self {
        Self {
            first,
            second,
            margin: first - second,
            winner: first.max(second),
            first_wins: first >= second,
        }
    }

    /// The second player gets the cards that the first does not.
    pub(super) fn with_rest(cards: &[Points], first: Points) -> Self {
        Self::new(first, cards.iter().sum::<Points>() - first)
    }
}
