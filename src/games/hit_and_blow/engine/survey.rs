//! The codes that fit some clues: how many, which, and what can stand in each place.

use std::ops::ControlFlow;

use super::tracker::Tracker;
use super::walk::walk;
use crate::games::hit_and_blow::code::{Code, DigitSet, Evidence, Space, Turn};
use crate::support::random::Random;
use crate::support::stop::Stop;
use crate::support::stop::Unfinished;

/// Suggestion needs to go through every code that remains, so it is given only up to this many.
pub const MOST_CODES: u64 = 4_000_000;

/// The size of a sample, which is enough for every code of four digits.
const SAMPLE: usize = 10_000;

#[derive(Clone, Debug)]
pub struct Survey {
    pub count: u64,
    /// All the codes in order, or an even sample if there are many.
    pub codes: Vec<Code>,
    /// For each place, the digits that can stand there.
    pub possible: Vec<DigitSet>,
    /// What finding them took, in the units of the search.
    pub work: u64,
}

impl Survey {
    /// Goes through the codes that fit. Rules with more than [`MOST_CODES`] are too large.
    pub fn of(space: Space, turns: &[Turn], stop: &Stop) -> Result<Self, Unfinished> {
        if space.size() > MOST_CODES {
            return Err(Unfinished::TooLarge);
        }
        let mut survey = Self::empty(space.length.into());
        let mut random = Random::new(0);
        survey.work = walk(space, turns, space.digits().collect(), stop, |digits| {
            survey.count_in(digits.iter().copied());
            survey.sample(digits, &mut random);
            ControlFlow::Continue(())
        });
        survey.codes.sort();
        if stop.is_raised() {
            Err(Unfinished::Stopped)
        } else {
            Ok(survey)
        }
    }

    /// Surveys rows in which items may have a part, under rules that can have them.
    pub fn of_rows(space: Space, rows: &[Evidence], stop: &Stop) -> Result<Self, Unfinished> {
        if let Some(turns) = Evidence::as_turns(rows) {
            return Self::of(space, &turns, stop);
        }
        let secrets = Tracker::new(space).secrets(rows.iter().copied());
        Ok(Self::of_codes(space.length.into(), secrets))
    }

    /// The survey after one more turn, if this one holds all its codes.
    pub fn narrowed(&self, turn: Turn) -> Option<Self> {
        let mut codes = self.all()?.to_vec();
        codes.retain(|&code| turn.allows(code));
        Some(Self::of_codes(self.possible.len(), codes))
    }

    fn of_codes(places: usize, codes: Vec<Code>) -> Self {
        let mut survey = Self::empty(places);
        for code in &codes {
            survey.count_in(code.digits());
        }
        Self { codes, ..survey }
    }

    /// All the codes that fit. It gives `None` if it holds only a sample.
    pub fn all(&self) -> Option<&[Code]> {
        (self.codes.len() as u64 == self.count).then_some(&self.codes)
    }

    fn empty(places: usize) -> Self {
        Self {
            count: 0,
            codes: Vec::new(),
            possible: vec![DigitSet::default(); places],
            work: 0,
        }
    }

    fn count_in(&mut self, digits: impl Iterator<Item = u8>) {
        self.count += 1;
        for (possible, digit) in self.possible.iter_mut().zip(digits) {
            possible.insert(digit);
        }
    }

    /// Reservoir sampling: each code counted so far is as likely as any other to be kept.
    fn sample(&mut self, digits: &[u8], random: &mut Random) {
        let code = || Code::new(digits.iter().copied());
        if self.codes.len() < SAMPLE {
            self.codes.push(code());
        } else if let Some(kept) = self.codes.get_mut(random.below(self.count as usize)) {
            *kept = code();
        }
    }
}

/// Some code that fits, under rules of any size.
pub fn find(space: Space, turns: &[Turn], random: &mut Random, stop: &Stop) -> Option<Code> {
    let mut order: Vec<_> = space.digits().collect();
    random.shuffle(&mut order);
    let mut found = None;
    walk(space, turns, order, stop, |digits| {
        found = Some(Code::new(digits.iter().copied()));
        ControlFlow::Break(())
    });
    found
}
