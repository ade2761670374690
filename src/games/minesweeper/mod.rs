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
mod sharing;
mod variant;
mod view;

use std::marker::PhantomData;

pub use self::game::Minesweeper;
use crate::play::puzzles::{AnyPuzzles, PuzzlesOf};
use crate::play::{Playable, ReplayFormats, Session};
use crate::screen::Screen;

impl Playable for Minesweeper {
    const PUZZLES: Option<&dyn AnyPuzzles> = Some(&PuzzlesOf::<Self>(PhantomData));
    const REPLAYS: Option<&ReplayFormats> = Some(&replays::FORMATS);

    fn screen(session: Session<Self>) -> Box<dyn Screen> {
        Box::new(screen::MinesweeperScreen::new(session))
    }
}
