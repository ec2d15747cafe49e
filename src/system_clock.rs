//! The machine's date and time, for the hosts that run on it.

use std::sync::LazyLock;
use std::time::Instant;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::tui::{self, Clock};

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

pub(crate) fn read() -> Clock {
    Clock { now: tui::Instant(START.elapsed()), wall: Timestamp::now(), zone: TimeZone::system() }
}

/// The machine's own form of a time that the app has named.
pub(crate) fn instant(time: tui::Instant) -> Instant {
    *START + time.0
}
