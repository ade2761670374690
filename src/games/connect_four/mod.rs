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

use std::marker::PhantomData;

pub use self::game::ConnectFour;
use crate::play::puzzles::{AnyPuzzles, PuzzlesOf};
use crate::play::{Playable, Session};
use crate::screen::Screen;

impl Playable for ConnectFour {
    const PUZZLES: Option<&dyn AnyPuzzles> = Some(&PuzzlesOf::<Self>(PhantomData));

    fn screen(session: Session<Self>) -> Box<dyn Screen> {
        Box::new(screen::ConnectFourScreen(session))
    }
}
