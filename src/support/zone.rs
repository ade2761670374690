//! The player's calendar.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// The day on the player's calendar at that time.
pub fn local_date(time: Timestamp) -> Date {
    time.to_zoned_datetime(TimeZone::system()).date()
}
