//! The time, as the host tells it with each event.

use std::ops::{Add, AddAssign};
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::archive::Moment;
use crate::messages::Message;

/// A point on a steady clock: how long the host has been running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Instant(pub(crate) Duration);

impl Instant {
    pub(crate) const fn saturating_duration_since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<Duration> for Instant {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0 + duration)
    }
}

impl AddAssign<Duration> for Instant {
    fn add_assign(&mut self, duration: Duration) {
        self.0 += duration;
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Clock {
    /// For a screen, this stands still while the screen is out of view.
    pub(crate) now: Instant,
    pub(crate) wall: Timestamp,
    pub(crate) zone: TimeZone,
}

impl Clock {
    pub(crate) fn today(&self) -> Date {
        self.zone.to_datetime(self.wall).date()
    }

    /// Says which day is used, if the host could not read the time zone.
    pub(crate) fn zone_warning(&self) -> Option<Message> {
        self.zone.is_unknown().then(|| Message::ZoneUnreadable { date: self.today() })
    }

    pub(crate) fn moment(&self) -> Moment {
        Moment { time: self.wall, day: self.today() }
    }

    /// When the local date next changes.
    pub(super) fn midnight(&self) -> Option<Instant> {
        let midnight = self.zone.to_timestamp(self.today().tomorrow().ok()?.into()).ok()?;
        Some(self.now + self.wall.duration_until(midnight).unsigned_abs())
    }
}
