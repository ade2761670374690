//! When the app's upkeep is next due, and when the player's local day ends.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::screen::{Moment, earliest};
use crate::support::zone;

#[derive(Default)]
pub struct Schedule {
    catch_up: CatchUp,
    /// When to try again to save what the disk refused.
    pub retry: Option<Instant>,
    /// The date of the daily that the menu offers.
    pub menu_date: Option<Date>,
    /// When that date ends, while anything in view depends on it.
    pub midnight: Option<Instant>,
}

/// Looking over the data folder for games from elsewhere would compete with a frame, so it begins
/// straight after one.
#[derive(Clone, Copy, Default, PartialEq)]
enum CatchUp {
    #[default]
    AfterNextFrame,
    Due,
    Done,
}

impl Schedule {
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let catch_up = (self.catch_up == CatchUp::Due).then_some(now);
        earliest([catch_up, self.retry, self.midnight])
    }

    pub fn catch_up_soon(&mut self) {
        self.catch_up = CatchUp::AfterNextFrame;
    }

    /// Says whether this is the frame in which to catch up. It is called once a frame.
    pub fn take_catch_up(&mut self) -> bool {
        let is_due = self.catch_up == CatchUp::Due;
        self.catch_up = match self.catch_up {
            CatchUp::AfterNextFrame => CatchUp::Due,
            CatchUp::Due | CatchUp::Done => CatchUp::Done,
        };
        is_due
    }

    /// Says whether a retry is due, and if so strikes it off.
    pub fn take_retry(&mut self, now: Instant) -> bool {
        self.retry.take_if(|due| *due <= now).is_some()
    }
}

pub fn today(at: Moment) -> Date {
    zone::local_date(at.wall)
}

/// A day need not have 24 hours, nor begin at 00:00, where clocks change.
pub fn until_midnight(wall: Timestamp, zone: TimeZone) -> Option<Duration> {
    let today = wall.to_zoned_datetime(zone.clone()).date();
    let tomorrow = today.tomorrow().ok()?;
    let midnight = tomorrow.to_zoned_datetime(zone).ok()?.timestamp();
    Duration::try_from(midnight.duration_since(wall)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn midnight_is_local_and_heeds_a_change_of_the_clocks() {
        let zone = TimeZone::posix("EST5EDT,M3.2.0,M11.1.0").unwrap();
        let wait = |time: &str| until_midnight(time.parse().unwrap(), zone.clone()).unwrap();
        assert_eq!(wait("2026-01-10T23:59:00-05:00"), Duration::from_secs(60));
        assert_eq!(
            wait("2026-03-08T00:00:00-05:00"),
            Duration::from_secs(23 * 3600)
        );
    }
}
