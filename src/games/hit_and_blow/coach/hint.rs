//! A suggested guess, as a sentence and as marks.

use super::super::code::{Space, Turn};
use super::super::engine::advice::{self, Advice};
use super::super::engine::survey::Survey;
use super::super::marks::Marks;
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::message::msg;
use crate::support::stop::Stop;

pub struct Hint {
    pub advice: Advice,
    /// How many secrets fit the clues.
    pub remaining: u64,
    could_be_the_secret: bool,
}

impl Hint {
    /// `None` if no secret remains, or the work was stopped.
    pub fn of(space: Space, turns: &[Turn], survey: &Survey, stop: &Stop) -> Option<Self> {
        let advice = advice::advise(space, turns, survey, stop)?;
        let fits = |turn: &Turn| turn.allows(advice.guess);
        Some(Self {
            advice,
            remaining: survey.count,
            could_be_the_secret: turns.iter().all(fits),
        })
    }
}

impl Explanation<Marks> for Hint {
    fn sentence(&self) -> Sentence {
        let guess = self.advice.guess.to_string();
        if self.remaining == 1 {
            return Tone::Good.says(msg!("hb-hint-secret", guess = guess));
        }
        let id = if self.could_be_the_secret {
            "hb-hint"
        } else {
            "hb-hint-probe"
        };
        let optimal = usize::from(self.advice.is_optimal);
        Tone::Good.says(msg!(
            id,
            remaining = self.remaining,
            guess = guess,
            optimal = optimal
        ))
    }

    fn marks(&self) -> Marks {
        Marks {
            suggested: Some(self.advice.guess),
            ..Marks::default()
        }
    }
}
