//! What the dealer is asked for, and the search that meets it.
//!
//! A spec must give the same deal in every release, so the sequence of random numbers is frozen:
//! one for the seat, then one a card, row after row until a row keeps the level's promise.

use super::{DealError, DealProblem, Level, Values};
use crate::ai::{RngStream, Seed, SeededRng, Strategy};
use crate::game::{Row, Rules, Seat};
use crate::named::Named;

/// Rows to try before giving up. The rarest promise on offer takes a few thousand on average.
const ATTEMPTS: usize = 200_000;

/// Who makes the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Named for FirstMover {
    const ALL: &'static [Self] = &[Self::You, Self::Ai];

    fn name(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Ai => "ai",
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
    pub(crate) fn feasible(self) -> Result<(), DealError> {
        let seat = self.seat(Seat::First);
        self.check(self.count(seat), seat).map_err(DealError)
    }

    /// The first row that keeps the level's promise, and the seat that it is made to.
    pub(super) fn search(self) -> Result<(Row, Seat), DealError> {
        let rules = match self.rules {
            Rules::Plain => 0,
            Rules::Ring | Rules::Take(_) => self.rules.limit() as u64,
        };
        let mut rng = SeededRng::new(self.seed, RngStream::Deal, self.level as u64 + 256 * rules);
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

    /// The seat asked for; else the random one, unless only the other has a chance.
    fn seat(self, tossed: Seat) -> Seat {
        let has_chance = |&seat: &Seat| {
            let count = self.count(seat);
            let second_can_win = match self.rules {
                Rules::Plain => count % 2 == 1,
                Rules::Ring => false,
                Rules::Take(_) => true,
            };
            self.check(count, seat).is_ok() && (seat == Seat::First || second_can_win)
        };
        // If neither has, the refusal should name the shortest row that either could have.
        let shortest = || {
            Seat::ALL.into_iter().min_by_key(|&seat| *self.level.counts(self.rules, seat).start())
        };
        (self.first.map(FirstMover::seat))
            .or_else(|| [tossed, tossed.other()].into_iter().find(has_chance))
            .or_else(shortest)
            .unwrap_or(tossed)
    }

    fn count(self, seat: Seat) -> usize {
        self.cards.unwrap_or(self.level.usual_count(self.rules, seat))
    }

    /// Checks, without searching, that this spec can be met with `count` cards from `seat`.
    fn check(self, count: usize, seat: Seat) -> Result<(), DealProblem> {
        let Self { level, rules, .. } = self;
        let counts = level.counts(rules, seat);
        let clamped = count.clamp(*counts.start(), *counts.end());
        let odd = count | 1;
        if level != Level::Random
            && self.values.is_some_and(|values| values != Values::usual(rules))
        {
            Err(DealProblem::Values(level, Values::usual(rules)))
        } else if level != Level::Random && rules == Rules::Ring && seat == Seat::Second {
            Err(DealProblem::RingSecondSeat)
        } else if count != clamped {
            Err(match level {
                Level::Random => DealProblem::NoGame { nearest: clamped },
                _ if count < clamped => DealProblem::TooShort { level, nearest: clamped },
                _ => DealProblem::TooLong { level, nearest: clamped },
            })
        } else if count == odd || level == Level::Random || rules.takes_several() {
            Ok(())
        } else if rules == Rules::Ring {
            Err(DealProblem::EvenRing { nearest: odd })
        } else if level.defeats().contains(&Strategy::Parity) {
            Err(DealProblem::EvenRow { level, nearest: odd })
        } else if seat == Seat::Second {
            Err(DealProblem::SecondSeat { nearest: odd })
        } else {
            Ok(())
        }
    }

    /// The flags that ask for this deal.
    pub(crate) fn flags(self) -> String {
        let flags = [
            self.rules.flag(),
            Some(format!("--level {}", self.level.name())),
            self.cards.map(|count| format!("--cards {count}")),
            self.values.map(|values| format!("--values {values}")),
            self.first.map(|opener| format!("--first {}", opener.name())),
            Some(format!("--seed {}", self.seed)),
        ];
        flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
