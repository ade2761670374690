//! The step that only the number of mines left can take.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::facts::Facts;
use super::{Pattern, ProofStep, Tally};
use crate::games::minesweeper::engine::{Content, Logic};
use crate::games::minesweeper::grid::Cell;

/// How many orders of the numbers are tried, in looking for some that take all the mines.
const MOST_ORDERS: usize = 40;

/// `cell` is known to hold `content`, though the numbers alone do not prove it.
pub fn step(facts: &Facts, cell: Cell, content: Content) -> Option<ProofStep> {
    let logic = facts.to_logic();
    let mines_left = logic.mines_left()?;
    let takers = match content {
        Content::Safe => takers(&logic, mines_left, cell),
        Content::Mine => None,
    };
    let tally = Tally {
        known_mines: facts.cells_with(Content::Mine),
        mines_left,
        is_used_up: takers.is_some(),
    };
    let mut numbers = takers.unwrap_or_else(|| logic.numbers().collect());
    numbers.sort();
    let mut step = facts.empty_step(Pattern::MineCount, &numbers);
    step.claim(cell, content);
    step.tally = Some(tally);
    Some(step)
}

/// Numbers away from `cell` that share no cell, and need all of `mines` between them. This is how
/// people count, so it is preferred wherever it works.
fn takers(logic: &Logic, mines: usize, cell: Cell) -> Option<Vec<Cell>> {
    let numbers = logic
        .numbers()
        .filter(|&number| !logic.grid.touches(number, cell))
        .sorted_by_key(|&number| Reverse(logic.need(number)))
        .collect_vec();
    (0..numbers.len().clamp(1, MOST_ORDERS)).find_map(|first| {
        let (earlier, later) = numbers.split_at(first);
        let apart = apart(logic, later.iter().chain(earlier).copied());
        let needs = apart.iter().map(|&number| usize::from(logic.need(number)));
        (needs.sum::<usize>() == mines).then_some(apart)
    })
}

/// Each number that shares no cell with one that was kept before it.
fn apart(logic: &Logic, numbers: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut taken = FxHashSet::default();
    let mut kept = Vec::new();
    for number in numbers {
        let mut cells = logic.unknown_around(number);
        if cells.all(|cell| !taken.contains(&cell)) {
            taken.extend(logic.unknown_around(number));
            kept.push(number);
        }
    }
    kept
}
