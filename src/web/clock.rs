//! The browser's time, time zone and random numbers.

use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use web_sys::Window;
use web_sys::js_sys::{Date, Math};

use crate::ai::Seed;
use crate::tui::{Clock, Instant};

#[expect(clippy::cast_possible_truncation, reason = "JavaScript keeps whole numbers in floats")]
pub(super) fn read(window: &Window) -> Clock {
    let milliseconds = window.performance().map_or(0.0, |performance| performance.now());
    let date = Date::new_0();
    let minutes_behind_utc = date.get_timezone_offset() as i32;
    Clock {
        now: Instant(Duration::from_secs_f64(milliseconds / 1_000.0)),
        wall: Timestamp::from_millisecond(date.get_time() as i64).unwrap_or_default(),
        zone: TimeZone::fixed(
            Offset::from_seconds(-60 * minutes_behind_utc).unwrap_or(Offset::UTC),
        ),
    }
}

pub(super) fn random_seed() -> Seed {
    Seed(Math::random().to_bits())
}
