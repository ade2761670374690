//! An opponent of any rating.
//!
//! It has one skill, its *sight*: how many discs ahead it sees on average, counting the one that it
//! is about to drop. Within that it makes no error, and beyond it it plays by eye. So it misses a
//! distant win before a near one, and never chooses a move for being bad.

pub mod calibration;
mod foresight;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::bitboard::AnyBitboard;
use super::lookahead::{self, RatedColumn, is_straight, ranked_with_noise};
use super::solver::Solver;
use crate::games::connect_four::position::{Board, Column};
use crate::support::random::Random;
use crate::support::stop::Stop;

/// On one move it sees up to this share of its sight more, or less.
const SPREAD: f64 = 0.35;
/// Three in a row or a column stand out, so it sees them before the two discs that a block takes.
const SEES_STRAIGHT: f64 = 1.5;
/// A lookahead of depth 0 sees this many discs, which is enough for a fork.
const SHALLOWEST_LOOKAHEAD: i32 = 3;
/// Further than this it sees only wins and losses, which the solver finds faster.
const DEEPEST_LOOKAHEAD: i32 = 3;
/// The luck in its liking for a column is this, divided by its sight, and `LEAST_NOISE` more.
const NOISE: f64 = 120.0;
/// Keeps the games varied at the highest ratings.
const LEAST_NOISE: usize = 3;

/// Chooses the column that a player of this rating might. It gives `None` on a finished board.
pub fn choose(
    rating: u16,
    board: &Board,
    solver: &Solver,
    random: &mut Random,
    stop: &Stop,
) -> Option<Column> {
    choose_with_sight(sight_at(rating), board, solver, random, stop)
}

fn choose_with_sight(
    sight: f64,
    board: &Board,
    solver: &Solver,
    random: &mut Random,
    stop: &Stop,
) -> Option<Column> {
    let seen = sight * attention(random);
    // Passing over a four of its own would look like throwing the game.
    let horizon = (seen as i32).max(1);
    let noise = LEAST_NOISE + (NOISE / sight) as usize;
    let mut liked = ranked_with_noise(&rate_by_eye(board, horizon, stop), noise, random);
    if seen >= SEES_STRAIGHT {
        put_straight_blocks_first(board, &mut liked);
    }
    foresight::first_sound(board, &liked, horizon, solver, stop)
}

/// What its sight is multiplied by for one move.
fn attention(random: &mut Random) -> f64 {
    const STEPS: usize = 1000;
    let share = random.below(STEPS) as f64 / STEPS as f64;
    1.0 - SPREAD + 2.0 * SPREAD * share
}

/// Rates each column by rule of thumb, without seeing more than `horizon` discs.
fn rate_by_eye(board: &Board, horizon: i32, stop: &Stop) -> Vec<RatedColumn> {
    if horizon >= SHALLOWEST_LOOKAHEAD {
        let depth = (horizon - SHALLOWEST_LOOKAHEAD).min(DEEPEST_LOOKAHEAD);
        return lookahead::rate(board, depth, stop);
    }
    let position = AnyBitboard::of(board);
    let rate = |column| RatedColumn {
        column,
        rating: -lookahead::evaluate(&position.after(position.landing(column))),
    };
    board.open_columns().into_iter().map(rate).collect()
}

fn put_straight_blocks_first(board: &Board, columns: &mut [Column]) {
    let position = AnyBitboard::of(board);
    columns.sort_by_key(|&column| !is_straight(&position, position.landing(column)));
}

pub const RATINGS: RangeInclusive<u16> = 400..=2400;

pub struct Rung {
    pub sight: f64,
    pub rating: f64,
}

/// The last sight takes in a whole 7x6 game on every move. The ratings are measured by self-play,
/// and after a change to how the opponent plays, this prints the table anew:
///
/// `puzzlebox connect-four self-play --ladder`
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
