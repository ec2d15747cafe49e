use super::Strategy;
use crate::game::Rules;
use crate::named::Named;

/// Who sits in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Ai(Strategy),
    Human,
    /// Someone's program, whose moves are known before its game is shown. No flag or file names it.
    Bot,
}

impl Player {
    pub(crate) const PERFECT: Self = Self::Ai(Strategy::Perfect);
    pub(crate) const RANDOM: Self = Self::Ai(Strategy::Random);

    pub(crate) fn suits(self, rules: Rules) -> bool {
        match self {
            Self::Ai(strategy) => strategy.suits(rules),
            Self::Human | Self::Bot => true,
        }
    }
}

impl Named for Player {
    const ALL: &'static [Self] = &[
        Self::PERFECT,
        Self::Ai(Strategy::Greedy),
        Self::Ai(Strategy::Lookahead),
        Self::Ai(Strategy::Parity),
        Self::RANDOM,
        Self::Human,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Ai(strategy) => strategy.name(),
            Self::Human => "human",
            Self::Bot => "bot",
        }
    }
}
