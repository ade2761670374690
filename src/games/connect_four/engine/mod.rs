//! The exact solver, and the opponents and advice that are built on it.
//!
//! `solver` finds a score by a series of tests of `score >= beta`. `prover` runs each test on as
//! many threads as it needs, and `search` is what one thread does.

pub mod advice;
mod bitboard;
mod bits;
mod book;
pub mod book_maker;
mod effort;
mod lookahead;
pub mod opponent;
mod order;
mod pairing;
mod prover;
mod score;
pub mod scored_move;
mod search;
mod shape;
mod solver;
mod table;
mod team;
#[cfg(test)]
mod tests;

pub use effort::{Effort, is_solvable};
pub use solver::{Options, Solver};
