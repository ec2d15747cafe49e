//! What the dealer is asked for, and the search that meets it.
//!
//! A spec must give the same deal in every release, so the sequence of random numbers is frozen:
//! one for the seat, then one a card, row after row until a row keeps the level's promise.

use serde::{Deserialize, Serialize};

use super::{Deal, DealError, Level, Origin, Values};
use crate::ai::{RngStream, Seed, SeededRng};
use crate::game::Seat;
use crate::named::{self, Named};

/// Rows to try before giving up. The rarest promise on offer takes a few thousand on average.
const ATTEMPTS: usize = 200_000;

/// Who makes the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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

    fn about(self) -> &'static str {
        match self {
            Self::You => "You make the first move",
            Self::Ai => "The AI makes the first move",
        }
    }
}

/// A request to the dealer. Whatever is `None` is the dealer's to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DealSpec {
    #[serde(with = "named")]
    pub(crate) level: Level,
    pub(crate) seed: Seed,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cards: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) first: Option<FirstMover>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) values: Option<Values>,
}

impl DealSpec {
    pub(crate) const fn new(level: Level, seed: Seed) -> Self {
        Self { level, seed, cards: None, first: None, values: None }
    }

    /// Refuses, without searching, a spec that cannot be met.
    pub(crate) fn feasible(self) -> Result<(), DealError> {
        let seat = self.seat(Seat::First);
        self.check(self.count(seat), seat)
    }

    pub(crate) fn deal(self) -> Result<Deal, DealError> {
        let mut rng = SeededRng::new(self.seed, RngStream::Deal, self.level as u64);
        // Drawn even when the seat is given, so that naming the dealer's choice changes nothing.
        let seat = self.seat(rng.choose(Seat::ALL));
        let count = self.count(seat);
        self.check(count, seat)?;

        let values = self.values.unwrap_or(Values::SUIT);
        let mut rows = (0..ATTEMPTS).map_while(|_| values.draw(count, &mut rng).ok());
        let row = rows.find(|row| self.level.accepts(row, seat)).ok_or(DealError::NotFound)?;
        Ok(Deal { row, seat, origin: Origin::Dealt(self) })
    }

    /// The seat asked for; else the random one, unless only the other has a chance.
    fn seat(self, tossed: Seat) -> Seat {
        let has_chance = |&seat: &Seat| {
            let count = self.count(seat);
            self.check(count, seat).is_ok() && (seat == Seat::First || count % 2 == 1)
        };
        // If neither has, the refusal should name the shortest row that either could have.
        let shortest =
            || Seat::ALL.into_iter().min_by_key(|&seat| *self.level.counts(seat).start());
        (self.first.map(FirstMover::seat))
            .or_else(|| [tossed, tossed.other()].into_iter().find(has_chance))
            .or_else(shortest)
            .unwrap_or(tossed)
    }

    fn count(self, seat: Seat) -> usize {
        self.cards.unwrap_or(self.level.usual_count(seat))
    }

    /// The flags that ask for this deal.
    pub(crate) fn flags(self) -> String {
        let flags = [
            Some(format!("--level {}", self.level.name())),
            self.cards.map(|count| format!("--cards {count}")),
            self.values.map(|values| format!("--values {values}")),
            self.first.map(|opener| format!("--first {}", opener.name())),
            Some(format!("--seed {}", self.seed)),
        ];
        flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
