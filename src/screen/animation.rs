//! An animation is a function of the time since it started.

use std::ops::Range;
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(16);

/// The default is one that is over.
#[derive(Clone, Debug, Default)]
pub struct Animation(Option<Range<Instant>>);

impl Animation {
    pub(super) fn new(start: Instant, length: Duration) -> Self {
        Self(Some(start..start + length))
    }

    /// How long it has run, while it runs.
    pub fn elapsed(&self, now: Instant) -> Option<Duration> {
        Some(now.saturating_duration_since(self.running(now)?.start))
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        Some(self.running(now)?.end.min(now + FRAME))
    }

    fn running(&self, now: Instant) -> Option<&Range<Instant>> {
        self.0.as_ref().filter(|span| now < span.end)
    }
}
