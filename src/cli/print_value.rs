//! The single values that a judge may ask for.

use clap::ValueEnum;

use crate::game::{Pick, Rules, Seat};
use crate::solve::Solution;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum PrintValue {
    /// The first player's score
    First,
    /// The second player's score
    Second,
    /// The first score minus the second
    Margin,
    /// The higher score
    WinnerScore,
    /// true unless the second player wins, so a draw is true
    FirstWins,
    /// left or right, with a count under --take; an index for a ring; none for an empty row
    BestMove,
}

impl PrintValue {
    pub(super) fn of(self, solution: &Solution, rules: Rules) -> String {
        match (self, solution.best_pick()) {
            (Self::First, _) => solution.score(Seat::First).to_string(),
            (Self::Second, _) => solution.score(Seat::Second).to_string(),
            (Self::Margin, _) => solution.margin().0.to_string(),
            (Self::WinnerScore, _) => solution.winner_score().to_string(),
            (Self::FirstWins, _) => (solution.winner() != Some(Seat::Second)).to_string(),
            (Self::BestMove, Some(Pick::Cards(end, _))) if rules == Rules::Plain => end.to_string(),
            (Self::BestMove, Some(Pick::Cards(end, count))) => format!("{end} {count}"),
            (Self::BestMove, Some(Pick::Opening(index))) => index.to_string(),
            (Self::BestMove, None) => "none".into(),
        }
    }
}
