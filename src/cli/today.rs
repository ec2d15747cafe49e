//! Today's date, for the commands that deal by it.

use jiff::civil::Date;

use super::output::failure::Failure;
use super::output::warn;
use crate::system_clock;

/// The date of today's daily, with a warning if it may not be the player's own.
pub(super) fn today() -> Result<Date, Failure> {
    system_clock::check().map_err(Failure::Other)?;
    let clock = system_clock::read();
    if let Some(warning) = clock.zone_warning() {
        warn(&warning);
    }
    Ok(clock.today())
}
