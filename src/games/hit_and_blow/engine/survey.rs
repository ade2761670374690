//! Finds the codes that fit some clues, without looking at every code.
//!
//! Which digits a code has decides how many it shares with each guess, and their order decides
//! the hits. So the digits are chosen first, and only a set that fits is put in order.

use std::ops::ControlFlow;

use super::super::code::{Code, LONGEST, Space, Turn};
use crate::support::random::Random;
use crate::support::stop::Stop;

/// Advice needs to go through every code that remains, so it is given only up to this many.
pub const MOST_CODES: u64 = 4_000_000;

/// Enough for every code of four digits.
const SAMPLE: usize = 10_000;

/// What a step of the walk costs: by itself, and for each turn that it is checked against.
const STEP_WORK: u64 = 30;
const TURN_WORK: u64 = 6;

#[derive(Clone, Debug)]
pub struct Survey {
    pub count: u64,
    /// All of them in order, or an even sample of many.
    pub codes: Vec<Code>,
    /// For each place, a bit for each digit that can stand there.
    pub possible: Vec<u16>,
    /// What finding them took, in the units of the search.
    pub work: u64,
}

impl Survey {
    /// `None` if the rules have more than [`MOST_CODES`], or the work was stopped.
    pub fn of(space: Space, turns: &[Turn], stop: &Stop) -> Option<Self> {
        if space.size() > MOST_CODES {
            return None;
        }
        let mut survey = Self {
            count: 0,
            codes: Vec::new(),
            possible: vec![0; space.length.into()],
            work: 0,
        };
        let mut random = Random::new(0);
        survey.work = walk(space, turns, space.digits().collect(), stop, |digits| {
            survey.count += 1;
            survey
                .possible
                .iter_mut()
                .zip(digits)
                .for_each(|(set, digit)| *set |= 1 << digit);
            if survey.codes.len() < SAMPLE {
                survey.codes.push(Code::new(digits.iter().copied()));
            } else if let Some(slot) = survey.codes.get_mut(random.below(survey.count as usize)) {
                *slot = Code::new(digits.iter().copied());
            }
            ControlFlow::Continue(())
        });
        survey.codes.sort();
        (!stop.is_raised()).then_some(survey)
    }

    /// The survey after one more turn, if this one holds all its codes.
    pub fn narrowed(&self, turn: Turn) -> Option<Self> {
        let codes: Vec<_> = self
            .all()?
            .iter()
            .copied()
            .filter(|code| code.clue(turn.guess) == turn.clue)
            .collect();
        let mut possible = vec![0; self.possible.len()];
        for code in &codes {
            possible
                .iter_mut()
                .zip(code.digits())
                .for_each(|(set, digit)| *set |= 1 << digit);
        }
        Some(Self {
            count: codes.len() as u64,
            codes,
            possible,
            work: 0,
        })
    }

    pub fn all(&self) -> Option<&[Code]> {
        (self.codes.len() as u64 == self.count).then_some(&self.codes)
    }
}

/// Some code that fits, under rules of any size.
pub fn find(space: Space, turns: &[Turn], random: &mut Random, stop: &Stop) -> Option<Code> {
    let (mut digits, mut found): (Vec<_>, _) = (space.digits().collect(), None);
    random.shuffle(&mut digits);
    walk(space, turns, digits, stop, |digits| {
        found = Some(Code::new(digits.iter().copied()));
        ControlFlow::Break(())
    });
    found
}

/// Every code of a small space, in order.
pub fn every_code(space: Space) -> Vec<Code> {
    let mut codes = Vec::new();
    walk(
        space,
        &[],
        space.digits().collect(),
        &Stop::never(),
        |digits| {
            codes.push(Code::new(digits.iter().copied()));
            ControlFlow::Continue(())
        },
    );
    codes.sort();
    codes
}

/// Shows `visit` each code that fits, and returns the work that it took.
fn walk(
    space: Space,
    turns: &[Turn],
    digits: Vec<u8>,
    stop: &Stop,
    visit: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> u64 {
    let hits = turns
        .iter()
        .map(|turn| turn.clue.hits)
        .cycle()
        .take(turns.len() * usize::from(space.length + 1))
        .collect();
    let mut walk = Walk {
        space,
        turns,
        digits,
        stop,
        visit,
        stock: [0; 10],
        code: [0; LONGEST as usize],
        hits,
        steps: 0,
    };
    let _ = walk.choose(0, space.length);
    walk.steps * (STEP_WORK + TURN_WORK * turns.len() as u64)
}

struct Walk<'a, F> {
    space: Space,
    turns: &'a [Turn],
    digits: Vec<u8>,
    stop: &'a Stop,
    visit: F,
    /// How many of each digit are chosen and not yet placed.
    stock: [u8; 10],
    code: [u8; LONGEST as usize],
    /// For each place and then each turn, the hits still owed on reaching that place.
    hits: Vec<u8>,
    steps: u64,
}

impl<F: FnMut(&[u8]) -> ControlFlow<()>> Walk<'_, F> {
    fn step(&mut self) -> ControlFlow<()> {
        self.steps += 1;
        if self.stop.is_raised() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Chooses how many to have of each digit from the `index`th on.
    fn choose(&mut self, index: usize, room: u8) -> ControlFlow<()> {
        self.step()?;
        let chosen =
            Code::new((0..10).flat_map(|digit| {
                std::iter::repeat_n(digit, self.stock[usize::from(digit)].into())
            }));
        let may_fit = |turn: &Turn| {
            let shared = chosen.shared(turn.guess);
            // Two codes with many of one digit cannot help having some in the same place.
            let forced: u8 = (0..10)
                .map(|digit| {
                    (chosen.count(digit) + turn.guess.count(digit))
                        .saturating_sub(self.space.length)
                })
                .sum();
            (shared..=shared + room).contains(&(turn.clue.hits + turn.clue.blows))
                && forced <= turn.clue.hits
        };
        if !self.turns.iter().all(may_fit) {
            return ControlFlow::Continue(());
        } else if room == 0 {
            return self.place(0);
        }
        let Some(&digit) = self.digits.get(index) else {
            return ControlFlow::Continue(());
        };
        // Starting with one of each makes the first code found a useful guess.
        for count in [1, 0]
            .into_iter()
            .chain(2..=if self.space.repeats { room } else { 1 })
        {
            self.stock[usize::from(digit)] = count;
            self.choose(index + 1, room - count)?;
        }
        self.stock[usize::from(digit)] = 0;
        ControlFlow::Continue(())
    }

    fn place(&mut self, place: u8) -> ControlFlow<()> {
        self.step()?;
        if place == self.space.length {
            return (self.visit)(&self.code[..place.into()]);
        }
        for index in 0..self.digits.len() {
            let digit = self.digits[index];
            if self.stock[usize::from(digit)] > 0 && self.pay_hits(place, digit) {
                self.stock[usize::from(digit)] -= 1;
                self.code[usize::from(place)] = digit;
                self.place(place + 1)?;
                self.stock[usize::from(digit)] += 1;
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether every turn can still get its hits with `digit` in this place.
    fn pay_hits(&mut self, place: u8, digit: u8) -> bool {
        let (before, after) =
            self.hits[usize::from(place) * self.turns.len()..].split_at_mut(self.turns.len());
        self.turns
            .iter()
            .zip(before)
            .zip(after)
            .all(|((turn, before), after)| {
                *after = before.wrapping_sub((turn.guess.digit(place) == digit).into());
                *after < self.space.length - place
            })
    }
}
