//! The figures of the page of progress.

use super::super::game::{BBBV, CLICKS, SHORTEST_RATED_MS};
use crate::model::gauge::{Better, Gauge, Measured, Unit};

/// Among the figures of an examined game.
pub const NEEDLESS_GUESSES: &str = "needless_guesses";

pub const GAUGES: &[Gauge] = &[
    Gauge {
        label: "ms-gauge-time",
        label_for_one_game: Some("fact-time"),
        unit: Unit::Milliseconds,
        better: Better::Lower,
        of: |game| game.is_won().then_some(game.summary.ms as f64),
    },
    Gauge {
        label: "fact-3bv-rate",
        label_for_one_game: Some("fact-3bv-rate"),
        unit: Unit::Number { decimals: 2 },
        better: Better::Higher,
        of: speed,
    },
    Gauge {
        label: "fact-efficiency",
        label_for_one_game: Some("fact-efficiency"),
        unit: Unit::Percent,
        better: Better::Higher,
        of: efficiency,
    },
    Gauge {
        label: "ms-gauge-guesses",
        label_for_one_game: None,
        unit: Unit::Number { decimals: 1 },
        better: Better::Lower,
        of: |game| game.figure(NEEDLESS_GUESSES),
    },
];

fn speed(game: &Measured) -> Option<f64> {
    let ms = game.summary.ms;
    let bbbv = game.figure(BBBV)?;
    (game.is_won() && ms >= SHORTEST_RATED_MS).then(|| 1000.0 * bbbv / ms as f64)
}

/// A game whose wasted clicks were not counted has none, since it would flatter the past.
fn efficiency(game: &Measured) -> Option<f64> {
    let clicks = game.figure(CLICKS)?;
    let bbbv = game.figure(BBBV)?;
    (game.is_won() && clicks > 0.0).then(|| 100.0 * bbbv / clicks)
}
