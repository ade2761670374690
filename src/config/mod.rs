//! The settings in force, and the file that they come from.

pub mod file;
mod in_force;
pub mod key;
pub mod keymap;
pub mod names;
mod read;
pub mod schema;
mod syntax;
mod table;
#[cfg(test)]
mod tests;
pub mod ui;
mod write;

pub use self::file::Paths;
pub use self::in_force::{Config, Edit};
pub use self::read::{load, load_named};
pub use self::table::{Given, Table};
pub use self::write::save;

pub const EXAMPLE: &str = include_str!("../../config.example.toml");
