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
        !matches!(self, Self::Ai(strategy) if !strategy.suits(rules))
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
            Self::Ai(Strategy::Perfect) => "perfect",
            Self::Ai(Strategy::Greedy) => "greedy",
            Self::Ai(Strategy::Lookahead) => "lookahead",
            Self::Ai(Strategy::Parity) => "parity",
            Self::Ai(Strategy::Random) => "random",
            Self::Human => "human",
            Self::Bot => "bot",
        }
    }
}

impl Named for Strategy {
    const ALL: &'static [Self] =
        &[Self::Perfect, Self::Greedy, Self::Lookahead, Self::Parity, Self::Random];

    fn name(self) -> &'static str {
        Player::Ai(self).name()
    }
}
