//! What any set of numbers proves without the mine count, and the fewest of them that do.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashSet;

use crate::games::minesweeper::engine::frontier::Frontier;
use crate::games::minesweeper::engine::graph_builder::GraphBuilder;
use crate::games::minesweeper::engine::{Content, Logic};
use crate::games::minesweeper::grid::Cell;
use crate::support::stop::Stop;

/// The limit on work for each count of layouts.
const MOST_WORK: usize = 5_000_000;
/// What a count costs for each number, besides its graph.
const NUMBER_WORK: usize = 400;
/// A chain is sought among this many of the nearest numbers, and then among more.
const REACHES: [usize; 5] = [5, 10, 20, 40, 80];

pub struct Certainties {
    pub cells: BTreeMap<Cell, Content>,
    /// False if some group of the numbers was past the limit.
    pub is_complete: bool,
    pub work: usize,
}

/// The cells on which all the ways to satisfy these numbers agree.
pub fn certainties(logic: &Logic, numbers: &[Cell], stop: &Stop) -> Certainties {
    let frontier = Frontier::new(logic, numbers);
    let mut builder = GraphBuilder::new(&frontier, MOST_WORK, stop);
    let mut cells = BTreeMap::new();
    let mut is_complete = true;
    for group in frontier.groups() {
        let Some(graph) = builder.graph(&group) else {
            is_complete = false;
            continue;
        };
        let equal_weights = vec![1.0; graph.layouts().len()];
        for (bundle, chance) in group.iter().zip(graph.chances(&equal_weights)) {
            if let Some(content) = Content::of_chance(chance) {
                cells.extend(bundle.cells.iter().map(|&cell| (cell, content)));
            }
        }
    }
    let overhead = NUMBER_WORK * numbers.len() + logic.grid.area();
    Certainties {
        cells,
        is_complete,
        work: overhead + MOST_WORK - builder.work_left,
    }
}

/// Finds up to `most` of the numbers that shared cells link to `cells`, nearest first.
pub fn linked_numbers(logic: &Logic, cells: &[Cell], most: usize) -> Vec<Cell> {
    let mut numbers = Vec::new();
    let mut met: FxHashSet<_> = cells.iter().copied().collect();
    let mut waiting: VecDeque<_> = cells.iter().copied().collect();
    while let Some(cell) = waiting.pop_front() {
        for near in logic.grid.around(cell) {
            if numbers.len() < most && logic.is_number(near) && met.insert(near) {
                numbers.push(near);
                waiting.extend(logic.unknown_around(near).filter(|&next| met.insert(next)));
            }
        }
    }
    numbers
}

/// Numbers that prove `cell`, of which none can be left out, nearest first. Adds to `work`.
pub fn numbers_for(logic: &Logic, cell: Cell, work: &mut usize, stop: &Stop) -> Option<Vec<Cell>> {
    let mut proves = |numbers: &Vec<Cell>| {
        let found = certainties(logic, numbers, stop);
        *work += found.work;
        found.cells.contains_key(&cell)
    };
    let nearest = |reach| linked_numbers(logic, &[cell], reach);
    let mut numbers = REACHES.into_iter().map(nearest).find(&mut proves)?;
    for index in (0..numbers.len()).rev() {
        let left_out = numbers.remove(index);
        if !proves(&numbers) {
            numbers.insert(index, left_out);
        }
    }
    Some(numbers)
}
