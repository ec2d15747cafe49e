use std::ops::RangeInclusive;

use super::blind_strategies;
use crate::ai::{Strategy, Tables, ring_openings};
use crate::game::{Outcome, Pick, Position, Row, Rules, Seat};
use crate::named::Named;
use crate::solve::par;

/// How much thought a win against perfect play takes. Each level keeps the promise of those above.
// The numbers seed the deals, so they are frozen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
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
    pub(super) const fn usual_count(self, rules: Rules, seat: Seat) -> usize {
        match (self, seat) {
            (Self::Easy, _) if !matches!(rules, Rules::Plain) => 7,
            (Self::Normal, _) if !matches!(rules, Rules::Plain) => 9,
            (Self::Hard, _) if !matches!(rules, Rules::Plain) => 11,
            (Self::Expert, _) if !matches!(rules, Rules::Plain) => 15,
            (Self::Random, _) if matches!(rules, Rules::Ring) => 11,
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
    pub(super) const fn counts(self, rules: Rules, seat: Seat) -> RangeInclusive<usize> {
        match (rules, self) {
            (Rules::Plain, _) | (_, Self::Random) => self.plain_counts(seat),
            (Rules::Ring, Self::Expert) => 11..=99,
            (Rules::Ring, _) => 5..=99,
            (Rules::Take(_), Self::Expert) => 11..=30,
            (Rules::Take(_), _) => 7..=30,
        }
    }

    const fn plain_counts(self, seat: Seat) -> RangeInclusive<usize> {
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
            Self::Hard | Self::Expert => &Strategy::RULES,
        }
    }

    /// Whether a row keeps this level's promise to the player in `seat`.
    pub(super) fn accepts(self, row: &Row, rules: Rules, seat: Seat) -> bool {
        match rules {
            _ if self == Self::Random => true,
            Rules::Ring => self.accepts_ring(row),
            _ => {
                par(row, rules, seat).outcome() == Outcome::Win
                    && self.takes_thought(row, rules, seat)
            }
        }
    }

    fn takes_thought(self, row: &Row, rules: Rules, seat: Seat) -> bool {
        let (tables, start) = (Tables::with_rules(row, rules), Position::start(row, rules));
        let mut failing = self.defeats().iter().filter(|rule| rule.suits(rules));
        (rules != Rules::Plain || !blind_strategies::wins(&tables, seat))
            && failing.all(|rule| rule.fails(&tables, start, seat))
            && (self != Self::Expert
                || Strategy::Random.win_chance(&tables, start, seat) <= EXPERT_LUCK)
    }

    fn accepts_ring(self, ring: &Row) -> bool {
        let margins = ring_openings(ring);
        let winners = Vec::from_iter(
            (0..ring.count()).filter(|&index| margins[index].outcome() == Outcome::Win),
        );
        let [_, biggest] = ring.extremes();
        let luck_after = |index| {
            let opened = Position::start(ring, Rules::Ring).after(ring, Pick::Opening(index));
            let tables = Tables::new(&ring.rotated(index));
            opened
                .map_or(0.0, |position| Strategy::Random.win_chance(&tables, position, Seat::First))
        };
        match (self, &winners[..]) {
            (_, []) => false,
            (Self::Easy, _) => true,
            _ if winners.iter().any(|&index| ring[index] == biggest) => false,
            (Self::Normal, _) | (Self::Hard, [_]) => true,
            // There are at least eleven openings to guess from first.
            (_, &[only]) => luck_after(only) <= 8.0 * EXPERT_LUCK,
            _ => false,
        }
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
