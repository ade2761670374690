//! A point in a game, with all that the engine needs to be asked about it.

use crate::games::hit_and_blow::code::{Code, Evidence, Space};
use crate::games::hit_and_blow::engine::loss::{self, Chance, Loss};
use crate::games::hit_and_blow::engine::race::Urgency;
use crate::games::hit_and_blow::engine::splits::Splits;
use crate::games::hit_and_blow::engine::suggestion::{self, Suggestion};
use crate::games::hit_and_blow::engine::survey::Survey;
use crate::games::hit_and_blow::settings::{Mode, Settings};
use crate::support::stop::{Budget, Stop};

pub struct Inquiry<'a> {
    pub space: Space,
    pub mode: Mode,
    pub rows: &'a [Evidence],
    /// The survey of the secrets that fit the rows.
    pub survey: &'a Survey,
    /// The guesses that a limit leaves.
    pub left: Option<usize>,
    /// It is the other side, and not the rules, that leaves no more guesses than that.
    pub is_racing: bool,
}

impl<'a> Inquiry<'a> {
    pub fn new(settings: &Settings, rows: &'a [Evidence], survey: &'a Survey) -> Self {
        Self {
            space: settings.space,
            mode: settings.mode,
            rows,
            survey,
            left: settings.guesses_left(Evidence::turns_among(rows).count()),
            is_racing: false,
        }
    }

    /// Takes the guesses that still count in a duel as the limit, if they are fewer.
    pub fn in_race(mut self, urgency: Urgency) -> Self {
        let left = urgency.limit(self.left);
        (self.left, self.is_racing) = (left, left != self.left);
        self
    }

    pub fn is_last_guess(&self) -> bool {
        self.left == Some(1)
    }

    pub fn are_all_guesses_alike(&self) -> bool {
        suggestion::are_all_guesses_alike(self.space, self.rows)
    }

    pub fn fits(&self, guess: Code) -> bool {
        match self.survey.all() {
            Some(secrets) => secrets.binary_search(&guess).is_ok(),
            // With items it would hold them all, so every row stands.
            None => self.rows.iter().all(|row| row.allows(guess)),
        }
    }

    pub fn suggestion(&self, stop: &Stop) -> Option<Suggestion> {
        suggestion::suggest(self.space, self.rows, self.survey, self.left, stop)
    }

    pub fn splits(&self, guess: Code) -> Option<Splits> {
        Splits::of(self.space, self.rows, self.survey, guess)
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
            self.space, self.rows, secrets, self.left, guess, budget, stop,
        )
    }
}
