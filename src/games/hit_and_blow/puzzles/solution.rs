//! Why an answer is right or wrong, and the walk from the clues to a code that fits.

use std::sync::Arc;

use super::puzzle::ClueSet;
use crate::games::hit_and_blow::chips;
use crate::games::hit_and_blow::coach::Objection;
use crate::games::hit_and_blow::code::{Code, Turn};
use crate::games::hit_and_blow::deduction::{Narrator, WalkLine};
use crate::games::hit_and_blow::engine::facts;
use crate::games::hit_and_blow::marks::Marks;
use crate::games::hit_and_blow::wording::{sentences, words};
use crate::model::explanation::{Explained, Explanation, Sentence, Tone};
use crate::model::message::{Message, msg};
use crate::support::stop::Stop;

pub struct Solution {
    clue_set: ClueSet,
    /// What the player answered. `None` for a hint or a lesson.
    tried: Option<Code>,
    objection: Option<Objection>,
    /// The code that fits and is most like the player's.
    answer: Code,
    /// The walk to what is certain, which is empty past the engine's limit.
    walk: Vec<WalkLine>,
}

impl Solution {
    pub fn of(clue_set: ClueSet, tried: Option<Code>, stop: &Stop) -> Option<Self> {
        let likeness = |answer: &Code| {
            let clue = answer.clue(tried?);
            Some([clue.hits, clue.blows])
        };
        let found = facts::of_turns(clue_set.space, &clue_set.turns, stop);
        let narrator = Narrator {
            space: clue_set.space,
            sheet: &clue_set.rows(),
        };
        Some(Self {
            tried,
            objection: tried.and_then(|tried| Objection::to(tried, &clue_set.rows())),
            answer: clue_set.answers.iter().copied().max_by_key(likeness)?,
            walk: found.map_or(Vec::new(), |found| narrator.walk(&found)),
            clue_set,
        })
    }

    fn rebuttal(&self) -> Option<Message> {
        let objection = self.objection?;
        Some(msg!(
            "hb-answer-wrong",
            guess = chips::code(chips::OWN, self.tried?),
            row = chips::row(chips::BROKEN, objection.row, objection.turn),
            would_get = words(objection.would_get),
            clue = words(objection.turn.clue)
        ))
    }
}

impl Explanation<Marks> for Solution {
    fn sentence(&self) -> Sentence {
        let answer = chips::code(chips::ADVISED, self.answer);
        let fits = match self.clue_set.answers.len() {
            1 => msg!("hb-answer-only", answer = answer),
            count => msg!("hb-answer-one-of", answer = answer, count = count),
        };
        Tone::Plain.says(match self.rebuttal() {
            Some(rebuttal) => sentences(rebuttal, [Some(fits)]),
            None => fits,
        })
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks {
            answer: Some(self.answer),
            suggested: self.tried.is_none().then_some(self.answer),
            explained: self.tried,
            broken: self.objection.map(|objection| objection.row),
            ..Marks::default()
        };
        // The facts would draw the eye from the clue that a wrong answer goes against.
        if let Some(last) = self.walk.last()
            && self.objection.is_none()
        {
            marks.deductions.clone_from(&last.deductions);
        }
        marks
    }

    /// The facts come first. Where they leave a choice, the answer is then checked clue by clue.
    fn step(&self, index: usize) -> Option<Explained<Marks>> {
        let Some(row) = index.checked_sub(self.walk.len()) else {
            return Some(Arc::new(self.walk[index].clone()));
        };
        let do_facts_settle_it = self.clue_set.answers.len() == 1 && !self.walk.is_empty();
        if do_facts_settle_it {
            return None;
        }
        let turn = *self.clue_set.turns.get(row)?;
        let answer = self.answer;
        Some(Arc::new(Check { answer, row, turn }))
    }
}

/// How an answer gives one row its clue.
struct Check {
    answer: Code,
    row: usize,
    turn: Turn,
}

/// The digits of a guess that make up its clue.
#[derive(Default)]
pub struct Scorers {
    pub hits: Vec<u8>,
    pub blows: Vec<u8>,
}

impl Scorers {
    pub fn of(secret: Code, guess: Code) -> Self {
        let mut scorers = Self::default();
        for (wanted, digit) in secret.digits().zip(guess.digits()) {
            if wanted == digit {
                scorers.hits.push(digit);
            }
        }
        for (wanted, digit) in secret.digits().zip(guess.digits()) {
            let scored = scorers.hits.iter().chain(&scorers.blows);
            let copies_used = scored.filter(|&&other| other == digit).count();
            if wanted != digit && copies_used < secret.count(digit).into() {
                scorers.blows.push(digit);
            }
        }
        scorers
    }
}

impl Explanation<Marks> for Check {
    fn sentence(&self) -> Sentence {
        let scorers = Scorers::of(self.answer, self.turn.guess);
        let named = |id: &'static str, digits: Vec<u8>| {
            let count = digits.len();
            (count > 0).then(|| msg!(id, count = count, digits = chips::digits(digits)))
        };
        let opening = msg!(
            "hb-check",
            answer = chips::code(chips::ADVISED, self.answer),
            row = chips::row(chips::PROOF, self.row, self.turn),
            clue = words(self.turn.clue)
        );
        let hits = named("hb-check-hits", scorers.hits);
        let blows = named("hb-check-blows", scorers.blows);
        Tone::Plain.says(sentences(opening, [hits, blows]))
    }

    fn marks(&self) -> Marks {
        Marks {
            answer: Some(self.answer),
            proof: vec![self.row],
            ..Marks::default()
        }
    }
}
