//! The unknown cells that touch a number, arranged for counting.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::logic::Logic;
use crate::games::minesweeper::grid::{Cell, Map};

/// In a map of indices, which is filled so often that the size of an `Option` would tell.
const NO_NUMBER: u16 = u16::MAX;

/// Cells that touch the same numbers, and so have the same chance of a mine.
pub struct Bundle {
    pub cells: ArrayVec<Cell, 8>,
    /// Indices into [`Frontier::numbers`].
    pub numbers: ArrayVec<u16, 8>,
}

/// A number of the board, as far as it concerns unknown cells.
pub struct Number {
    /// How many of those are mines.
    pub need: u8,
    /// How many unknown cells it touches.
    pub room: u8,
    bundles: ArrayVec<u16, 8>,
}

pub struct Frontier {
    pub numbers: Vec<Number>,
    bundles: Vec<Bundle>,
    /// The bundles in the order in which the graph takes them.
    order: Vec<u16>,
    /// Stretches of that order which share no number.
    groups: Vec<Range<usize>>,
}

impl Frontier {
    /// The frontier of these numbers alone, as if there were no others.
    pub fn new(logic: &Logic, cells: &[Cell]) -> Self {
        let mut indices = Map::new(logic.grid, NO_NUMBER);
        for (index, &cell) in (0..).zip(cells) {
            indices[cell] = index;
        }
        let number = |&cell: &Cell| Number {
            need: logic.need(cell),
            room: 0,
            bundles: ArrayVec::new(),
        };
        let mut frontier = Self {
            numbers: cells.iter().map(number).collect(),
            bundles: Vec::with_capacity(2 * cells.len()),
            order: Vec::new(),
            groups: Vec::new(),
        };
        let mut is_placed = Map::new(logic.grid, false);
        for &number in cells {
            // Cells of one bundle are all met at the first of its numbers.
            let first_bundle = frontier.bundles.len();
            for cell in logic.unknown_around(number) {
                if is_placed[cell] {
                    continue;
                }
                is_placed[cell] = true;
                let around = logic
                    .grid
                    .around(cell)
                    .into_iter()
                    .map(|near| indices[near]);
                let touched = around.filter(|&index| index != NO_NUMBER).collect();
                frontier.place(cell, touched, first_bundle);
            }
        }
        frontier.arrange();
        frontier
    }

    /// Puts a cell in the bundle of the numbers that it touches, which is new or no earlier than
    /// `first_bundle`.
    fn place(&mut self, cell: Cell, touched: ArrayVec<u16, 8>, first_bundle: usize) {
        for &number in &touched {
            self.numbers[usize::from(number)].room += 1;
        }
        let has_same_numbers = |bundle: &&mut Bundle| {
            bundle.numbers.len() == touched.len()
                && touched.iter().all(|number| bundle.numbers.contains(number))
        };
        if let Some(bundle) = self.bundles[first_bundle..]
            .iter_mut()
            .find(has_same_numbers)
        {
            bundle.cells.push(cell);
            return;
        }
        let new_bundle = self.bundles.len() as u16;
        for &number in &touched {
            self.numbers[usize::from(number)].bundles.push(new_bundle);
        }
        self.bundles.push(Bundle {
            cells: [cell].into_iter().collect(),
            numbers: touched,
        });
    }

    /// A graph's work grows with the numbers that are begun and not finished, so each step goes
    /// on with the one that is nearest its end.
    fn arrange(&mut self) {
        self.order.reserve_exact(self.bundles.len());
        let bundle_counts = self.numbers.iter().map(|number| number.bundles.len());
        let mut bundles_left: Vec<_> = bundle_counts.collect();
        let mut is_taken = vec![false; self.bundles.len()];
        let mut begun = Vec::new();
        for first in 0..self.numbers.len() {
            if bundles_left[first] == 0 {
                continue;
            }
            let group_start = self.order.len();
            let mut next = Some(first);
            while let Some(number) = next {
                for &bundle in &self.numbers[number].bundles {
                    if is_taken[usize::from(bundle)] {
                        continue;
                    }
                    is_taken[usize::from(bundle)] = true;
                    self.order.push(bundle);
                    for &touched in &self.bundles[usize::from(bundle)].numbers {
                        let touched = usize::from(touched);
                        if bundles_left[touched] == self.numbers[touched].bundles.len() {
                            begun.push(touched);
                        }
                        bundles_left[touched] -= 1;
                    }
                }
                begun.retain(|&number| bundles_left[number] > 0);
                next = begun
                    .iter()
                    .copied()
                    .min_by_key(|&number| bundles_left[number]);
            }
            self.groups.push(group_start..self.order.len());
        }
        // Where the work runs out, it should be on the largest group.
        self.groups.sort_by_key(Range::len);
    }

    /// The bundles of each group in the order in which the graph takes them, smallest group first.
    pub fn groups(&self) -> impl Iterator<Item = Vec<&Bundle>> {
        let bundle = |&index: &u16| &self.bundles[usize::from(index)];
        let groups = self.groups.iter().cloned();
        groups.map(move |group| self.order[group].iter().map(bundle).collect())
    }
}
