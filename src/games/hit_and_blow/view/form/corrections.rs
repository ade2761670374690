//! In reverse: giving a clue, and choosing an earlier one to correct.

use super::super::super::code::{Clue, Turn};
use super::super::super::engine::conflict;
use super::super::super::moves::Move;
use super::super::super::position::Scoresheet;
use super::super::super::wording::impossible;
use super::{Focus, Form, blank_entry};
use crate::config::keymap::Action;
use crate::model::message::{Message, msg};
use crate::play::Intent;
use crate::screen::Input;
use crate::support::stop::Stop;
use crate::ui::list::cycle;

impl Form {
    pub(super) fn choose_row(
        &mut self,
        row: usize,
        input: &Input,
        game: &Scoresheet,
        is_stuck: bool,
    ) -> Intent<Move> {
        match *input {
            Input::Action(Action::Flag) if !is_stuck => self.clear(game),
            Input::Action(Action::Select) => self.correct(row, game),
            Input::Digit(digit) => {
                self.correct(row, game);
                return self.type_digits(&[digit], game);
            }
            Input::Action(action) if let Some(motion) = action.motion() => {
                self.focus = Focus::Choosing(cycle(row, motion.dy, game.rows().len()));
            }
            _ => {}
        }
        Intent::Steer
    }

    pub(super) fn correct(&mut self, row: usize, game: &Scoresheet) {
        self.entry = blank_entry(game);
        self.focus = Focus::Correcting(row);
    }

    /// The clue that has been entered for a row, which may be the newest.
    pub(super) fn clue(&self, row: usize, game: &Scoresheet) -> Result<Move, Message> {
        let clue = match self.entry.slots[..] {
            [Some(hits), Some(blows)] => Clue { hits, blows },
            // Only a right guess can do without its blows.
            [Some(hits), None] if hits == game.space.length => Clue { hits, blows: 0 },
            _ => return Err(msg!("hb-clue-incomplete")),
        };
        let earlier = game.turn(row).map(|turn| turn.guess);
        let guess = earlier.or(self.guess()).ok_or(msg!("not-a-move"))?;
        let turn = Turn { guess, clue };
        if conflict::is_possible(game.space, &[turn], &Stop::never()) {
            Ok(Move::Clue { row, clue })
        } else {
            Err(impossible(turn))
        }
    }
}
