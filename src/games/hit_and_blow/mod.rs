//! Hit & Blow.

mod chips;
mod coach;
mod code;
mod commands;
mod deduction;
mod engine;
mod game;
mod item_notation;
mod marks;
mod moves;
mod notation;
mod position;
mod puzzles;
mod roles;
mod screen;
mod sealed;
mod self_play;
mod settings;
mod variant;
mod view;
mod wording;

pub use self::game::HitAndBlow;
