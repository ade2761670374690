//! The time that a game or a puzzle has taken, which can be stopped.

use std::time::{Duration, Instant};

pub struct Clock {
    /// What it showed when it was last started or stopped.
    ms: u64,
    running_since: Option<Instant>,
}

impl Clock {
    pub fn stopped_at(ms: u64) -> Self {
        Self {
            ms,
            running_since: None,
        }
    }

    pub fn ms(&self, now: Instant) -> u64 {
        let since = self.running_since.unwrap_or(now);
        self.ms + now.saturating_duration_since(since).as_millis() as u64
    }

    pub fn set_running(&mut self, should_run: bool, now: Instant) {
        if should_run != self.running_since.is_some() {
            self.ms = self.ms(now);
            self.running_since = should_run.then_some(now);
        }
    }

    /// When the seconds next change, if it is running.
    pub fn next_second(&self, now: Instant) -> Option<Instant> {
        let wait = Duration::from_millis(1000 - self.ms(now) % 1000);
        self.running_since.map(|_| now + wait)
    }
}
