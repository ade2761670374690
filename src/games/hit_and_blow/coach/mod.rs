//! The engine's findings, as hints, surveys, replies and judgements.

mod conflict;
mod hint;
mod judge;
mod remark;
mod review;

use std::sync::Arc;

use self::conflict::Conflict;
pub use self::hint::Hint;
use super::code::Space;
use super::engine;
use super::engine::advice;
use super::engine::opponent::{self, Level};
use super::engine::survey::{MOST_CODES, Survey};
use super::marks::Marks;
use super::moves::Move;
use super::position::{Scoresheet, Seen};
use super::settings::{Mode, Settings};
use crate::model::explanation::Tone;
use crate::model::line::{Line, TimedLine};
use crate::model::message::{Message, msg};
use crate::model::position::Position;
use crate::play::{Coach, Judged, Order, Reply, Show, Takeaway};
use crate::support::random::Seed;
use crate::support::stop::Stop;

pub struct HitAndBlowCoach {
    space: Space,
    /// The computer's, if it guesses.
    level: Level,
    seed: Seed,
}

impl HitAndBlowCoach {
    pub fn new(settings: &Settings, seed: Seed) -> Self {
        let level = match settings.mode {
            Mode::Reverse => Level::Perfect,
            Mode::Solo | Mode::Duel => settings.opponent,
        };
        let space = settings.space;
        Self { space, level, seed }
    }
}

impl Coach for HitAndBlowCoach {
    type Position = Scoresheet;
    type Marks = Marks;
    type Overlay = Survey;

    fn refusal(&self) -> Option<Message> {
        (self.space.size() > MOST_CODES).then(|| msg!("hb-no-advice"))
    }

    fn advise(&self, seen: Seen, _: Option<Move>, stop: &Stop, show: Show<Marks>) {
        if let Some(survey) = Survey::of(self.space, &seen.yours, stop)
            && let Some(hint) = Hint::of(self.space, &seen.yours, &survey, stop)
        {
            show(Arc::new(hint));
        }
    }

    fn overlay(&self, seen: Seen, stop: &Stop, show: &mut dyn FnMut(Survey)) {
        if let Some(survey) = Survey::of(self.space, &seen.yours, stop) {
            show(survey);
        }
    }

    fn reply(&self, seen: Seen, stop: &Stop) -> Option<Reply<Move, Marks>> {
        let guess = opponent::choose(self.level, self.space, &seen.theirs, self.seed.0, stop);
        Some(match guess {
            Some(guess) => Reply::Move(Move::Guess(guess)),
            None => {
                let rows = engine::conflict::smallest(self.space, &seen.theirs, stop);
                Reply::Stuck(Arc::new(Conflict { rows }))
            }
        })
    }

    fn judge(
        &self,
        TimedLine { line, .. }: &TimedLine<Scoresheet>,
        _: Order,
        stop: &Stop,
        report: &mut dyn FnMut(Judged<Marks>),
    ) {
        review::review(line, stop, report);
    }

    fn takeaway(&self, game: &TimedLine<Scoresheet>, stop: &Stop) -> Option<Takeaway<Marks>> {
        let message = self.comparison(&game.line, stop)?;
        let explanation = Arc::new(Tone::Plain.says(message));
        Some(Takeaway {
            index: None,
            explanation,
        })
    }
}

impl HitAndBlowCoach {
    /// The player's tries beside the engine's for the same secret.
    fn comparison(&self, line: &Line<Scoresheet>, stop: &Stop) -> Option<Message> {
        let game = line.end();
        let tries = game.moves_counted();
        if game.is_reverse() {
            let secret = game.confirmed()?.to_string();
            return Some(msg!("hb-takeaway-reverse", secret = secret, tries = tries));
        }
        let secret = game.secret.to_string();
        let engine = advice::guesses_needed(self.space, game.secret, stop)?;
        Some(if game.yours.last()?.is_win() {
            msg!(
                "hb-takeaway-found",
                secret = secret,
                tries = tries,
                engine = engine
            )
        } else {
            msg!("hb-takeaway-missed", secret = secret, engine = engine)
        })
    }
}
