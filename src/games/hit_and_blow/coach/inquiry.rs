//! A point in a game, with all that the engine needs to be asked about it.

use super::super::code::{Code, Space, Turn};
use super::super::engine::advice::{self, Advice};
use super::super::engine::loss::{self, Chance, Loss};
use super::super::engine::splits::Splits;
use super::super::engine::survey::Survey;
use super::super::settings::Settings;
use crate::support::stop::{Budget, Stop};

pub struct Inquiry<'a> {
    pub space: Space,
    pub turns: &'a [Turn],
    /// Of the secrets that fit them.
    pub survey: &'a Survey,
    /// The guesses that a limit leaves.
    pub left: Option<usize>,
}

impl<'a> Inquiry<'a> {
    pub fn new(settings: &Settings, turns: &'a [Turn], survey: &'a Survey) -> Self {
        Self {
            space: settings.space,
            turns,
            survey,
            left: settings.guesses_left(turns.len()),
        }
    }

    pub fn is_last_guess(&self) -> bool {
        self.left == Some(1)
    }

    pub fn are_all_guesses_alike(&self) -> bool {
        advice::are_all_guesses_alike(self.space, self.turns)
    }

    pub fn fits(&self, guess: Code) -> bool {
        self.turns.iter().all(|turn| turn.allows(guess))
    }

    pub fn advice(&self, stop: &Stop) -> Option<Advice> {
        advice::advise(self.space, self.turns, self.survey, self.left, stop)
    }

    pub fn splits(&self, guess: Code) -> Option<Splits> {
        Splits::of(self.space, self.turns, self.survey, guess)
    }

    pub fn loss(&self, guess: Code, budget: &mut Budget, stop: &Stop) -> Option<Loss> {
        if self.are_all_guesses_alike() || (self.is_last_guess() && self.fits(guess)) {
            return Some(Loss {
                expected_guesses: 0.0,
                chance: Chance::Same,
                best: guess,
            });
        }
        let secrets = self.survey.all()?;
        loss::of(
            self.space, self.turns, secrets, self.left, guess, budget, stop,
        )
    }
}
