//! The figures of the page of progress.

use super::super::game::{BBBV, CLICKS, SPEED};
use crate::model::gauge::{Better, Gauge, Measured, Unit};

/// Among the figures of an examined game.
pub const NEEDLESS_GUESSES: &str = "needless_guesses";

pub const GAUGES: &[Gauge] = &[
    Gauge {
        label: "ms-gauge-time",
        unit: Unit::Milliseconds,
        better: Better::Lower,
        of: |game| game.is_won().then_some(game.summary.ms as f64),
    },
    SPEED,
    Gauge {
        label: "fact-efficiency",
        unit: Unit::Percent,
        better: Better::Higher,
        of: efficiency,
    },
    Gauge {
        label: "ms-gauge-guesses",
        unit: Unit::Number { decimals: 1 },
        better: Better::Lower,
        of: |game| game.figure(NEEDLESS_GUESSES),
    },
];

/// A game whose wasted clicks were not counted has none, since it would flatter the past.
fn efficiency(game: &Measured) -> Option<f64> {
    let clicks = game.figure(CLICKS)?;
    let bbbv = game.figure(BBBV)?;
    (game.is_won() && clicks > 0.0).then(|| 100.0 * bbbv / clicks)
}
