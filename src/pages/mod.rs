//! The screens that belong to no one game.

mod banner;
mod browser;
pub mod friend;
pub mod help;
pub mod history;
pub mod import;
pub mod lesson;
mod logo;
pub mod menu;
pub mod name_entry;
pub mod name_picker;
pub mod pace;
pub mod players;
mod preview;
pub mod progress;
pub mod replay;
pub mod result;
pub mod rush;
pub mod scores;
pub mod settings;
pub mod share;
pub mod today;
pub mod trainer;
