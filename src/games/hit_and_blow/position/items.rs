//! The rules of Numer0n's items.

use super::{Question, Scoresheet, Secret};
use crate::games::hit_and_blow::code::{Code, Evidence, Half, Item, changes_at};
use crate::games::hit_and_blow::moves::Usage;
use crate::games::hit_and_blow::settings::Mode;
use crate::games::hit_and_blow::wording::item_name;
use crate::model::message::{Message, msg};
use crate::model::position::Seat;

impl Scoresheet {
    pub fn has_items(&self) -> bool {
        self.settings.mode == Mode::Numeron
    }

    /// The items that a seat may use at this moment.
    pub fn usable_items(&self, seat: Seat) -> Vec<Item> {
        let mut items = Item::ALL.to_vec();
        items.retain(|&item| seat == self.guesser && self.check_item(item).is_ok());
        items
    }

    /// Says why the side to guess may not use an item now.
    pub fn check_item(&self, item: Item) -> Result<(), Message> {
        if !self.has_items() {
            return Err(msg!("hb-items-need-numeron"));
        }
        self.check_guess_is_due()?;
        let side = self.side(self.guesser);
        let is_of_its_kind = |other: &Item| other.is_defence() == item.is_defence();
        let has_had_its_kind = side.latest_items.iter().any(is_of_its_kind);
        if side.spent_items.contains(&item) {
            Err(msg!("hb-item-spent", item = item_name(item)))
        } else if has_had_its_kind && item.is_defence() {
            Err(msg!("hb-one-defence"))
        } else if has_had_its_kind {
            Err(msg!("hb-one-attack"))
        } else if item == Item::Double && self.guesses_left(self.guesser) == Some(1) {
            Err(msg!("hb-double-at-the-limit"))
        } else {
            Ok(())
        }
    }

    pub(super) fn use_item(&mut self, usage: Usage) -> Result<(), Message> {
        self.check_item(usage.item())?;
        let keeper = self.guesser.other();
        match usage {
            Usage::Double => {
                self.guesses_due = 2;
                self.owes_a_place = true;
            }
            Usage::HighLow => self.ask(keeper, Question::HighLow)?,
            Usage::Target(digit) => self.ask(keeper, Question::Target(digit))?,
            Usage::Slash => self.ask(keeper, Question::Slash)?,
            Usage::Shuffle(new) => self.shuffle(new)?,
            Usage::Change(new) => self.change(new)?,
        }
        self.spend(usage.item());
        Ok(())
    }

    pub(super) fn spend(&mut self, item: Item) {
        let side = self.side_mut(self.guesser);
        side.spent_items.push(item);
        side.latest_items.push(item);
    }

    pub(super) fn show_place(&mut self, place: u8) -> Result<(), Message> {
        if !self.owes_a_place {
            return Err(msg!("not-a-move"));
        }
        if place >= self.space.length {
            return Err(self.no_such_place(u32::from(place) + 1));
        }
        self.ask(self.guesser, Question::Place(place))?;
        self.owes_a_place = false;
        Ok(())
    }

    /// `number` counts from 1.
    pub fn no_such_place(&self, number: u32) -> Message {
        msg!("hb-no-place", place = number, length = self.space.length)
    }

    fn shuffle(&mut self, new: Code) -> Result<(), Message> {
        if self.allowed_as_secret(new)?.shared(self.own_secret()?) < self.space.length {
            return Err(msg!("hb-bad-shuffle"));
        }
        self.side_mut(self.guesser).secret = Secret::Known(new);
        self.tell(self.guesser.other(), Evidence::Shuffle);
        Ok(())
    }

    fn change(&mut self, new: Code) -> Result<(), Message> {
        let old = self.own_secret()?;
        self.allowed_as_secret(new)?;
        let gives_it = |&place: &u8| changes_at(old, place).any(|changed| changed == new);
        let place = (0..self.space.length).find(gives_it);
        let place = place.ok_or(msg!("hb-bad-change"))?;
        let half = Half::of(new.digit(place));
        self.side_mut(self.guesser).secret = Secret::Known(new);
        self.tell(self.guesser.other(), Evidence::Change { place, half });
        Ok(())
    }

    fn own_secret(&self) -> Result<Code, Message> {
        self.side(self.guesser)
            .secret
            .known()
            .ok_or(msg!("not-a-move"))
    }
}
