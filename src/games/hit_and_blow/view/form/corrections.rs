//! In reverse: giving a clue, and choosing an earlier one to correct.

use super::{Focus, InputForm, blank_entry};
use crate::config::keymap::Action;
use crate::games::hit_and_blow::code::{Clue, Turn};
use crate::games::hit_and_blow::engine::conflict;
use crate::games::hit_and_blow::moves::Move;
use crate::games::hit_and_blow::notation::{is_punctuation, read_clue};
use crate::games::hit_and_blow::position::Scoresheet;
use crate::games::hit_and_blow::wording::impossible;
use crate::model::message::{Message, msg};
use crate::play::Intent;
use crate::screen::Input;
use crate::support::stop::Stop;
use crate::ui::list::cycle;

/// The letters of hits, blows, black, white, EAT, BITE, bulls, cows and A, and the space between words.
const LETTERS: &str = "abcehiklostuw ";
/// A clue starts with a digit, unless it is a row of black and white pegs.
const FIRST_LETTERS: &str = "bw";
const LONGEST_WRITTEN_CLUE: usize = 40;

impl InputForm {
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
                return self.edit(&Input::Digit(digit), game);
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
        self.written_clue.clear();
        self.focus = Focus::Correcting(row);
    }

    /// The letters that belong to the clue being typed, and so are no commands just now.
    pub fn clue_letters(&self) -> &'static str {
        let is_whole = self
            .written_clue
            .chars()
            .filter(char::is_ascii_digit)
            .count()
            == 2;
        match self.written_clue.as_str() {
            "" => FIRST_LETTERS,
            _ if is_whole && !self.has_written_letters() => LETTERS.trim_end(),
            _ => LETTERS,
        }
    }

    fn has_written_letters(&self) -> bool {
        self.written_clue.contains(char::is_alphabetic)
    }

    /// Adds a key to the clue being typed, and says whether that is all that the key does. The
    /// entry shows what the clue reads as so far.
    pub(super) fn write_clue(&mut self, input: &Input, game: &Scoresheet) -> bool {
        let symbol = match input {
            Input::Digit(digit) => char::from(b'0' + digit),
            Input::Key(key) if let Some(symbol) = key.symbol() => symbol,
            Input::Action(Action::Select) => return false,
            Input::Action(Action::Delete) if self.has_written_letters() => {
                self.written_clue.clear();
                self.entry = blank_entry(game);
                return true;
            }
            _ => {
                self.written_clue.clear();
                return false;
            }
        };
        let is_letter = LETTERS.contains(symbol.to_ascii_lowercase());
        if !(is_letter || is_punctuation(symbol) || symbol.is_ascii_digit()) {
            return false;
        }
        if self.written_clue.len() < LONGEST_WRITTEN_CLUE {
            self.written_clue.push(symbol);
        }
        if !self.has_written_letters() {
            return !symbol.is_ascii_digit();
        }
        let clue = read_clue(game.space, &self.written_clue).ok();
        if let Some(clue) = clue.filter(|clue| clue.hits.max(clue.blows) <= game.space.length) {
            self.entry.fill([clue.hits, clue.blows].into_iter());
        }
        true
    }

    /// The clue that has been entered for a row, which may be the newest.
    pub(super) fn clue(&self, row: usize, game: &Scoresheet) -> Result<Move, Message> {
        let clue = match self.entry.slots[..] {
            _ if self.has_written_letters() => read_clue(game.space, &self.written_clue)?,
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
