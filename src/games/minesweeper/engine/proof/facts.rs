//! What a proof has established so far, and the steps that a few numbers can add to it.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Level, Number, Pattern, ProofStep};
use crate::games::minesweeper::engine::constraint::{Constraint, Deduction, Patch};
use crate::games::minesweeper::engine::{Content, Logic};
use crate::games::minesweeper::grid::{Cell, Grid, Step};

/// What a proof has established so far. It holds only what differs from the position, so a fresh one
/// costs nothing on any board.
pub struct Facts<'a> {
    pub seen: &'a Logic,
    proved: FxHashMap<Cell, Content>,
    changed_clues: FxHashMap<Cell, Constraint>,
}

impl<'a> Facts<'a> {
    pub fn new(seen: &'a Logic) -> Self {
        Self {
            seen,
            proved: FxHashMap::default(),
            changed_clues: FxHashMap::default(),
        }
    }

    fn grid(&self) -> Grid {
        self.seen.grid
    }

    pub fn content(&self, cell: Cell) -> Option<Content> {
        self.proved.get(&cell).copied()
    }

    /// The cells that are proved to hold this, row by row.
    pub fn cells_with(&self, content: Content) -> Vec<Cell> {
        let cells = self.proved.keys().copied();
        let alike = cells.filter(|&cell| self.content(cell) == Some(content));
        alike.sorted().collect()
    }

    /// The position with all this known.
    pub fn to_logic(&self) -> Logic {
        let mut logic = self.seen.clone();
        for content in [Content::Safe, Content::Mine] {
            for cell in self.cells_with(content) {
                logic.settle(cell, content);
            }
        }
        logic
    }

    fn clue(&self, number: Cell) -> Constraint {
        let changed = self.changed_clues.get(&number).copied();
        changed.unwrap_or(self.seen.clue(number))
    }

    pub fn accept(&mut self, step: &ProofStep) {
        for &cell in &step.safe {
            self.settle(cell, Content::Safe);
        }
        for &cell in &step.mines {
            self.settle(cell, Content::Mine);
        }
    }

    fn settle(&mut self, cell: Cell, content: Content) {
        if self.proved.insert(cell, content).is_some() {
            return;
        }
        for step in Step::TO_NEIGHBOURS {
            let near = self.grid().step(cell, step);
            if self.seen.is_number(near) {
                let mut clue = self.clue(near);
                clue.unknown = clue.unknown.without(Patch::of(-step));
                clue.need -= i8::from(content == Content::Mine);
                self.changed_clues.insert(near, clue);
            }
        }
    }

    pub fn number(&self, cell: Cell) -> Number {
        let mut number = Number::as_seen(self.seen, cell);
        for near in std::mem::take(&mut number.unknown) {
            match self.content(near) {
                None => number.unknown.push(near),
                Some(Content::Mine) => number.known_mines.push(near),
                Some(Content::Safe) => number.known_safe.push(near),
            }
        }
        number
    }

    /// A step on these numbers, with nothing proved yet.
    pub fn empty_step(&self, pattern: Pattern, numbers: &[Cell]) -> ProofStep {
        let numbers = numbers.iter().map(|&cell| self.number(cell));
        ProofStep::new(pattern, numbers.collect())
    }

    fn step(&self, pattern: Pattern, numbers: &[Cell], deduction: Deduction) -> ProofStep {
        let mut step = self.empty_step(pattern, numbers);
        for proved in deduction.cells(self.grid()) {
            step.claim(proved.cell, proved.content);
        }
        step
    }

    fn alone(&self, number: Cell) -> Option<Deduction> {
        Some(Deduction::new(number, self.clue(number).alone()?))
    }

    /// A pair is no pattern while one of its numbers settles its cells by itself.
    fn together(&self, one: Cell, other: Cell) -> Option<Deduction> {
        let to_other = self.grid().step_between(one, other);
        if to_other.dx.abs().max(to_other.dy.abs()) > 2 {
            return None;
        }
        let outcome = self.clue(one).with(self.clue(other), to_other)?;
        let needs_both = self.alone(one).is_none() && self.alone(other).is_none();
        needs_both.then(|| Deduction::new(one, outcome))
    }

    pub fn basic_step(&self, number: Cell) -> Option<ProofStep> {
        Some(self.step(Pattern::Basic, &[number], self.alone(number)?))
    }

    /// What two numbers prove, if it is no harder than `ceiling`.
    pub fn pair_step(&self, one: Cell, other: Cell, ceiling: Level) -> Option<ProofStep> {
        let deduction = self.together(one, other)?;
        let mut pair = [one, other];
        pair.sort_by_key(|&number| (self.clue(number).need, self.clue(number).unknown.count()));
        let [smaller, larger] = pair;
        let pattern = if self.clue(smaller).need == self.clue(larger).need {
            Pattern::OneOne
        } else {
            Pattern::OneTwo
        };
        (pattern.level() <= ceiling).then(|| {
            self.line_step(smaller, larger)
                .unwrap_or_else(|| self.step(pattern, &pair, deduction))
        })
    }

    /// The 1-2-1 or the 1-2-2-1 that a 1-2 is one end of.
    fn line_step(&self, one: Cell, two: Cell) -> Option<ProofStep> {
        let grid = self.grid();
        let needs = |number, need| self.clue(number).need == need;
        if !needs(one, 1) || !needs(two, 2) || grid.distance_squared(one, two) != 1 {
            return None;
        }
        let onward = grid.step_between(one, two);
        let is_end = |end, inner| needs(end, 1) && self.together(end, inner).is_some();
        let third = grid.step(two, onward);
        let fourth = grid.step(third, onward);
        let (pattern, mut numbers) = if is_end(third, two) {
            (Pattern::OneTwoOne, vec![one, two, third])
        } else if needs(third, 2) && is_end(fourth, third) {
            (Pattern::OneTwoTwoOne, vec![one, two, third, fourth])
        } else {
            return None;
        };
        numbers.sort();
        Some(self.exhaust(pattern, &numbers))
    }

    /// One step with all that these numbers prove, singly and in pairs.
    fn exhaust(&self, pattern: Pattern, numbers: &[Cell]) -> ProofStep {
        let mut step = self.empty_step(pattern, numbers);
        let mut trial = Self::new(self.seen);
        let clues = numbers.iter().map(|&number| (number, self.clue(number)));
        trial.changed_clues.extend(clues);
        while let Some(deduction) = trial.first_deduction(numbers) {
            for proved in deduction.cells(self.grid()) {
                trial.settle(proved.cell, proved.content);
                step.claim(proved.cell, proved.content);
            }
        }
        step.safe.sort();
        step.mines.sort();
        step
    }

    fn first_deduction(&self, numbers: &[Cell]) -> Option<Deduction> {
        let single = numbers.iter().find_map(|&number| self.alone(number));
        single.or_else(|| pairs(numbers).find_map(|[one, other]| self.together(one, other)))
    }

    /// The simplest step that any of these numbers can take.
    pub fn first_step(&self, numbers: &[Cell], ceiling: Level) -> Option<ProofStep> {
        let single = numbers.iter().find_map(|&number| self.basic_step(number));
        let pair_step = |[one, other]: [Cell; 2]| self.pair_step(one, other, ceiling);
        single.or_else(|| pairs(numbers).find_map(pair_step))
    }
}

fn pairs(numbers: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    numbers.iter().copied().array_combinations()
}
