//! The single values that a judge may ask for.

use crate::game::{Pick, Rules, Seat};
use crate::solve::Solution;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum PrintValue {
    First,
    Second,
    Margin,
    WinnerScore,
    /// A draw counts as a win.
    FirstWins,
    BestMove,
}

impl PrintValue {
    pub(crate) fn of(self, solution: &Solution, rules: Rules) -> String {
        match (self, solution.best) {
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
