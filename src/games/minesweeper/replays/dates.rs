//! When a game began, which programs write in several ways and often without a time zone.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::fmt::strtime::BrokenDownTime;
use jiff::tz::TimeZone;

/// The ways in which programs write a date without a time zone.
const DATE_FORMATS: [&str; 3] = [
    "%d.%m.%Y.%H:%M:%S",
    "%d.%m.%Y %H:%M:%S",
    "%Y/%m/%d %H:%M:%S",
];

/// Reads a date, or a count of seconds since 1970. A date without a zone is local.
pub fn from_text(text: &str) -> Option<Timestamp> {
    if let Ok(seconds) = text.parse() {
        return Timestamp::from_second(seconds).ok();
    }
    let local = || {
        let by_format = |format| {
            BrokenDownTime::parse_prefix(format, text)
                .ok()?
                .0
                .to_datetime()
                .ok()
        };
        let time: DateTime = text
            .parse()
            .ok()
            .or_else(|| DATE_FORMATS.into_iter().find_map(by_format))?;
        TimeZone::system().to_timestamp(time).ok()
    };
    text.parse().ok().or_else(local)
}

/// Reads a count of microseconds since 1970, in which zero stands for no date.
pub fn from_microseconds(count: u64) -> Option<Timestamp> {
    let count = i64::try_from(count).ok().filter(|&it| it > 0)?;
    Timestamp::from_microsecond(count).ok()
}

/// Puts right a time that was read from the player's own clock and then taken for UTC.
pub fn as_local(mistaken: Timestamp) -> Option<Timestamp> {
    let on_the_clock = mistaken.to_zoned_datetime(TimeZone::UTC).datetime();
    TimeZone::system().to_timestamp(on_the_clock).ok()
}
