//! The player's calendar.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// The day on the player's calendar at that time.
pub fn local_date(time: Timestamp) -> Date {
    time.to_zoned_datetime(TimeZone::system()).date()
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
