//! The one thing to learn from a game.

use std::cmp::Ordering;
use std::sync::Arc;

use super::super::chips;
use super::super::code::Turn;
use super::super::engine::advice;
use super::super::engine::survey::Survey;
use super::super::marks::Marks;
use super::super::position::{COMPUTER, PLAYER, Scoresheet};
use super::super::settings::Mode;
use super::super::wording::{owner, race_aside, sentences};
use super::appraisal::Appraisal;
use super::critique::{self, critique};
use super::review::{Reviewed, review};
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::judgement::Verdict;
use crate::model::line::Line;
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Seat};
use crate::model::seating::Seating;
use crate::play::Takeaway;
use crate::support::stop::Stop;

/// A faulted guess, on the final sheet.
struct Lesson {
    /// Of its move in the record.
    index: usize,
    seat: Seat,
    owner: Message,
    row: usize,
    turn: Turn,
    appraisal: Appraisal,
}

pub fn takeaway(line: &Line<Scoresheet>, seating: Seating, stop: &Stop) -> Option<Takeaway<Marks>> {
    let game = line.end();
    if game.is_reverse() {
        return of_the_computer(&game, stop).map(about_no_guess);
    }
    let reviewed: Vec<_> = review(line, seating, stop).collect();
    let lessons = reviewed.iter().filter_map(Lesson::of);
    if let Some(lesson) = lessons.max_by(Lesson::by_weight) {
        return Some(Takeaway {
            index: Some(lesson.index),
            explanation: Arc::new(lesson),
        });
    }
    let is_judged = |reviewed: &Reviewed| reviewed.remark.verdict() != Verdict::Unknown;
    let is_sound = !reviewed.is_empty() && reviewed.iter().all(is_judged);
    let praise = is_sound.then(|| {
        let sound = seating.phrase("hb-takeaway-sound", PLAYER);
        sentences(sound, [race_aside(game.settings.mode)])
    });
    // The engine's tries are no measure where items were at hand, or for two secrets.
    if game.settings.mode == Mode::Numeron || seating.has_two_people() {
        return praise.map(about_no_guess);
    }
    let comparison = beside_the_engine(&game, stop)?;
    Some(about_no_guess(sentences(comparison, [praise])))
}

fn about_no_guess(message: Message) -> Takeaway<Marks> {
    Takeaway {
        index: None,
        explanation: Arc::new(Tone::Plain.says(message)),
    }
}

/// How it fared in reverse, where the player makes no guess to learn from.
fn of_the_computer(game: &Scoresheet, stop: &Stop) -> Option<Message> {
    if let Some(secret) = game.secret_of(PLAYER) {
        let secret = secret.to_string();
        let tries = game.moves_counted();
        return Some(msg!("hb-takeaway-reverse", secret = secret, tries = tries));
    }
    Some(
        match Survey::of_rows(game.space, game.rows(), stop)?.count {
            0 => msg!("hb-review-contradiction"),
            secrets => msg!("hb-takeaway-unfound", secrets = secrets),
        },
    )
}

/// The player's tries beside the engine's for the same secret.
fn beside_the_engine(game: &Scoresheet, stop: &Stop) -> Option<Message> {
    let secret = game.secret_of(COMPUTER)?;
    let engine = msg!(
        "hb-engine-finds",
        tries = advice::guesses_needed(game.space, secret, stop)?,
        limit = game.settings.max_guesses
    );
    let secret = secret.to_string();
    Some(if game.side(PLAYER).has_found() {
        msg!(
            "hb-takeaway-found",
            secret = secret,
            tries = game.moves_counted(),
            engine = engine
        )
    } else {
        msg!("hb-takeaway-missed", secret = secret, engine = engine)
    })
}

impl Lesson {
    fn of(Reviewed { index, remark }: &Reviewed) -> Option<Self> {
        let appraisal = remark.appraisal().filter(|_| remark.verdict().is_error())?;
        Some(Self {
            index: *index,
            seat: remark.seat,
            owner: owner(remark.seating, remark.seat),
            row: remark.row,
            turn: remark.turn,
            appraisal: appraisal.clone(),
        })
    }

    /// What the player could have seen comes first, and then what cost most, and then the later.
    fn by_weight(&self, other: &Self) -> Ordering {
        let plainness = |lesson: &Self| {
            let appraisal = &lesson.appraisal;
            [
                appraisal.gives_up_the_game(),
                appraisal.tells_nothing,
                appraisal.misfit.is_some(),
            ]
        };
        let chance_lost = |lesson: &Self| 1.0 - lesson.appraisal.share_of_chance();
        let guesses_lost = |lesson: &Self| {
            let loss = lesson.appraisal.loss;
            loss.map_or(0.0, |loss| loss.expected_guesses)
        };
        let by_plainness = plainness(self).cmp(&plainness(other));
        by_plainness
            .then(chance_lost(self).total_cmp(&chance_lost(other)))
            .then(guesses_lost(self).total_cmp(&guesses_lost(other)))
    }
}

impl Explanation<Marks> for Lesson {
    fn sentence(&self) -> Sentence {
        let row = chips::row(chips::OWN, self.row, self.turn);
        let id = if self.appraisal.gives_up_the_game() {
            "hb-takeaway-last"
        } else if self.appraisal.tells_nothing {
            "hb-takeaway-nothing"
        } else {
            "hb-takeaway-mistake"
        };
        let opening = msg!(id, owner = self.owner.clone(), row = row);
        Tone::Plain.says(critique(&self.appraisal, opening))
    }

    fn marks(&self) -> Marks {
        Marks {
            seat: Some(self.seat),
            faulted: Some(self.row),
            received: Some(self.turn.clue),
            ..critique::marks(&self.appraisal)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::settings::Settings;
    use super::*;
    use crate::testing::say;

    #[test]
    fn the_engines_tries_are_said_to_ignore_a_limit() {
        let said = |max_guesses| {
            let settings = Settings {
                max_guesses,
                ..Settings::default()
            };
            let game = Scoresheet::new(settings, "0123".parse().unwrap());
            say(beside_the_engine(&game, &Stop::never()).unwrap())
        };
        assert!(said(0).contains(". The engine finds it on try "));
        assert!(said(3).contains(". With no limit, the engine finds it on try "));
    }
}
