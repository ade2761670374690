//! The local time zone.

use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// Asking jiff makes it list the whole zone database, which is a third of the menu's start. So the
/// system's own file is read, unless `TZ` names another zone.
pub fn local() -> TimeZone {
    static ZONE: LazyLock<TimeZone> = LazyLock::new(|| {
        let file = std::fs::read("/etc/localtime")
            .ok()
            .filter(|_| cfg!(unix) && std::env::var_os("TZ").is_none());
        let zone = file.and_then(|bytes| TimeZone::tzif("Local", &bytes).ok());
        zone.unwrap_or_else(TimeZone::system)
    });
    ZONE.clone()
}

/// The day on the player's calendar at that time.
pub fn local_date(time: Timestamp) -> Date {
    time.to_zoned_datetime(local()).date()
}
