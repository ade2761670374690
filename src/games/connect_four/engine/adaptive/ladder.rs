//! The sight that each rating stands for.

use std::ops::RangeInclusive;

use itertools::Itertools;

pub const RATINGS: RangeInclusive<u16> = 400..=2400;

pub struct Rung {
    pub sight: f64,
    pub rating: f64,
}

/// Measured by self-play on 7x6. After a change to how the opponent plays, this prints it anew:
///
/// `cargo test --release measure_the_ladder -- --ignored --nocapture`
#[rustfmt::skip]
pub const LADDER: &[Rung] = &[
    Rung { sight: 1.0, rating: 400.0 },
    Rung { sight: 3.0, rating: 1000.0 },
    Rung { sight: 8.0, rating: 1600.0 },
    Rung { sight: 60.0, rating: 2400.0 },
];

/// Between two rungs, equal steps in rating multiply the sight by equal factors.
pub fn sight_at(rating: u16) -> f64 {
    let rating = f64::from(rating);
    let mut sight = LADDER[0].sight;
    for (lower, upper) in LADDER.iter().tuple_windows() {
        let climbed = (rating - lower.rating) / (upper.rating - lower.rating);
        sight *= (upper.sight / lower.sight).powf(climbed.clamp(0.0, 1.0));
    }
    sight
}
