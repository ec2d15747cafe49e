use std::ops::RangeInclusive;

use super::blind_strategies;
use crate::ai::{Strategy, Tables, ring_openings};
use crate::game::{Outcome, Pick, Position, Row, Rules, Seat};
use crate::solve::par;

/// How much thought a win against perfect play takes. Each level keeps the promise of those above.
// The numbers seed the deals, so they are frozen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "app", derive(strum::IntoStaticStr, strum::VariantArray))]
#[cfg_attr(feature = "app", strum(serialize_all = "kebab-case"))]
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

/// An expert ring has one winning opening in eleven or more, so the rest may be easier to guess.
const EXPERT_LUCK_AFTER_OPENING: f64 = 1.0 / 8.0;

impl Level {
    /// The number of cards when none is asked for. The second seat can only win an odd row.
    pub(super) const fn usual_count(self, rules: Rules, seat: Seat) -> usize {
        let (plain_first, plain_second, ring, taking_several) = match self {
            Self::Easy => (6, 7, 7, 7),
            Self::Normal => (10, 11, 9, 9),
            Self::Hard => (13, 13, 11, 11),
            Self::Expert => (17, 17, 15, 15),
            Self::Random => (12, 12, 11, 12),
        };
        match (rules, seat) {
            (Rules::Plain, Seat::First) => plain_first,
            (Rules::Plain, Seat::Second) => plain_second,
            (Rules::Ring, _) => ring,
            (Rules::Take(_), _) => taking_several,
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
        if self == Self::Random {
            true
        } else if rules == Rules::Ring {
            self.accepts_ring(row)
        } else {
            par(row, rules, seat).outcome() == Outcome::Win && self.takes_thought(row, rules, seat)
        }
    }

    /// Whether a row that `seat` can win is safe from the easy ways that this level rules out.
    fn takes_thought(self, row: &Row, rules: Rules, seat: Seat) -> bool {
        let tables = Tables::with_rules(row, rules);
        let start = Position::start(row, rules);
        if rules == Rules::Plain && blind_strategies::wins(&tables, seat) {
            return false;
        }
        let mut rules_of_thumb = self.defeats().iter().filter(|rule| rule.suits(rules));
        if !rules_of_thumb.all(|rule| rule.fails(&tables, start, seat)) {
            return false;
        }
        self != Self::Expert || Strategy::Random.win_chance(&tables, start, seat) <= EXPERT_LUCK
    }

    /// A ring's promises are about the openings that win.
    fn accepts_ring(self, ring: &Row) -> bool {
        let margins = ring_openings(ring);
        let winners = Vec::from_iter(
            (0..ring.count()).filter(|&index| margins[index].outcome() == Outcome::Win),
        );
        let [_, biggest] = ring.extremes();
        let biggest_wins = winners.iter().any(|&index| ring[index] == biggest);
        match self {
            Self::Random => true,
            Self::Easy => !winners.is_empty(),
            Self::Normal => !winners.is_empty() && !biggest_wins,
            Self::Hard => winners.len() == 1 && !biggest_wins,
            Self::Expert => {
                winners.len() == 1
                    && !biggest_wins
                    && luck_after_opening(ring, winners[0]) <= EXPERT_LUCK_AFTER_OPENING
            }
        }
    }
}

/// The chance that a coin-flipping first player wins a ring that is opened at this card.
fn luck_after_opening(ring: &Row, index: usize) -> f64 {
    let tables = Tables::new(&ring.rotated(index));
    let opened = Position::start(ring, Rules::Ring).after(ring, Pick::Opening(index));
    opened.map_or(0.0, |position| Strategy::Random.win_chance(&tables, position, Seat::First))
}
