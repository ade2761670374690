//! Rough chances for the groups that are too tangled to count.

use super::layout_graph::share;
use super::logic::Logic;
use super::ways::is_certain;
use crate::games::minesweeper::grid::{Cell, Map};

const ROUNDS: usize = 30;
const LOWEST_CHANCE: f64 = 0.005;
const HIGHEST_CHANCE: f64 = 0.995;

pub struct Estimate {
    /// The chance that the cells would have if their numbers were not there.
    prior: f64,
    /// The chance of a mine for each estimated cell, and not a number for any other.
    chances: Map<f64>,
}

impl Estimate {
    /// Scales the chances around each number in turn, until they add up to it.
    pub fn new(logic: &Logic, cells: &[Cell], prior: f64) -> Self {
        let mut chances = Map::new(logic.grid, f64::NAN);
        for &cell in cells {
            chances[cell] = prior;
        }
        let is_among_cells = |&number: &Cell| {
            logic
                .unknown_around(number)
                .all(|cell| !chances[cell].is_nan())
        };
        let numbers: Vec<_> = logic.numbers().filter(is_among_cells).collect();
        let mut estimate = Self { prior, chances };
        for _ in 0..ROUNDS {
            for &number in &numbers {
                estimate.fit(logic, number);
            }
        }
        estimate
    }

    fn fit(&mut self, logic: &Logic, number: Cell) {
        let mut expected = 0.0;
        let mut room = 0.0;
        for cell in logic.unknown_around(number) {
            expected += self.chances[cell];
            room += 1.0;
        }
        let need = f64::from(logic.need(number));
        for cell in logic.unknown_around(number) {
            let mined = self.chances[cell] * need / expected;
            let safe = (1.0 - self.chances[cell]) * (room - need) / (room - expected);
            self.chances[cell] = self.hedge(share(mined, safe));
        }
    }

    pub fn chance(&self, cell: Cell) -> f64 {
        self.chances[cell]
    }

    /// Keeps a chance from claiming a certainty, unless the prior has proved one.
    pub fn hedge(&self, chance: f64) -> f64 {
        if is_certain(self.prior) {
            self.prior
        } else {
            chance.clamp(LOWEST_CHANCE, HIGHEST_CHANCE)
        }
    }
}
