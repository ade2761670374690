//! A safe cell, with the simplest reasoning that proves it.

use std::collections::BTreeMap;

use super::super::grid::Cell;
use super::clue::{Content, Deduction, Proved};
use super::frontier::Frontier;
use super::guess;
use super::logic::Logic;
use super::odds::Odds;
use super::sweeper::Sweeper;
use crate::support::stop::Stop;

/// A proof is sought among this many of the nearest numbers.
const WIDEST_PROOF: usize = 80;
/// For each count that tests a proof.
const MOST_WORK: usize = 1_250_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// This number has all its mines.
    Satisfied(Cell),
    /// The mines of `other` use up all those of `near`, which touches the cell.
    Overlap {
        near: Cell,
        other: Cell,
    },
    /// No way of meeting several numbers puts a mine there.
    Together,
    MineCount,
    /// Nothing is proved safe, and the cell has this chance of a mine.
    Guess {
        chance: f64,
        is_exact: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    /// The numbers of the proof, and the mines that it takes as found.
    pub numbers: Vec<Cell>,
    pub mines: Vec<Cell>,
}

/// `seen` has the opened numbers and no deductions. A flag proves nothing, but one that is on a
/// safe cell is pointed out first. `None` once stopped.
pub fn hint(
    seen: &Logic,
    cursor: Cell,
    is_flagged: impl Fn(Cell) -> bool,
    stop: &Stop,
) -> Option<Hint> {
    let mut solved = seen.clone();
    let odds = Odds::deduce(&mut solved, stop)?;
    let mut targets: Vec<_> = solved.safe_cells().collect();
    if targets.iter().any(|&cell| is_flagged(cell)) {
        targets.retain(|&cell| is_flagged(cell));
    }
    targets.sort();
    let Some(&nearest) = targets
        .iter()
        .min_by_key(|&&cell| seen.grid.distance_squared(cell, cursor))
    else {
        let cell = guess::best(&solved, &odds, stop)?;
        return Some(Hint {
            cell,
            reason: Reason::Guess {
                chance: odds.map(&solved)[cell]?,
                is_exact: odds.is_exact,
            },
            numbers: Vec::new(),
            mines: Vec::new(),
        });
    };
    let mut proof = Proof {
        logic: seen.clone(),
        sources: BTreeMap::new(),
        stop,
    };
    let hint = proof
        .by_local_rules(&targets, cursor)
        .unwrap_or_else(|| proof.by_counting(nearest));
    (!stop.is_raised()).then_some(hint)
}

struct Proof<'a> {
    logic: Logic,
    /// What proved each mine.
    sources: BTreeMap<Cell, Deduction>,
    stop: &'a Stop,
}

impl Proof<'_> {
    /// Applies one round of the simplest rule at a time, until a target is among what it proves.
    fn by_local_rules(&mut self, targets: &[Cell], cursor: Cell) -> Option<Hint> {
        loop {
            let grid = self.logic.grid;
            let round = self.simplest_round();
            let hits = round
                .iter()
                .filter(|proved| targets.binary_search(&proved.cell).is_ok());
            if let Some(hit) = hits.min_by_key(|hit| grid.distance_squared(hit.cell, cursor)) {
                return Some(self.explain(hit));
            }
            if round.is_empty() || self.stop.is_raised() {
                return None;
            }
            for proved in round {
                if self.logic.is_unknown(proved.cell) {
                    self.logic.settle(proved.cell, proved.content);
                    if proved.content == Content::Mine {
                        self.sources.insert(proved.cell, proved.by);
                    }
                }
            }
        }
    }

    /// All that single numbers prove, or else all that pairs do.
    fn simplest_round(&self) -> Vec<Proved> {
        let logic = &self.logic;
        let singles = logic.numbers().filter_map(|number| logic.single(number));
        let mut deductions: Vec<_> = singles.collect();
        if deductions.is_empty() {
            deductions.extend(logic.numbers().filter_map(|number| logic.pair(number)));
        }
        let cells = |deduction: Deduction| deduction.cells(logic.grid);
        deductions.into_iter().flat_map(cells).collect()
    }

    fn explain(&self, safe: &Proved) -> Hint {
        let number = safe.by.number;
        let reason = match safe.by.partner {
            None => Reason::Satisfied(number),
            Some(other) if self.logic.grid.touches(number, safe.cell) => Reason::Overlap {
                near: number,
                other,
            },
            Some(near) => Reason::Overlap {
                near,
                other: number,
            },
        };
        self.with_sources(safe.cell, reason, safe.by.numbers().collect())
    }

    /// Leaves out each number, from the farthest in, that the proof can do without.
    fn by_counting(&self, cell: Cell) -> Hint {
        let mut numbers: Vec<_> = self.logic.numbers().collect();
        numbers.sort_by_key(|&number| self.logic.grid.distance_squared(number, cell));
        if !proves_safe(&self.logic, &numbers, cell, self.stop) {
            return Hint {
                cell,
                reason: Reason::MineCount,
                numbers,
                mines: Vec::new(),
            };
        }
        if numbers.len() <= WIDEST_PROOF
            || proves_safe(&self.logic, &numbers[..WIDEST_PROOF], cell, self.stop)
        {
            numbers.truncate(WIDEST_PROOF);
            for index in (0..numbers.len()).rev() {
                let left_out = numbers.remove(index);
                if !proves_safe(&self.logic, &numbers, cell, self.stop) {
                    numbers.insert(index, left_out);
                }
            }
        }
        self.with_sources(cell, Reason::Together, numbers)
    }

    fn with_sources(&self, cell: Cell, reason: Reason, mut numbers: Vec<Cell>) -> Hint {
        let around = numbers
            .iter()
            .flat_map(|&number| self.logic.grid.around(number));
        let mines: Vec<_> = around
            .filter(|mine| self.sources.contains_key(mine))
            .collect();
        if let Reason::Satisfied(_) = reason {
            numbers.extend(mines.iter().flat_map(|mine| self.sources[mine].numbers()));
        }
        Hint {
            cell,
            reason,
            numbers,
            mines,
        }
    }
}

/// Whether these numbers prove a cell safe, with no help from the others or the mine count.
fn proves_safe(logic: &Logic, numbers: &[Cell], cell: Cell, stop: &Stop) -> bool {
    let frontier = Frontier::new(logic, numbers);
    frontier.groups().any(|group| {
        let Some(index) = group.iter().position(|bundle| bundle.cells.contains(&cell)) else {
            return false;
        };
        let Some(sweep) = Sweeper::new(&frontier, MOST_WORK, stop).sweep(&group) else {
            return false;
        };
        let equal_weights = vec![1.0; sweep.layouts().len()];
        sweep.chances(&equal_weights)[index] == 0.0
    })
}
