//! Hit & Blow.

mod chips;
mod coach;
mod code;
mod commands;
mod conclusion;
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
mod sharing;
mod variant;
mod view;
mod ways;
mod wording;

use std::marker::PhantomData;

pub use self::game::HitAndBlow;
use crate::play::puzzles::{AnyPuzzles, PuzzlesOf};
use crate::play::{Playable, Session};
use crate::screen::Screen;

impl Playable for HitAndBlow {
    const PUZZLES: Option<&dyn AnyPuzzles> = Some(&PuzzlesOf::<Self>(PhantomData));

    fn screen(session: Session<Self>) -> Box<dyn Screen> {
        Box::new(screen::HitAndBlowScreen(session))
    }
}
