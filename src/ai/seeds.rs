//! The seeds that the game picks by itself: fresh ones, and each day's.

use jiff::civil::{Date, date};

use super::{Seed, SeededRng};

/// Fresh seeds stay below this, so that they are easy to pass on and are never a day's.
const SHORT: u64 = 1_000_000;

impl Seed {
    pub(crate) const FIRST_DAY: Date = date(2000, 1, 1);

    #[cfg(feature = "cli")]
    pub(crate) fn fresh() -> Self {
        Self(rand::random_range(0..SHORT))
    }

    /// The seed of a day's deal is the date's digits, such as 20260131.
    pub(crate) fn of_day(date: Date) -> Self {
        let year = u64::from(date.year().unsigned_abs());
        let month = u64::from(date.month().unsigned_abs());
        let day = u64::from(date.day().unsigned_abs());
        Self(year * 10_000 + month * 100 + day)
    }

    /// The day whose seed this is, if any.
    pub(crate) fn day(self) -> Option<Date> {
        let year = (self.0 / 10_000).try_into().ok()?;
        let month = (self.0 / 100 % 100).try_into().ok()?;
        let day = (self.0 % 100).try_into().ok()?;
        Date::new(year, month, day).ok().filter(|&date| date >= Self::FIRST_DAY)
    }
}

impl SeededRng {
    pub(crate) fn seed(&mut self) -> Seed {
        Seed(self.below(SHORT))
    }
}
