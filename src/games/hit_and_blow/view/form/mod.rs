//! What the player fills in. This file has the row being entered: a code, or in reverse a clue.

mod corrections;
mod items;
mod noting;

use std::ops::RangeInclusive;

use super::entry::Entry;
use super::notes::{Notes, Subject};
use crate::config::keymap::Action;
use crate::games::hit_and_blow::code::{BadCode, Code, Item};
use crate::games::hit_and_blow::marks::Marks;
use crate::games::hit_and_blow::moves::{Move, Usage};
use crate::games::hit_and_blow::position::{Awaited, Scoresheet};
use crate::games::hit_and_blow::wording::explain;
use crate::model::message::{Message, msg};
use crate::play::Intent;
use crate::screen::{Input, MouseButton};
use crate::support::random::Random;

/// What the keys act on.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Entry,
    /// A digit of the strip, or of a place in the panel.
    Notes(Subject),
    /// The player is choosing this row, to correct its clue in reverse.
    Choosing(usize),
    Correcting(usize),
    /// This one in the list of items.
    Items(Item),
    /// The digit of the strip that Target is to ask about.
    Aiming(u8),
    /// The entry holds the player's own secret, for Shuffle or Change to alter.
    Defending(Item),
    /// The place that the other side is to show.
    Picking(u8),
}

/// Something to click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Digit(u8),
    Slot(usize),
    Row(usize),
    Item(Item),
    Note(Subject),
}

pub struct InputForm {
    pub entry: Entry,
    pub focus: Focus,
    pub notes: Notes,
    /// The owner is looking at a masked secret.
    pub is_peeking: bool,
    /// A key that was no digit, for when the row turns out short because of it.
    stray_key: Option<char>,
    /// In reverse, the clue as it is being typed, in any notation.
    written_clue: String,
    awaited: Awaited,
}

/// The digits of a code, or in reverse the counts of a clue.
pub fn typable_digits(game: &Scoresheet) -> RangeInclusive<u8> {
    if game.is_reverse() {
        0..=game.space.length.min(9)
    } else {
        game.space.digits()
    }
}

fn blank_entry(game: &Scoresheet) -> Entry {
    if game.is_reverse() {
        Entry::new(2, 0..=game.space.length)
    } else {
        Entry::new(game.space.length, game.space.digits())
    }
}

fn first_focus(game: &Scoresheet) -> Focus {
    match game.awaited() {
        Awaited::Place => Focus::Picking(0),
        _ => Focus::Entry,
    }
}

impl InputForm {
    pub fn new(game: &Scoresheet, notes: Notes) -> Self {
        Self {
            entry: blank_entry(game),
            focus: first_focus(game),
            notes,
            is_peeking: false,
            stray_key: None,
            written_clue: String::new(),
            awaited: game.awaited(),
        }
    }

    /// The notes stay as they are.
    pub fn clear(&mut self, game: &Scoresheet) {
        *self = Self::new(game, std::mem::take(&mut self.notes));
    }

    /// Gets ready for the position after a move. What the player has typed or noted while waiting
    /// for the other side stays.
    pub fn follow(&mut self, game: &Scoresheet) {
        match (self.awaited, game.awaited()) {
            (Awaited::Reply, now @ (Awaited::Reply | Awaited::Guess)) => self.awaited = now,
            _ => self.clear(game),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.entry.slots.iter().all(Option::is_none)
    }

    /// Whether the entry is for the player's own secret, and not for a guess.
    pub fn holds_a_secret(&self) -> bool {
        self.awaited == Awaited::OwnSecret || matches!(self.focus, Focus::Defending(_))
    }

    /// The guess in the next row, as far as it is typed. In reverse it is the computer's.
    pub fn guess(&self) -> Option<Code> {
        match self.awaited {
            _ if self.holds_a_secret() => None,
            Awaited::Guess if !self.is_blank() => Some(self.typed()),
            Awaited::ClueFor(guess) => Some(guess),
            _ => None,
        }
    }

    fn typed(&self) -> Code {
        Code::new(self.entry.slots.iter().flatten().copied())
    }

    pub fn attend(&mut self, marks: &Marks) {
        let is_guessing = self.awaited == Awaited::Guess && !self.holds_a_secret();
        if let Some(guess) = marks.suggested
            && is_guessing
        {
            self.entry.fill(guess.digits());
        }
        if let Some(&row) = marks.conflict.last() {
            self.focus = Focus::Choosing(row);
        }
    }

    /// `is_stuck` says that some clue must be corrected before the game can go on.
    pub fn interpret(&mut self, input: &Input, game: &Scoresheet, is_stuck: bool) -> Intent<Move> {
        match input {
            Input::Action(Action::Hint) if game.awaited() == Awaited::OwnSecret => {
                let secret = game.space.draw(&mut Random::fresh());
                self.entry.fill(secret.digits());
                Intent::Dismiss
            }
            // Any answer would take the place of the conflict, which must stay in view.
            Input::Action(Action::Hint | Action::Explain | Action::Analysis) if is_stuck => {
                Intent::Steer
            }
            Input::Action(Action::Explain) => self.ask_about_guess(game),
            Input::Action(Action::Hint | Action::Analysis | Action::Walk) => Intent::Pass,
            Input::Action(Action::Peek) => {
                self.is_peeking = self.holds_a_secret() && !self.is_peeking;
                Intent::Steer
            }
            Input::Action(Action::Next) => self.enter_or_leave_items(game),
            Input::Click(part, button) if let Some(part) = part.get() => {
                self.click(part, *button, game)
            }
            _ => match self.focus {
                Focus::Entry | Focus::Correcting(_) | Focus::Defending(_) => self.edit(input, game),
                Focus::Notes(subject) => self.work_on_notes(subject, input, game),
                Focus::Choosing(row) => self.choose_row(row, input, game, is_stuck),
                Focus::Items(item) => self.choose_item(item, input, game),
                Focus::Aiming(digit) => self.aim(digit, input, game),
                Focus::Picking(place) => self.pick(place, input, game),
            },
        }
    }

    /// What is no guess is refused here, so that asking does not cost the game its rank.
    fn ask_about_guess(&mut self, game: &Scoresheet) -> Intent<Move> {
        let Some(guess) = self.guess() else {
            return Intent::Refuse(msg!("hb-type-first"));
        };
        self.entry.replaceable = true;
        match game.space.check(guess) {
            Ok(_) => Intent::Pass,
            Err(bad) => Intent::Refuse(explain(game.space, bad)),
        }
    }

    fn click(&mut self, part: Part, button: MouseButton, game: &Scoresheet) -> Intent<Move> {
        match (part, self.focus) {
            (Part::Slot(slot), Focus::Picking(_)) => return Intent::Play(Move::Pick(slot as u8)),
            (_, Focus::Picking(_)) => {}
            (Part::Digit(digit), Focus::Aiming(_)) => return play(Usage::Target(digit)),
            (Part::Note(subject), _) => return self.jot(subject, game),
            (Part::Digit(digit), focus)
                if button != MouseButton::Left || matches!(focus, Focus::Notes(_)) =>
            {
                return self.jot(Subject { place: None, digit }, game);
            }
            (Part::Digit(digit), Focus::Choosing(row)) => {
                self.correct(row, game);
                return self.type_digits(&[digit], game);
            }
            (Part::Digit(digit), _) => return self.type_digits(&[digit], game),
            (Part::Slot(slot), _) => {
                self.return_to_entry();
                self.entry.point_at(slot);
            }
            (Part::Row(row), _) if game.is_reverse() => self.focus = Focus::Choosing(row),
            (Part::Row(_), _) => {}
            (Part::Item(item), _) => return self.click_item(item, game),
        }
        Intent::Steer
    }

    /// Puts the focus back on the entry, which is as it was left.
    fn return_to_entry(&mut self) {
        if matches!(
            self.focus,
            Focus::Notes(_) | Focus::Items(_) | Focus::Aiming(_)
        ) {
            self.focus = Focus::Entry;
        }
    }

    fn edit(&mut self, input: &Input, game: &Scoresheet) -> Intent<Move> {
        if game.is_reverse() && self.write_clue(input, game) {
            return Intent::Dismiss;
        }
        match input {
            Input::Digit(digit) => return self.type_digits(&[*digit], game),
            Input::Paste(digits) => {
                // A whole row takes the place of what was there.
                if digits.len() >= self.entry.slots.len() {
                    self.entry = blank_entry(game);
                }
                return self.type_digits(digits, game);
            }
            Input::Action(Action::Select) => return self.submit(game),
            Input::Action(Action::Flag) => self.leave_entry(game),
            Input::Action(Action::Right) if self.is_beside_the_items(game) => {
                return self.enter_or_leave_items(game);
            }
            Input::Action(action) => {
                self.stray_key = None;
                self.entry.edit(*action);
            }
            Input::Key(key) if let Some(symbol) = key.symbol() => {
                self.stray_key = Some(symbol);
                return Intent::Refuse(msg!("hb-not-a-digit", symbol = symbol));
            }
            _ => {}
        }
        Intent::Dismiss
    }

    fn leave_entry(&mut self, game: &Scoresheet) {
        self.focus = match self.focus {
            Focus::Correcting(row) => Focus::Choosing(row),
            _ if self.holds_a_secret() => self.focus,
            _ if !game.is_reverse() => Focus::Notes(Subject {
                place: None,
                digit: *game.space.digits().start(),
            }),
            _ if game.rows().is_empty() => Focus::Entry,
            _ => Focus::Choosing(game.rows().len() - 1),
        };
    }

    /// A digit that is refused does not stop the rest.
    fn type_digits(&mut self, digits: &[u8], game: &Scoresheet) -> Intent<Move> {
        self.return_to_entry();
        let mut intent = Intent::Dismiss;
        for &digit in digits {
            if let Err(reason) = self.type_digit(digit, game) {
                intent = Intent::Refuse(reason);
            }
        }
        intent
    }

    fn type_digit(&mut self, digit: u8, game: &Scoresheet) -> Result<(), Message> {
        let is_typable = typable_digits(game).contains(&digit);
        if !is_typable && game.is_reverse() {
            Err(msg!("hb-clue-too-high", length = game.space.length))
        } else if !is_typable {
            Err(explain(game.space, BadCode::Symbol(digit)))
        } else if !self.entry.type_digit(digit) {
            Err(msg!("hb-row-full"))
        } else {
            Ok(())
        }
    }

    fn submit(&mut self, game: &Scoresheet) -> Intent<Move> {
        let entered = match (self.focus, game.awaited()) {
            (Focus::Correcting(row), _) => self.clue(row, game),
            (Focus::Defending(Item::Shuffle), _) => self.code().map(Usage::Shuffle).map(Move::Use),
            (Focus::Defending(_), _) => self.code().map(Usage::Change).map(Move::Use),
            (_, Awaited::ClueFor(_)) => self.clue(game.rows().len(), game),
            (_, Awaited::OwnSecret) => self.code().map(Move::Secret),
            _ => self.new_guess(game).map(Move::Guess),
        };
        self.stray_key = None;
        self.written_clue.clear();
        self.entry.replaceable = true;
        entered.map_or_else(Intent::Refuse, Intent::Play)
    }

    /// The rules allow a guess that was made before, but it would only waste a try.
    fn new_guess(&self, game: &Scoresheet) -> Result<Code, Message> {
        let guess = self.code()?;
        match game.earlier_try(guess) {
            Some(number) => Err(msg!(
                "hb-guessed-before",
                guess = guess.to_string(),
                number = number
            )),
            None => Ok(guess),
        }
    }

    fn code(&self) -> Result<Code, Message> {
        let slots = &self.entry.slots;
        match self.stray_key {
            Some(symbol) if slots.contains(&None) => Err(msg!("hb-not-a-digit", symbol = symbol)),
            _ => Ok(self.typed()),
        }
    }
}

fn play(usage: Usage) -> Intent<Move> {
    Intent::Play(Move::Use(usage))
}
