//! The sight that each rating stands for.

use std::ops::RangeInclusive;

use itertools::Itertools;

pub const RATINGS: RangeInclusive<u16> = 400..=2400;

pub struct Rung {
    pub sight: f64,
    pub rating: f64,
}

/// The last sight takes in a whole 7x6 game on every move. The ratings are measured by self-play,
/// and after a change to how the opponent plays, this prints the table anew:
///
/// `cargo test measure_the_ladder -- --ignored --nocapture`
#[rustfmt::skip]
pub const LADDER: &[Rung] = &[
    Rung { sight: 0.2, rating: 400.0 },
    Rung { sight: 1.0, rating: 472.0 },
    Rung { sight: 1.4, rating: 570.0 },
    Rung { sight: 1.8, rating: 670.0 },
    Rung { sight: 2.4, rating: 820.0 },
    Rung { sight: 3.2, rating: 949.0 },
    Rung { sight: 4.5, rating: 1095.0 },
    Rung { sight: 6.5, rating: 1287.0 },
    Rung { sight: 10.0, rating: 1445.0 },
    Rung { sight: 17.0, rating: 1591.0 },
    Rung { sight: 26.0, rating: 1838.0 },
    Rung { sight: 38.0, rating: 2093.0 },
    Rung { sight: 66.0, rating: 2400.0 },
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
