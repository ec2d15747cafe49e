//! The machine's date and time, for the hosts that run on it.

use std::env;
use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::messages::Message;
use crate::tui::{self, Clock};

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// The start of the year 9999, the last that jiff has. A calendar needs some days beyond today.
const LATEST: Timestamp = Timestamp::constant(253_370_764_800, 0);

/// Fails if the clock is out of range. A command that needs the date asks this first.
pub(crate) fn check() -> Result<(), Message> {
    in_range(SystemTime::now()).map(drop).ok_or(Message::ClockOutOfRange)
}

/// A clock that goes out of range after [`check`] stands still, so that a game can still be saved.
pub(crate) fn read() -> Clock {
    let wall = in_range(SystemTime::now()).unwrap_or(LATEST);
    Clock { now: tui::Instant(START.elapsed()), wall, zone: zone() }
}

/// The machine's own form of a time that the app has named.
pub(crate) fn instant(time: tui::Instant) -> Instant {
    *START + time.0
}

fn in_range(time: SystemTime) -> Option<Timestamp> {
    Timestamp::try_from(time).ok().filter(|&time| time < LATEST)
}

/// A zone that cannot be read is jiff's unknown one, which acts as UTC.
fn zone() -> TimeZone {
    match TimeZone::try_system() {
        Ok(zone) => zone,
        // A Unix system that names no zone, as many containers do, is in UTC.
        Err(_) if cfg!(unix) && env::var_os("TZ").is_none() => TimeZone::UTC,
        Err(_) => TimeZone::unknown(),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_clock_is_in_range_until_the_year_9999() {
        let end_of_9998: Timestamp = "9998-12-31T23:59:59Z".parse().unwrap();
        let last_second =
            SystemTime::UNIX_EPOCH + Duration::from_secs(end_of_9998.as_second().unsigned_abs());
        assert!(in_range(last_second).is_some());
        for later in [Duration::from_secs(1), Duration::from_hours(24 * 1_000)] {
            assert_eq!(in_range(last_second + later), None);
        }
    }
}
