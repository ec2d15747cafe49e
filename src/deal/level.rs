use std::ops::RangeInclusive;

use super::blind_strategies;
use crate::ai::{Strategy, Tables};
use crate::game::{Outcome, Position, Row, Seat};
use crate::named::Named;
use crate::solve::par;

/// How much thought a win against perfect play takes. Each level keeps the promise of those above.
// The numbers seed the deals, so they are frozen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Par is a win.
    Easy = 0,
    /// [`Strategy::Greedy`] cannot win.
    #[default]
    Normal = 1,
    /// Neither can [`Strategy::Lookahead`] or [`Strategy::Parity`].
    Hard = 2,
    /// [`Strategy::Random`] wins at most 1 time in 64.
    Expert = 3,
    /// Any shuffled row, with none of these promises.
    Random = 4,
}

/// The most that a coin-flipping player may win of expert deals.
const EXPERT_LUCK: f64 = 1.0 / 64.0;

impl Level {
    /// The number of cards when none is asked for. The second seat can only win an odd row.
    pub(super) const fn usual_count(self, seat: Seat) -> usize {
        match (self, seat) {
            (Self::Easy, Seat::First) => 6,
            (Self::Easy, Seat::Second) => 7,
            (Self::Normal, Seat::First) => 10,
            (Self::Normal, Seat::Second) => 11,
            (Self::Hard, _) => 13,
            (Self::Expert, _) => 17,
            (Self::Random, _) => 12,
        }
    }

    /// The lengths at which rows that keep the promise are common enough to find at once.
    pub(super) const fn counts(self, seat: Seat) -> RangeInclusive<usize> {
        let (first, second) = match self {
            Self::Easy => (1..=100, 3..=99),
            Self::Normal => (4..=100, 5..=99),
            Self::Hard => (5..=99, 9..=99),
            Self::Expert => (15..=99, 13..=99),
            Self::Random => (1..=Row::MAX_CARDS, 1..=Row::MAX_CARDS),
        };
        match seat {
            Seat::First => first,
            Seat::Second => second,
        }
    }

    /// The rules of thumb that must not be enough to win.
    pub(super) const fn defeats(self) -> &'static [Strategy] {
        match self {
            Self::Easy | Self::Random => &[],
            Self::Normal => &[Strategy::Greedy],
            Self::Hard | Self::Expert => &[Strategy::Greedy, Strategy::Lookahead, Strategy::Parity],
        }
    }

    /// Whether a row keeps this level's promise to the player in `seat`.
    pub(super) fn accepts(self, row: &Row, seat: Seat) -> bool {
        if self == Self::Random {
            return true;
        }
        if par(row, seat).outcome() != Outcome::Win {
            return false;
        }
        let tables = Tables::new(row);
        let start = Position::start(row);
        let chance = |strategy: Strategy| strategy.win_chance(&tables, start, seat);
        !blind_strategies::wins(&tables, seat)
            && self.defeats().iter().all(|rule| rule.fails(&tables, start, seat))
            && (self != Self::Expert || chance(Strategy::Random) <= EXPERT_LUCK)
    }
}

impl Named for Level {
    const ALL: &'static [Self] =
        &[Self::Easy, Self::Normal, Self::Hard, Self::Expert, Self::Random];

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Random => "random",
        }
    }
}
