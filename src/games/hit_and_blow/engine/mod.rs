//! Which secrets remain, and which guess finds them soonest. It sees clues, and never a secret.

pub mod advice;
pub mod conflict;
mod renaming;
mod search;
pub mod survey;
pub mod table;
#[cfg(test)]
mod tests;
