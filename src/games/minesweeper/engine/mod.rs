//! Deduction, proofs, exact odds, guessing and dealing. All but the dealer see only what a player sees.

mod big_float;
mod constraint;
pub mod dealer;
mod endgame;
mod estimate;
pub mod fifty_fifty;
pub mod fitting;
mod frontier;
pub mod graded;
mod graph_builder;
pub mod guess;
mod layout_graph;
mod logic;
mod odds;
pub mod proof;
mod repair;
pub mod solver;
pub mod suggestion;
#[cfg(test)]
mod tests;
mod ways;

pub use self::constraint::Content;
pub use self::odds::Stake;
pub use logic::{Known, Logic};
pub use odds::Odds;
pub use ways::{ROUNDING, Risk};
