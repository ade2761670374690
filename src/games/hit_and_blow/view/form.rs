//! What the player fills in: a code or a clue, the strip of crossed-out digits, and corrections.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::super::code::{BadCode, Clue, Code, Turn};
use super::super::engine::conflict;
use super::super::marks::Marks;
use super::super::moves::Move;
use super::super::position::{Awaited, Scoresheet};
use super::super::wording::{explain, impossible};
use super::entry::Entry;
use crate::config::keymap::Action;
use crate::model::message::{Message, msg};
use crate::play::Intent;
use crate::screen::{Button, Input};
use crate::support::random::Random;
use crate::support::stop::Stop;
use crate::ui::list::cycle;

/// What the keys act on.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Entry,
    /// This digit of the strip.
    Strip(u8),
    /// In reverse, the row whose clue may be corrected.
    Choosing(usize),
    Correcting(usize),
}

/// Something to click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Digit(u8),
    Slot(usize),
    Row(usize),
}

pub struct Form {
    pub entry: Entry,
    pub focus: Focus,
    pub crossed_out: BTreeSet<u8>,
    /// A key that was no digit, for when the row turns out short because of it.
    stray_key: Option<char>,
    awaited: Awaited,
}

/// Those of a code, or in reverse the counts of a clue.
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

impl Form {
    pub fn new(game: &Scoresheet, notes: &str) -> Self {
        let digits = notes.chars().filter_map(|symbol| symbol.to_digit(10));
        Self {
            entry: blank_entry(game),
            focus: Focus::Entry,
            crossed_out: digits.map(|digit| digit as u8).collect(),
            stray_key: None,
            awaited: game.awaited(),
        }
    }

    /// The strip stays as it is.
    pub fn clear(&mut self, game: &Scoresheet) {
        self.entry = blank_entry(game);
        self.focus = Focus::Entry;
        self.awaited = game.awaited();
    }

    pub fn is_blank(&self) -> bool {
        self.entry.slots.iter().all(Option::is_none)
    }

    /// The guess in the next row, as far as it is typed. In reverse it is the computer's.
    pub fn guess(&self) -> Option<Code> {
        match self.awaited {
            Awaited::Guess if !self.is_blank() => Some(self.typed()),
            Awaited::ClueFor(guess) => Some(guess),
            _ => None,
        }
    }

    fn typed(&self) -> Code {
        Code::new(self.entry.slots.iter().flatten().copied())
    }

    pub fn attend(&mut self, marks: &Marks) {
        if let Some(guess) = marks.suggested.filter(|_| self.awaited == Awaited::Guess) {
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
            Input::Action(Action::Hint | Action::Analysis) => Intent::Pass,
            Input::Click(item, button) if let Some(item) = item.get() => {
                self.click(item, *button, game)
            }
            _ => match self.focus {
                Focus::Entry | Focus::Correcting(_) => self.edit(input, game),
                Focus::Strip(digit) => self.work_on_strip(digit, input, game),
                Focus::Choosing(row) => self.choose_row(row, input, game, is_stuck),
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

    fn click(&mut self, item: Item, button: Button, game: &Scoresheet) -> Intent<Move> {
        match (item, self.focus) {
            (Item::Digit(digit), Focus::Strip(_)) => return self.cross_out(digit, game),
            (Item::Digit(digit), _) if button != Button::Left => {
                return self.cross_out(digit, game);
            }
            (Item::Digit(digit), Focus::Choosing(row)) => {
                self.correct(row, game);
                return self.type_digits(&[digit], game);
            }
            (Item::Digit(digit), _) => return self.type_digits(&[digit], game),
            (Item::Slot(slot), _) => self.entry.point_at(slot),
            (Item::Row(row), _) if game.is_reverse() => self.focus = Focus::Choosing(row),
            (Item::Row(_), _) => {}
        }
        Intent::Steer
    }

    fn edit(&mut self, input: &Input, game: &Scoresheet) -> Intent<Move> {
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
            Input::Action(action) => {
                self.stray_key = None;
                self.entry.edit(*action);
            }
            // People write a clue as "1,2".
            Input::Key(key) if game.is_reverse() && key.symbol() == Some(',') => {}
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
            _ if !game.is_reverse() => Focus::Strip(*game.space.digits().start()),
            _ if game.theirs.is_empty() => Focus::Entry,
            _ => Focus::Choosing(game.theirs.len() - 1),
        };
    }

    fn work_on_strip(&mut self, chosen: u8, input: &Input, game: &Scoresheet) -> Intent<Move> {
        match *input {
            Input::Digit(digit) => return self.cross_out(digit, game),
            Input::Action(Action::Select) => return self.cross_out(chosen, game),
            Input::Action(Action::Flag | Action::Up) => self.focus = Focus::Entry,
            Input::Action(action) if let Some(motion) = action.motion() => {
                let first = *game.space.digits().start();
                let index = cycle(
                    (chosen - first).into(),
                    motion.dx,
                    game.space.symbols.into(),
                );
                self.focus = Focus::Strip(first + index as u8);
            }
            _ => {}
        }
        Intent::Dismiss
    }

    fn choose_row(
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
                self.focus = Focus::Choosing(cycle(row, motion.dy, game.theirs.len()));
            }
            _ => {}
        }
        Intent::Steer
    }

    fn correct(&mut self, row: usize, game: &Scoresheet) {
        self.entry = blank_entry(game);
        self.focus = Focus::Correcting(row);
    }

    fn cross_out(&mut self, digit: u8, game: &Scoresheet) -> Intent<Move> {
        if !game.space.digits().contains(&digit) {
            return Intent::Dismiss;
        }
        if !self.crossed_out.remove(&digit) {
            self.crossed_out.insert(digit);
        }
        Intent::Note(self.crossed_out.iter().join(""))
    }

    /// A digit that is refused does not stop the rest.
    fn type_digits(&mut self, digits: &[u8], game: &Scoresheet) -> Intent<Move> {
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
            (Focus::Correcting(row), _) => self.clue(row, game.theirs[row].guess, game),
            (_, Awaited::ClueFor(guess)) => self.clue(game.theirs.len(), guess, game),
            (_, Awaited::OwnSecret) => self.code().map(Move::Secret),
            _ => self.code().map(Move::Guess),
        };
        self.stray_key = None;
        self.entry.replaceable = true;
        entered.map_or_else(Intent::Refuse, Intent::Play)
    }

    fn code(&self) -> Result<Code, Message> {
        let slots = &self.entry.slots;
        match self.stray_key {
            Some(symbol) if slots.contains(&None) => Err(msg!("hb-not-a-digit", symbol = symbol)),
            _ => Ok(self.typed()),
        }
    }

    fn clue(&self, row: usize, guess: Code, game: &Scoresheet) -> Result<Move, Message> {
        let clue = match self.entry.slots[..] {
            [Some(hits), Some(blows)] => Clue { hits, blows },
            // Only a right guess can do without its blows.
            [Some(hits), None] if hits == game.space.length => Clue { hits, blows: 0 },
            _ => return Err(msg!("hb-clue-incomplete")),
        };
        let turn = Turn { guess, clue };
        if conflict::is_possible(game.space, &[turn], &Stop::never()) {
            Ok(Move::Clue { row, clue })
        } else {
            Err(impossible(turn))
        }
    }
}
