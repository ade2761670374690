//! A safe cell, with the simplest reasoning that proves it.

use std::collections::BTreeMap;

use super::super::grid::Cell;
use super::guess;
use super::logic::{Finding, Logic};
use super::odds::{Odds, proves_safe};
use crate::support::stop::Stop;

/// A proof is sought among this many of the nearest numbers.
const WIDEST_PROOF: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// This number has all its mines.
    Satisfied(Cell),
    /// The second number's mines use up all of the first's.
    Overlap(Cell, Cell),
    /// No way of meeting several numbers puts a mine there.
    Together,
    MineCount,
    /// Nothing is proved safe; with the chance of a mine, and whether that is exact.
    Guess(f64, bool),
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
        .min_by_key(|&&cell| seen.grid.distance(cell, cursor))
    else {
        let cell = guess::best(&solved, &odds, stop)?;
        return Some(Hint {
            cell,
            reason: Reason::Guess(odds.map(&solved)[cell]?, odds.exact),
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
    sources: BTreeMap<Cell, Finding>,
    stop: &'a Stop,
}

impl Proof<'_> {
    /// Applies one round of the simplest rule at a time, until a target is among what it proves.
    fn by_local_rules(&mut self, targets: &[Cell], cursor: Cell) -> Option<Hint> {
        loop {
            let logic = &self.logic;
            let mut findings: Vec<_> = logic
                .numbers()
                .filter_map(|number| logic.single(number))
                .collect();
            if findings.is_empty() {
                findings.extend(logic.numbers().filter_map(|number| logic.pair(number)));
            }
            let proved: Vec<_> = findings
                .into_iter()
                .flat_map(|finding| {
                    logic
                        .cells_of(finding)
                        .map(move |(cell, mine)| (cell, mine, finding))
                })
                .collect();
            let hits = proved
                .iter()
                .filter(|entry| targets.binary_search(&entry.0).is_ok());
            if let Some(&(
                cell,
                _,
                Finding {
                    number, partner, ..
                },
            )) = hits.min_by_key(|entry| logic.grid.distance(entry.0, cursor))
            {
                let reason = match partner {
                    None => Reason::Satisfied(number),
                    Some(partner) if logic.grid.distance(number, cell) <= 2 => {
                        Reason::Overlap(number, partner)
                    }
                    Some(partner) => Reason::Overlap(partner, number),
                };
                return Some(self.with_sources(
                    cell,
                    reason,
                    [number].into_iter().chain(partner).collect(),
                ));
            } else if proved.is_empty() || self.stop.is_raised() {
                return None;
            }
            for (cell, mine, finding) in proved {
                if self.logic.is_unknown(cell) {
                    self.logic.settle(cell, mine);
                    self.sources.extend(mine.then_some((cell, finding)));
                }
            }
        }
    }

    /// Leaves out each number, from the farthest in, that the proof can do without.
    fn by_counting(&self, cell: Cell) -> Hint {
        let mut numbers: Vec<_> = self.logic.numbers().collect();
        numbers.sort_by_key(|&number| self.logic.grid.distance(number, cell));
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
            numbers.extend(
                mines
                    .iter()
                    .map(|mine| self.sources[mine])
                    .flat_map(|source| [source.number].into_iter().chain(source.partner)),
            );
        }
        Hint {
            cell,
            reason,
            numbers,
            mines,
        }
    }
}
