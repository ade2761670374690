//! Times, dates and scores as people read them.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::text::Catalogue;
use crate::model::message::msg;
use crate::model::record::{RankBy, Summary};

/// `1:05`, or `1:01:05` past an hour.
pub fn clock(ms: u64) -> String {
    match ms / 1000 {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!(
            "{}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        ),
    }
}

/// `1:05.3`
pub fn time(ms: u64) -> String {
    format!("{}.{}", clock(ms), ms / 100 % 10)
}

/// In the local time zone.
pub fn date(when: Timestamp) -> String {
    when.to_zoned_datetime(TimeZone::system())
        .strftime("%Y-%m-%d %H:%M")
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
        RankBy::Time => time(game.ms),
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

/// Spaces on the right, up to a display width.
pub fn pad(text: &str, width: usize) -> String {
    format!(
        "{text}{}",
        " ".repeat(width.saturating_sub(super::canvas::width(text).into()))
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures() {
        assert_eq!(
            [0, 65_399, 3_665_000].map(time),
            ["0:00.0", "1:05.3", "1:01:05.0"]
        );
        assert_eq!(
            [0.0, 1e-9, 0.5, 0.99999, 1.0].map(percent),
            ["0%", "0.1%", "50.0%", "99.9%", "100%"]
        );
        assert_eq!(pad("勝ち", 5), "勝ち ");
    }
}
