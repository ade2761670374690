//! The exact solver, and the opponents and advice that are built on it.

pub mod advice;
mod book;
pub mod book_maker;
mod lookahead;
pub mod opponent;
mod order;
mod pairing;
mod position;
mod score;
mod search;
mod shape;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub use solver::{Effort, Options, Solver, is_solvable};
