//! The values of `--print`.

use clap::ValueEnum;
use clap::builder::PossibleValue;

pub(in crate::cli) use crate::judge::PrintValue;
use crate::named::Named;

impl ValueEnum for PrintValue {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let help = match self {
            Self::First => "The first player's score",
            Self::Second => "The second player's score",
            Self::Margin => "The first score minus the second",
            Self::WinnerScore => "The higher score",
            Self::FirstWins => "true unless the second player wins, so a draw is true",
            Self::BestMove => {
                "left or right, with a count under --take; an index for a ring; none for an empty row"
            }
        };
        Some(PossibleValue::new(self.name()).help(help))
    }
}
