//! Minesweeper.

mod boards;
mod coach;
mod commands;
mod engine;
mod game;
mod grid;
mod layout;
mod marks;
mod mine_file;
mod moves;
mod position;
mod puzzles;
mod replays;
mod roles;
mod sample;
mod screen;
mod settings;
mod setup;
mod variant;
mod view;

pub use self::game::Minesweeper;
