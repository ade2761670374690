//! Making notes: on the strip of digits, and by place in the panel.

use super::{Focus, InputForm};
use crate::config::keymap::Action;
use crate::games::hit_and_blow::code::Space;
use crate::games::hit_and_blow::moves::Move;
use crate::games::hit_and_blow::position::Scoresheet;
use crate::games::hit_and_blow::view::notes::Subject;
use crate::play::Intent;
use crate::screen::Input;
use crate::ui::list::cycle;

/// The digit that is `steps` to the right of this one, going round at the ends.
pub fn along_strip(digit: u8, steps: i32, space: Space) -> u8 {
    let first = *space.digits().start();
    first + cycle((digit - first).into(), steps, space.symbols.into()) as u8
}

impl InputForm {
    /// The strip lies above the first place, as far as the arrows go.
    pub(super) fn work_on_notes(
        &mut self,
        chosen: Subject,
        input: &Input,
        game: &Scoresheet,
    ) -> Intent<Move> {
        let Subject {
            mut place,
            mut digit,
        } = chosen;
        match *input {
            Input::Digit(digit) => return self.jot(Subject { place, digit }, game),
            Input::Action(Action::Select) => return self.jot(chosen, game),
            Input::Action(Action::Flag) => return self.stop_noting(),
            Input::Action(Action::Up) if place.is_none() => return self.stop_noting(),
            Input::Action(Action::Up) => place = place.and_then(|place| place.checked_sub(1)),
            Input::Action(Action::Down) => {
                place = Some(
                    place
                        .map_or(0, |place| place + 1)
                        .min(game.space.length - 1),
                );
            }
            Input::Action(action) if let Some(motion) = action.motion() => {
                digit = along_strip(digit, motion.dx, game.space);
            }
            _ => {}
        }
        self.focus = Focus::Notes(Subject { place, digit });
        Intent::Dismiss
    }

    fn stop_noting(&mut self) -> Intent<Move> {
        self.focus = Focus::Entry;
        Intent::Dismiss
    }

    pub(super) fn jot(&mut self, subject: Subject, game: &Scoresheet) -> Intent<Move> {
        if !game.space.digits().contains(&subject.digit) || game.is_reverse() {
            return Intent::Dismiss;
        }
        self.notes.cycle(game.coached_seat(), subject);
        Intent::Note(self.notes.to_string())
    }
}
