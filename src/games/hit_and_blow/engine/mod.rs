//! Which secrets remain, and which guess finds them soonest. It sees clues, and never a secret.
//!
//! A [`survey`] lists the secrets that fit. [`suggestion`] then takes the best guess from the
//! [`table`] or the `search`, and where neither has it, the one of most `entropy`. A guess
//! `limit` has a search of its own. The reasons are [`facts`], [`splits`] and the [`loss`] of a guess.
//!
//! With Numer0n's items, a `tracker` lists the secrets instead, and [`numeron`] plays.

pub mod argument;
mod best_play;
pub mod claim;
pub mod conflict;
mod entropy;
pub mod facts;
pub mod loss;
pub mod numeron;
pub mod opponent;
pub mod race;
mod renaming;
mod search;
pub mod sieve;
pub mod splits;
pub mod steps;
pub mod subset;
pub mod suggestion;
pub mod survey;
pub mod table;
pub mod table_maker;
#[cfg(test)]
mod tests;
pub mod tracker;
pub mod walk;
