//! A time limit that does not run while this process is suspended.

use std::time::{Duration, Instant};

/// A waiting loop looks at its timer at least this often.
pub(super) const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// A longer gap between two looks means that this process was not running, as after Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(100);

pub(super) struct Timer {
    pub(super) limit: Duration,
    spent: Duration,
    last_look: Instant,
}

impl Timer {
    pub(super) fn new(limit: Duration) -> Self {
        Self { limit, spent: Duration::ZERO, last_look: Instant::now() }
    }

    pub(super) fn time_left(&mut self) -> Duration {
        let now = Instant::now();
        self.spent += LONGEST_GAP.min(now - self.last_look);
        self.last_look = now;
        self.limit.saturating_sub(self.spent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspension_longer_than_the_limit_does_not_use_it_up() {
        let mut timer = Timer::new(Duration::from_secs(1));
        timer.last_look -= Duration::from_secs(5);
        assert_eq!(timer.time_left(), Duration::from_millis(900));
    }
}
