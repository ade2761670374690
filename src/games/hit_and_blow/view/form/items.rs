//! Choosing one of Numer0n's items, and what it needs to be told.

use super::noting::along_strip;
use super::{Focus, InputForm, play};
use crate::config::keymap::Action;
use crate::games::hit_and_blow::code::Item;
use crate::games::hit_and_blow::moves::{Move, Usage};
use crate::games::hit_and_blow::position::{Awaited, Scoresheet};
use crate::model::message::msg;
use crate::play::Intent;
use crate::screen::Input;
use crate::ui::list::cycle;

impl InputForm {
    /// Whether the right arrow leads from the entry to the list.
    pub(super) fn is_beside_the_items(&self, game: &Scoresheet) -> bool {
        let is_at_the_end = self.entry.cursor() + 1 == self.entry.slots.len();
        is_at_the_end && game.has_items() && !self.holds_a_secret()
    }

    pub(super) fn enter_or_leave_items(&mut self, game: &Scoresheet) -> Intent<Move> {
        if !game.has_items() {
            return Intent::Refuse(msg!("hb-items-need-numeron"));
        }
        match self.focus {
            Focus::Items(_) => self.focus = Focus::Entry,
            Focus::Aiming(_) => self.focus = Focus::Items(Item::Target),
            Focus::Defending(item) => return self.point_at_item(item, game),
            _ => {
                let usable = game.usable_items(game.to_move());
                let first = usable.first().unwrap_or(&Item::ALL[0]);
                return self.point_at_item(*first, game);
            }
        }
        Intent::Dismiss
    }

    /// The first click says what the item does, and the second uses it.
    pub(super) fn click_item(&mut self, item: Item, game: &Scoresheet) -> Intent<Move> {
        if self.focus == Focus::Items(item) {
            self.take_item(item, game)
        } else {
            self.point_at_item(item, game)
        }
    }

    fn point_at_item(&mut self, item: Item, game: &Scoresheet) -> Intent<Move> {
        if game.awaited() != Awaited::Guess {
            return Intent::Refuse(msg!("hb-items-not-now"));
        }
        // The secret must not be left in the entry, where it would show as a guess.
        if self.holds_a_secret() {
            self.clear(game);
        }
        self.focus = Focus::Items(item);
        Intent::Dismiss
    }

    pub(super) fn choose_item(
        &mut self,
        item: Item,
        input: &Input,
        game: &Scoresheet,
    ) -> Intent<Move> {
        match *input {
            Input::Digit(digit) => return self.type_digits(&[digit], game),
            Input::Action(Action::Select) => return self.take_item(item, game),
            Input::Action(Action::Left | Action::Flag) => self.focus = Focus::Entry,
            Input::Action(action) if let Some(motion) = action.motion() => {
                let index = cycle(item as usize, motion.dy, Item::ALL.len());
                self.focus = Focus::Items(Item::ALL[index]);
            }
            _ => {}
        }
        Intent::Dismiss
    }

    fn take_item(&mut self, item: Item, game: &Scoresheet) -> Intent<Move> {
        if let Err(reason) = game.check_item(item) {
            return Intent::Refuse(reason);
        }
        match item {
            Item::Double => return play(Usage::Double),
            Item::HighLow => return play(Usage::HighLow),
            Item::Slash => return play(Usage::Slash),
            Item::Target => self.focus = Focus::Aiming(0),
            Item::Shuffle | Item::Change => self.defend(item, game),
        }
        Intent::Dismiss
    }

    fn defend(&mut self, item: Item, game: &Scoresheet) {
        if let Some(secret) = game.secret_of(game.to_move()) {
            self.focus = Focus::Defending(item);
            self.entry.fill(secret.digits());
            self.entry.point_at(0);
        }
    }

    pub(super) fn aim(&mut self, chosen: u8, input: &Input, game: &Scoresheet) -> Intent<Move> {
        match *input {
            Input::Digit(digit) => self.focus = Focus::Aiming(digit),
            Input::Action(Action::Select) => return play(Usage::Target(chosen)),
            Input::Action(action) if let Some(motion) = action.motion() => {
                self.focus = Focus::Aiming(along_strip(chosen, motion.dx, game.space));
            }
            _ => {}
        }
        Intent::Dismiss
    }

    pub(super) fn pick(&mut self, place: u8, input: &Input, game: &Scoresheet) -> Intent<Move> {
        let length = game.space.length;
        match *input {
            Input::Digit(number) if (1..=length).contains(&number) => {
                self.focus = Focus::Picking(number - 1);
            }
            Input::Digit(number) => return Intent::Refuse(game.no_such_place(number.into())),
            Input::Action(Action::Select) => return Intent::Play(Move::Pick(place)),
            Input::Action(action) if let Some(motion) = action.motion() => {
                self.focus = Focus::Picking(cycle(place.into(), motion.dx, length.into()) as u8);
            }
            _ => {}
        }
        Intent::Dismiss
    }
}
