//! Connect Four.

mod coach;
mod commands;
mod engine;
mod game;
mod hint_json;
mod marks;
mod notation;
mod position;
mod puzzles;
mod roles;
mod screen;
mod settings;
mod solver_line;
mod variant;
mod view;

pub use self::game::ConnectFour;
