//! The screens that belong to no one game.

pub mod help;
pub mod history;
mod logo;
pub mod menu;
mod preview;
pub mod replay;
pub mod result;
pub mod scores;
pub mod settings;
