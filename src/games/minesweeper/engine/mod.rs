//! Deduction, exact odds, guessing and dealing. All but the dealer see only what a player sees.

pub mod autoplay;
pub mod dealer;
mod endgame;
mod frontier;
pub mod guess;
pub mod hint;
mod logic;
mod odds;
mod repair;
mod sweep;
#[cfg(test)]
mod tests;
mod wide;

pub use logic::{Known, Logic};
pub use odds::Odds;
