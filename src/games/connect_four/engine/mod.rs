//! The exact solver, and the opponents and suggestions that are built on it.
//!
//! `solver` finds a score by a series of tests of `score >= beta`. `prover` runs each test on as
//! many threads as it needs, and `search` is what one thread does.
//!
//! `threats` and `tactic` say what can be seen on the board without a search. `solved_move` adds the
//! solver's findings about one move, and `reason` says what sets it apart from the others.
//!
//! `problem` picks puzzles out of the games of `playout`, and `fault` out of the player's.

pub mod adaptive;
pub mod analysis;
pub mod best_play;
mod bitboard;
mod bits;
mod book;
pub mod book_maker;
pub mod daily;
mod effort;
pub mod fault;
pub mod horizon;
mod lookahead;
pub mod move_eval;
pub mod opponent;
mod order;
mod pairing;
pub mod playout;
pub mod problem;
mod prover;
pub mod reason;
mod score;
pub mod scored_move;
mod search;
mod shape;
pub mod solved_move;
mod solver;
pub mod suggestion;
mod table;
pub mod tactic;
#[cfg(test)]
mod tests;
pub mod threats;
pub mod turning_point;

pub use effort::{Effort, is_solvable};
pub use score::Prospect;
pub use solver::{Options, Solver};
