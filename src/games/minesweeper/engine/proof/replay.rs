//! Turns the steps that a search took side by side into a short proof, one after the other.
//!
//! A step must be stated as it stands after the steps that the proof keeps, and after no others.
//! So only its numbers are kept, and it is worked out again.

use rustc_hash::FxHashSet;

use super::facts::Facts;
use super::{Level, ProofStep};
use crate::games::minesweeper::engine::Logic;
use crate::games::minesweeper::grid::Cell;

/// Shortening takes time in the square of the steps.
const LONGEST_TO_SHORTEN: usize = 16;

pub struct Replay<'a> {
    pub seen: &'a Logic,
    /// The cells to prove.
    pub goals: &'a [Cell],
    pub ceiling: Level,
}

impl Replay<'_> {
    /// Cuts a draft down to the steps that are needed. It gives `None` if the draft does not reach the
    /// goals.
    pub fn shortest(&self, draft: Vec<&ProofStep>) -> Option<Vec<ProofStep>> {
        let mut steps = self.run(draft)?;
        while steps.len() <= LONGEST_TO_SHORTEN
            && let Some(shorter) = self.without_one(&steps)
        {
            steps = shorter;
        }
        Some(steps)
    }

    fn without_one(&self, steps: &[ProofStep]) -> Option<Vec<ProofStep>> {
        (0..steps.len()).find_map(|left_out| {
            let rest = steps[..left_out].iter().chain(&steps[left_out + 1..]);
            self.run(rest).filter(|shorter| shorter.len() < steps.len())
        })
    }

    fn run<'s>(&self, draft: impl IntoIterator<Item = &'s ProofStep>) -> Option<Vec<ProofStep>> {
        let mut facts = Facts::new(self.seen);
        let mut steps = Vec::new();
        for drafted in draft {
            let numbers = drafted.number_cells();
            while let Some(step) = facts.first_step(&numbers, self.ceiling) {
                facts.accept(&step);
                steps.push(step);
            }
        }
        let is_proved = |&goal: &Cell| facts.content(goal).is_some();
        self.goals.iter().all(is_proved).then(|| self.used(steps))
    }

    /// The steps that prove a goal, or a premise of another such step.
    fn used(&self, steps: Vec<ProofStep>) -> Vec<ProofStep> {
        let mut wanted: FxHashSet<_> = self.goals.iter().copied().collect();
        let mut used = Vec::new();
        for step in steps.into_iter().rev() {
            if step.proved().any(|cell| wanted.contains(&cell)) {
                wanted.extend(step.premises());
                used.push(step);
            }
        }
        used.reverse();
        used
    }
}
