//! What a game supplies. Nothing here knows what drives it.

pub mod coach;
pub mod game;
pub mod puzzles;
pub mod replays;
pub mod view;
