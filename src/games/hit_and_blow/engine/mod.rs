//! Which secrets remain, and which guess finds them soonest. It sees clues, and never a secret.
//!
//! A [`survey`] lists the secrets that fit. [`advice`] then takes the best guess from the
//! [`table`] or the `search`, and where neither has it, the one of most `entropy`.

pub mod advice;
pub mod conflict;
mod entropy;
pub mod opponent;
mod partition;
mod renaming;
mod search;
pub mod survey;
pub mod table;
pub mod table_maker;
#[cfg(test)]
mod tests;
mod walk;
