//! Making notes on the strip of digits.

use super::super::super::code::Space;
use super::super::super::moves::Move;
use super::super::super::position::Scoresheet;
use super::{Focus, Form};
use crate::config::keymap::Action;
use crate::play::Intent;
use crate::screen::Input;
use crate::ui::list::cycle;

/// The digit that is `steps` to the right of this one, going round at the ends.
pub fn along_strip(digit: u8, steps: i32, space: Space) -> u8 {
    let first = *space.digits().start();
    first + cycle((digit - first).into(), steps, space.symbols.into()) as u8
}

impl Form {
    pub(super) fn work_on_strip(
        &mut self,
        chosen: u8,
        input: &Input,
        game: &Scoresheet,
    ) -> Intent<Move> {
        match *input {
            Input::Digit(digit) => return self.cross_out(digit, game),
            Input::Action(Action::Select) => return self.cross_out(chosen, game),
            Input::Action(Action::Flag | Action::Up) => self.focus = Focus::Entry,
            Input::Action(action) if let Some(motion) = action.motion() => {
                self.focus = Focus::Strip(along_strip(chosen, motion.dx, game.space));
            }
            _ => {}
        }
        Intent::Dismiss
    }

    pub(super) fn cross_out(&mut self, digit: u8, game: &Scoresheet) -> Intent<Move> {
        if !game.space.digits().contains(&digit) {
            return Intent::Dismiss;
        }
        self.notes.toggle(game.coached_seat(), digit);
        Intent::Note(self.notes.to_string())
    }
}
