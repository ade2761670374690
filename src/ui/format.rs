//! Times, dates and scores as people read them.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use unicode_segmentation::UnicodeSegmentation;

use super::canvas;
use super::text::Catalogue;
use crate::model::gauge::Unit;
use crate::model::message::{Message, msg};
use crate::model::record::{RankBy, Summary};

/// The columns that a [`date`] takes.
pub const DATE_WIDTH: u16 = "YYYY-MM-DD hh:mm".len() as u16;

/// `1:05`, or `1:01:05` past an hour.
pub fn clock(ms: u64) -> String {
    let total_seconds = ms / 1000;
    let hours = total_seconds / 3600;
    let minutes = total_seconds / 60 % 60;
    let seconds = total_seconds % 60;
    if hours == 0 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{hours}:{minutes:02}:{seconds:02}")
    }
}

/// `1:05.39`
pub fn time(ms: u64) -> String {
    let hundredths = ms / 10 % 100;
    format!("{}.{hundredths:02}", clock(ms))
}

/// A time as a score: `18.42 s` under a minute, and `1:05.39` from there on.
pub fn duration(text: &Catalogue, ms: u64) -> String {
    match time(ms).strip_prefix("0:") {
        Some(seconds) => text.say(msg!(
            "seconds",
            seconds = seconds.strip_prefix('0').unwrap_or(seconds)
        )),
        None => time(ms),
    }
}

/// The day of something that has happened, as people say it: today, Tuesday, 12 Dec, or Dec 2024.
pub fn past_day(text: &Catalogue, when: Timestamp, now: Timestamp) -> String {
    let zone = TimeZone::system();
    let [day, today] = [when, now].map(|time| time.to_zoned_datetime(zone.clone()).date());
    let month = msg!("month", number = i32::from(day.month()));
    text.say(match day.duration_until(today).as_hours() / 24 {
        ..=0 => msg!("day-today"),
        1 => msg!("day-yesterday"),
        2..7 => msg!(
            "weekday",
            number = i32::from(day.weekday().to_monday_one_offset())
        ),
        7..330 => short_day(day),
        _ => msg!(
            "month-of-year",
            month = month,
            year = day.year().to_string()
        ),
    })
}

/// A day with its weekday, as in "Saturday 2 Jan".
pub fn long_day(day: Date) -> Message {
    let weekday = msg!(
        "weekday",
        number = i32::from(day.weekday().to_monday_one_offset())
    );
    msg!("day-with-weekday", weekday = weekday, day = short_day(day))
}

/// A day of this year, as in "2 Jan".
pub fn short_day(day: Date) -> Message {
    msg!(
        "day-of-month",
        day = i32::from(day.day()),
        month = msg!("month", number = i32::from(day.month()))
    )
}

/// Writes a date and time in the local time zone.
pub fn date(when: Timestamp) -> String {
    when.to_zoned_datetime(TimeZone::system())
        .strftime("%Y-%m-%d %H:%M")
        .to_string()
}

/// The date alone, in the local time zone.
pub fn day(when: Timestamp) -> String {
    when.to_zoned_datetime(TimeZone::system())
        .date()
        .to_string()
}

/// A chance, never rounded to a certainty that it is not.
pub fn percent(chance: f64) -> String {
    match chance {
        0.0 | 1.0 => format!("{:.0}%", chance * 100.0),
        _ => format!("{:.1}%", (chance * 100.0).clamp(0.1, 99.9)),
    }
}

/// What a game is ranked by: its time, or its guesses or discs.
pub fn score(text: &Catalogue, game: &Summary) -> String {
    match game.rank_by {
        RankBy::Time => duration(text, game.ms),
        RankBy::Moves => moves(text, game),
    }
}

/// A game's moves, by the name that its kind of game has for them.
pub fn moves(text: &Catalogue, game: &Summary) -> String {
    let own_id = format!("moves-{}", game.game);
    // The history may hold a game from a later release.
    let id = if text.has(&own_id) {
        own_id
    } else {
        "moves-of-any-game".into()
    };
    text.say(msg!(id, count = game.moves))
}

/// A game's name and then its variant, or in too few columns the variant alone.
pub fn with_name_if_it_fits(name: &str, variant: &str, columns: u16) -> String {
    let both = format!("{name} {variant}");
    if !name.is_empty() && canvas::width(&both) <= columns {
        both
    } else {
        variant.into()
    }
}

/// Leaves out the middle of a name that has too few columns, since names often differ at the end.
pub fn shorten(name: &str, columns: u16) -> String {
    const GAP: &str = "..";
    const KEPT_AT_THE_END: usize = 2;
    if canvas::width(name) <= columns {
        return name.into();
    }
    let mut start: Vec<_> = name.graphemes(true).collect();
    let end = start
        .split_off(start.len().saturating_sub(KEPT_AT_THE_END))
        .concat();
    loop {
        let short = format!("{}{GAP}{end}", start.concat());
        if canvas::width(&short) <= columns || start.pop().is_none() {
            return short;
        }
    }
}

/// Spaces on the right, up to a display width.
pub fn pad(text: &str, width: usize) -> String {
    let missing = width.saturating_sub(canvas::width(text).into());
    format!("{text}{}", " ".repeat(missing))
}

/// The value of a gauge.
pub fn figure(unit: Unit, value: f64) -> String {
    match unit {
        Unit::Milliseconds => time(value as u64),
        Unit::Percent => format!("{value:.0}%"),
        Unit::Number { decimals } => format!("{value:.decimals$}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_has_hundredths_and_hours_only_when_needed() {
        assert_eq!(time(0), "0:00.00");
        assert_eq!(time(65_399), "1:05.39");
        assert_eq!(time(3_665_000), "1:01:05.00");
    }

    #[test]
    fn only_a_certainty_reads_as_one() {
        let chances = [0.0, 1e-9, 0.5, 0.99999, 1.0];
        assert_eq!(
            chances.map(percent),
            ["0%", "0.1%", "50.0%", "99.9%", "100%"]
        );
    }

    #[test]
    fn a_long_name_keeps_its_start_and_its_end() {
        assert_eq!(shorten("Northwestern A", 14), "Northwestern A");
        assert_eq!(shorten("Northwestern A", 10), "Northw.. A");
        assert_eq!(shorten("東西南北東西南北", 11), "東西..南北");
    }

    #[test]
    fn padding_counts_wide_characters_twice() {
        assert_eq!(pad("勝ち", 5), "勝ち ");
    }
}
