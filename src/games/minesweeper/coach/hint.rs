//! A hint as a sentence and as marks.

use super::super::engine::hint::{Hint, Reason};
use super::super::grid::{Cell, Map};
use super::super::marks::Marks;
use super::super::position::{Cover, Seen};
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::message::msg;
use crate::ui::format::percent;

/// Where to begin.
pub struct FirstClick(pub Cell);

impl Explanation<Marks> for FirstClick {
    fn sentence(&self) -> Sentence {
        Tone::Good.says("ms-first-is-safe")
    }

    fn marks(&self) -> Marks {
        Marks {
            subject: Some(self.0),
            ..Marks::default()
        }
    }
}

/// The engine's hint, with what its sentence needs of the board.
pub struct Advice {
    hint: Hint,
    digits: Map<u8>,
    mines: usize,
    is_flagged: bool,
}

impl Advice {
    pub fn new(hint: Hint, seen: &Seen) -> Self {
        Self {
            digits: seen.digits.clone(),
            mines: seen.mines,
            is_flagged: seen.cover[hint.cell] == Cover::Flag,
            hint,
        }
    }
}

impl Explanation<Marks> for Advice {
    fn sentence(&self) -> Sentence {
        let because = match self.hint.reason {
            Reason::Satisfied(cell) => msg!("ms-hint-satisfied", number = self.digits[cell]),
            Reason::Overlap { near, other } => {
                let near = self.digits[near];
                msg!("ms-hint-overlap", near = near, other = self.digits[other])
            }
            Reason::Together => msg!("ms-hint-together"),
            Reason::MineCount => msg!("ms-hint-mine-count", mines = self.mines),
            Reason::Guess { chance, is_exact } => {
                let id = if is_exact {
                    "ms-hint-guess"
                } else {
                    "ms-hint-estimate"
                };
                return Tone::Warning.says(msg!(id, chance = percent(chance)));
            }
        };
        if self.is_flagged {
            Tone::Warning.says(msg!("ms-hint-wrong-flag", because = because))
        } else {
            Tone::Good.says(msg!("ms-hint-safe", because = because))
        }
    }

    fn marks(&self) -> Marks {
        let cell = self.hint.cell;
        let is_guess = matches!(self.hint.reason, Reason::Guess { .. });
        Marks {
            subject: Some(cell),
            safe: (!is_guess).then_some(cell),
            guess: is_guess.then_some(cell),
            numbers: self.hint.numbers.clone(),
            mines: self.hint.mines.clone(),
        }
    }
}
