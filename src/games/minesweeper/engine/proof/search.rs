//! Takes every step of up to some level, round by round, and remembers what each rests on.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use rustc_hash::{FxHashMap, FxHashSet};

use super::facts::Facts;
use super::{Level, ProofStep};
use crate::games::minesweeper::engine::Logic;
use crate::games::minesweeper::grid::{Cell, Step};

/// A step, with its place in the search.
pub struct Found {
    pub step: ProofStep,
    /// The indices of the steps that proved its premises.
    sources: Vec<usize>,
    /// About how many steps the player would have to read, with this one.
    pub effort: usize,
}

pub struct Search<'a> {
    pub facts: Facts<'a>,
    pub found: Vec<Found>,
    /// How many times a number has been looked at, alone or with a partner.
    pub looks: usize,
    ceiling: Level,
    is_flagged: &'a dyn Fn(Cell) -> bool,
    scope: FxHashSet<Cell>,
    /// The numbers that have changed since the last round.
    waiting: Vec<Cell>,
    /// The index of the step that first proved each cell.
    source_of: FxHashMap<Cell, usize>,
}

impl<'a> Search<'a> {
    pub fn new(
        seen: &'a Logic,
        numbers: &[Cell],
        ceiling: Level,
        is_flagged: &'a dyn Fn(Cell) -> bool,
    ) -> Self {
        Self {
            facts: Facts::new(seen),
            found: Vec::new(),
            looks: 0,
            ceiling,
            is_flagged,
            scope: numbers.iter().copied().collect(),
            waiting: numbers.to_vec(),
            source_of: FxHashMap::default(),
        }
    }

    pub fn is_exhausted(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Takes all the steps that rest on the earlier rounds alone.
    pub fn take_round(&mut self) {
        let steps = self.next_steps();
        let mut round: Vec<_> = steps.into_iter().map(|step| self.place(step)).collect();
        // A cell is credited to the first step that proves it, and one that proves more may
        // spare a proof another.
        round.sort_by_key(|found| {
            let cells = found.step.proved().count();
            (found.effort, found.step.pattern.level(), Reverse(cells))
        });
        let grid = self.facts.seen.grid;
        let mut changed = BTreeSet::new();
        for found in round {
            for cell in found.step.proved() {
                self.source_of.entry(cell).or_insert(self.found.len());
                changed.extend(grid.around(cell));
            }
            self.facts.accept(&found.step);
            self.found.push(found);
        }
        changed.retain(|cell| self.scope.contains(cell));
        self.waiting.extend(changed);
    }

    fn next_steps(&mut self) -> Vec<ProofStep> {
        let seen = self.facts.seen;
        let mut steps = Vec::new();
        let mut visited = FxHashSet::default();
        for number in std::mem::take(&mut self.waiting) {
            self.looks += 1;
            visited.insert(number);
            if let Some(step) = self.facts.basic_step(number) {
                steps.push(step);
            } else if self.ceiling > Level::OneNumber {
                for (dy, dx) in iproduct!(-2..=2, -2..=2) {
                    let partner = seen.grid.step(number, Step::new(dx, dy));
                    if seen.is_number(partner) && !visited.contains(&partner) {
                        self.looks += 1;
                        steps.extend(self.facts.pair_step(number, partner, self.ceiling));
                    }
                }
            }
        }
        steps
    }

    fn place(&self, step: ProofStep) -> Found {
        let sources = self.sources_of(step.premises());
        let own_effort = usize::from(!step.is_old_news(self.is_flagged));
        let efforts = sources.iter().map(|&index| self.found[index].effort);
        Found {
            effort: efforts.fold(own_effort, usize::saturating_add),
            sources,
            step,
        }
    }

    /// The indices of the steps that proved these cells.
    pub fn sources_of(&self, cells: impl Iterator<Item = Cell>) -> Vec<usize> {
        let sources = cells.filter_map(|cell| self.source_of.get(&cell).copied());
        sources.sorted().dedup().collect()
    }

    /// The steps at these indices and all that they rest on, in order.
    pub fn support(&self, mut indices: Vec<usize>) -> Vec<&ProofStep> {
        let mut needed = BTreeSet::new();
        while let Some(index) = indices.pop() {
            if needed.insert(index) {
                indices.extend(&self.found[index].sources);
            }
        }
        let step = |index: usize| &self.found[index].step;
        needed.into_iter().map(step).collect()
    }
}
