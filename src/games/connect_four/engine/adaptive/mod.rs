//! An opponent of any rating.
//!
//! It has one skill, its *sight*: how many discs ahead it sees on average, counting the one that it
//! is about to drop. Within that it makes no error, and beyond it it plays by eye. So it misses a
//! distant win before a near one, and never chooses a move for being bad.

#[cfg(test)]
mod calibration;
mod foresight;
mod ladder;
#[cfg(test)]
mod tests;

use super::super::board::{Board, Column};
use super::bitboard::AnyBitboard;
use super::lookahead::{self, RatedColumn};
use super::opponent::{is_straight, ranked_with_noise};
use super::solver::Solver;
use crate::support::random::Random;
use crate::support::stop::Stop;

pub use ladder::RATINGS;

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

/// `None` on a finished board.
pub fn choose(
    rating: u16,
    board: &Board,
    solver: &Solver,
    random: &mut Random,
    stop: &Stop,
) -> Option<Column> {
    choose_with_sight(ladder::sight_at(rating), board, solver, random, stop)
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
