//! What the dealer is asked for, and the search that meets it.
//!
//! A spec must give the same deal in every release, so the sequence of random numbers is frozen:
//! one for the seat, then one a card, row after row until a row keeps the level's promise.

use std::cmp::Ordering;

use super::{DealError, DealProblem, Level, Values};
use crate::ai::{RngStream, Seed, SeededRng, Strategy};
use crate::game::{Row, Rules, Seat};

/// Rows to try before giving up. The rarest promise on offer takes a few thousand on average.
const ATTEMPTS: usize = 200_000;

/// Who makes the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(strum::IntoStaticStr, strum::VariantArray))]
#[cfg_attr(feature = "app", strum(serialize_all = "kebab-case"))]
pub(crate) enum FirstMover {
    You,
    Ai,
}

impl FirstMover {
    /// The seat that this leaves "you" in.
    pub(crate) const fn seat(self) -> Seat {
        match self {
            Self::You => Seat::First,
            Self::Ai => Seat::Second,
        }
    }
}

impl From<Seat> for FirstMover {
    fn from(yours: Seat) -> Self {
        match yours {
            Seat::First => Self::You,
            Seat::Second => Self::Ai,
        }
    }
}

/// A request to the dealer. Whatever is `None` is the dealer's to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DealSpec {
    pub(crate) rules: Rules,
    pub(crate) level: Level,
    pub(crate) seed: Seed,
    pub(crate) cards: Option<usize>,
    pub(crate) first: Option<FirstMover>,
    pub(crate) values: Option<Values>,
}

impl DealSpec {
    pub(crate) const fn new(level: Level, seed: Seed) -> Self {
        Self { rules: Rules::Plain, level, seed, cards: None, first: None, values: None }
    }

    /// Refuses, without searching, a spec that cannot be met.
    #[cfg(feature = "app")]
    pub(crate) fn feasible(self) -> Result<(), DealError> {
        let seat = self.seat(Seat::First);
        self.check(self.count(seat), seat).map_err(DealError)
    }

    /// The first row that keeps the level's promise, and the seat that it is made to.
    pub(super) fn search(self) -> Result<(Row, Seat), DealError> {
        // Each level and rule set has its own stream of random numbers.
        let rules_code = match self.rules {
            Rules::Plain => 0,
            Rules::Ring | Rules::Take(_) => self.rules.limit() as u64,
        };
        let mut rng =
            SeededRng::new(self.seed, RngStream::Deal, self.level as u64 + 256 * rules_code);
        // Drawn even when the seat is given, so that naming the dealer's choice changes nothing.
        let seat = self.seat(rng.choose(Seat::ALL));
        let count = self.count(seat);
        self.check(count, seat).map_err(DealError)?;

        let values = self.values.unwrap_or(Values::usual(self.rules));
        let mut rows = (0..ATTEMPTS).map_while(|_| values.draw(count, &mut rng).ok());
        let row = rows
            .find(|row| self.level.accepts(row, self.rules, seat))
            .ok_or(DealError(DealProblem::NotFound))?;
        Ok((row, seat))
    }

    /// The seat that was asked for, or else the tossed one, unless only the other can win.
    fn seat(self, tossed: Seat) -> Seat {
        if let Some(first) = self.first {
            return first.seat();
        }
        if let Some(seat) = [tossed, tossed.other()].into_iter().find(|&seat| self.can_win(seat)) {
            return seat;
        }
        // The spec will be refused, and the refusal should name the shortest row that would do.
        let shortest = |seat| *self.level.counts(self.rules, seat).start();
        if shortest(Seat::First) <= shortest(Seat::Second) { Seat::First } else { Seat::Second }
    }

    /// Whether this spec can be met with a row that `seat` might win.
    fn can_win(self, seat: Seat) -> bool {
        let count = self.count(seat);
        let second_can_win = match self.rules {
            Rules::Plain => count % 2 == 1,
            Rules::Ring => false,
            Rules::Take(_) => true,
        };
        self.check(count, seat).is_ok() && (seat == Seat::First || second_can_win)
    }

    fn count(self, seat: Seat) -> usize {
        self.cards.unwrap_or(self.level.usual_count(self.rules, seat))
    }

    /// Checks, without searching, that this spec can be met with `count` cards from `seat`.
    fn check(self, count: usize, seat: Seat) -> Result<(), DealProblem> {
        let Self { level, rules, .. } = self;
        let counts = level.counts(rules, seat);
        let nearest = count.clamp(*counts.start(), *counts.end());
        if level == Level::Random {
            return if count == nearest { Ok(()) } else { Err(DealProblem::NoGame { nearest }) };
        }
        if self.values.is_some_and(|values| values != Values::usual(rules)) {
            return Err(DealProblem::Values(level, Values::usual(rules)));
        }
        if rules == Rules::Ring && seat == Seat::Second {
            return Err(DealProblem::RingSecondSeat);
        }
        match count.cmp(&nearest) {
            Ordering::Less => Err(DealProblem::TooShort { level, nearest }),
            Ordering::Greater => Err(DealProblem::TooLong { level, nearest }),
            Ordering::Equal => self.check_parity(count, seat),
        }
    }

    /// With one card a move, the odd/even rule keeps the first seat from losing an even row.
    fn check_parity(self, count: usize, seat: Seat) -> Result<(), DealProblem> {
        let Self { level, rules, .. } = self;
        let nearest = count + 1;
        if count % 2 == 1 || rules.takes_several() {
            Ok(())
        } else if rules == Rules::Ring {
            Err(DealProblem::EvenRing { nearest })
        } else if level.defeats().contains(&Strategy::Parity) {
            Err(DealProblem::EvenRow { level, nearest })
        } else if seat == Seat::Second {
            Err(DealProblem::SecondSeat { nearest })
        } else {
            Ok(())
        }
    }
}
