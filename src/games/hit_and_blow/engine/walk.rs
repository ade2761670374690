//! Finds the codes that fit some clues, without looking at every code.
//!
//! Which digits a code has decides how many it shares with each guess, and their order decides
//! the hits. So the digits are chosen first, and only a set that fits is put in order.

use std::iter::repeat_n;
use std::ops::ControlFlow;

use crate::games::hit_and_blow::code::{Code, DIGITS, LONGEST, Space, Turn};
use crate::support::stop::Stop;

/// What a step of the walk costs: by itself, and for each turn that it is checked against.
const STEP_WORK: u64 = 30;
const TURN_WORK: u64 = 6;

/// Shows `visit` each code that fits, and returns the work that it took. Digits are tried in the
/// given `order`.
pub fn walk(
    space: Space,
    turns: &[Turn],
    order: Vec<u8>,
    stop: &Stop,
    visit: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> u64 {
    let hits: Vec<_> = turns.iter().map(|turn| turn.clue.hits).collect();
    let mut walk = Walk {
        space,
        turns,
        order,
        stop,
        visit,
        unplaced: [0; DIGITS as usize],
        code: [0; LONGEST as usize],
        hits_owed: hits.repeat(usize::from(space.length) + 1),
        steps: 0,
    };
    let _ = walk.choose(0, space.length);
    walk.steps * (STEP_WORK + TURN_WORK * turns.len() as u64)
}

struct Walk<'a, F> {
    space: Space,
    turns: &'a [Turn],
    order: Vec<u8>,
    stop: &'a Stop,
    visit: F,
    /// How many of each digit are chosen and not yet placed.
    unplaced: [u8; DIGITS as usize],
    code: [u8; LONGEST as usize],
    /// For each place and then each turn, the hits still owed on reaching that place.
    hits_owed: Vec<u8>,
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

    /// Chooses how many to have of each digit from the `index`th on, with `room` for so many more.
    fn choose(&mut self, index: usize, room: u8) -> ControlFlow<()> {
        self.step()?;
        if !self.may_fit(room) {
            return ControlFlow::Continue(());
        }
        if room == 0 {
            return self.place(0);
        }
        let Some(&digit) = self.order.get(index) else {
            return ControlFlow::Continue(());
        };
        let most = if self.space.repeats { room } else { 1 };
        // Starting with one of each makes the first code found a useful guess.
        for count in [1, 0].into_iter().chain(2..=most) {
            self.unplaced[usize::from(digit)] = count;
            self.choose(index + 1, room - count)?;
        }
        self.unplaced[usize::from(digit)] = 0;
        ControlFlow::Continue(())
    }

    /// Whether the digits chosen so far, and `room` more, might give every clue.
    fn may_fit(&self, room: u8) -> bool {
        let copies = |digit: u8| repeat_n(digit, self.unplaced[usize::from(digit)].into());
        let chosen = Code::new((0..DIGITS).flat_map(copies));
        self.turns.iter().all(|turn| {
            let shared = chosen.shared(turn.guess);
            (shared..=shared + room).contains(&turn.clue.shared())
                && forced_hits(chosen, turn.guess) <= turn.clue.hits
        })
    }

    /// Puts the chosen digits in every order that gives the right hits, from `place` on.
    fn place(&mut self, place: u8) -> ControlFlow<()> {
        self.step()?;
        if place == self.space.length {
            return (self.visit)(&self.code[..place.into()]);
        }
        for index in 0..self.order.len() {
            let digit = self.order[index];
            if self.unplaced[usize::from(digit)] > 0 && self.pay_hits(place, digit) {
                self.unplaced[usize::from(digit)] -= 1;
                self.code[usize::from(place)] = digit;
                self.place(place + 1)?;
                self.unplaced[usize::from(digit)] += 1;
            }
        }
        ControlFlow::Continue(())
    }

    /// Notes what is owed after `digit` in this place, and says whether every turn can still get it.
    fn pay_hits(&mut self, place: u8, digit: u8) -> bool {
        let from_here = &mut self.hits_owed[usize::from(place) * self.turns.len()..];
        let (owed_before, owed_after) = from_here.split_at_mut(self.turns.len());
        for ((turn, before), after) in self.turns.iter().zip(owed_before).zip(owed_after) {
            let is_hit = turn.guess.digit(place) == digit;
            // One hit too many wraps round, and so fails the same test as too few.
            *after = before.wrapping_sub(is_hit.into());
            if *after >= self.space.length - place {
                return false;
            }
        }
        true
    }
}

/// Two codes with many of one digit cannot help having some in the same place.
fn forced_hits(chosen: Code, guess: Code) -> u8 {
    let overlap = |digit| (chosen.count(digit) + guess.count(digit)).saturating_sub(guess.length());
    (0..DIGITS).map(overlap).sum()
}

/// Every code of a small space, in order.
pub fn every_code(space: Space) -> Vec<Code> {
    let order = space.digits().collect();
    let mut codes = Vec::new();
    walk(space, &[], order, &Stop::never(), |digits| {
        codes.push(Code::new(digits.iter().copied()));
        ControlFlow::Continue(())
    });
    codes.sort();
    codes
}
