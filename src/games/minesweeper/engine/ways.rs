//! Combines the counts of groups that have nothing in common but the total of mines.

use super::big_float::BigFloat;
use super::layout_graph::LayoutGraph;
use crate::games::minesweeper::grid::Cell;
use crate::support::stop::Stop;

/// Numbers of ways, by the mines that the groups use beyond their fewest.
pub type Ways = Vec<BigFloat>;

/// Chances that differ by less than this are equal but for rounding.
pub const ROUNDING: f64 = 1e-9;

/// A cell and its chance of a mine.
#[derive(Clone, Copy, Debug)]
pub struct Risk {
    pub cell: Cell,
    pub chance: f64,
}

impl Risk {
    pub fn is_below(&self, chance: f64) -> bool {
        self.chance + ROUNDING < chance
    }
}

pub fn is_certain(chance: f64) -> bool {
    chance == 0.0 || chance == 1.0
}

/// The ways to put all of `mines` in `cells`, then one mine fewer, and so on.
pub fn inland_ways(cells: usize, mines: usize, length: usize) -> Ways {
    let mut ways = vec![BigFloat::ZERO; length];
    let mut binomial = BigFloat::ONE;
    for placed in 0..=mines.min(cells) {
        if let Some(entry) = ways.get_mut(mines - placed) {
            *entry = binomial;
        }
        binomial = binomial * BigFloat::new((cells - placed) as f64 / (placed + 1) as f64);
    }
    ways
}

/// The layouts of a whole, from the matching ways of its two parts.
pub fn sum_of_products(own: &[BigFloat], rest: &[BigFloat]) -> BigFloat {
    own.iter().zip(rest).map(|(&own, &rest)| own * rest).sum()
}

/// The ways of two parts together.
fn convolve(left: &[BigFloat], right: &[BigFloat]) -> Ways {
    let mut ways = vec![BigFloat::ZERO; left.len() + right.len() - 1];
    for (left_mines, &left_ways) in left.iter().enumerate() {
        for (sum, &right_ways) in ways[left_mines..].iter_mut().zip(right) {
            *sum = *sum + left_ways * right_ways;
        }
    }
    ways
}

/// The ways of some groups together, and of each half of them.
pub struct Tree {
    pub ways: Ways,
    halves: Option<Box<[Self; 2]>>,
}

impl Tree {
    /// Multiplies the counts of the groups together. It gives `None` if the work was stopped.
    pub fn new(graphs: &[LayoutGraph], stop: &Stop) -> Option<Self> {
        let leaf = |ways| Self { ways, halves: None };
        let tree = match graphs {
            [] => leaf(vec![BigFloat::ONE]),
            [only] => leaf(only.layouts().iter().copied().map(BigFloat::new).collect()),
            _ => {
                let (left, right) = graphs.split_at(graphs.len() / 2);
                let left = Self::new(left, stop)?;
                let right = Self::new(right, stop)?;
                Self {
                    ways: convolve(&left.ways, &right.ways),
                    halves: Some(Box::new([left, right])),
                }
            }
        };
        (!stop.is_raised()).then_some(tree)
    }

    /// Adds the risk of each cell of these groups, given the ways of everything outside them.
    /// `None` if the work was stopped.
    pub fn distribute(
        &self,
        graphs: &[LayoutGraph],
        outside: &[BigFloat],
        risks: &mut Vec<Risk>,
        stop: &Stop,
    ) -> Option<()> {
        if let Some([left, right]) = self.halves.as_deref() {
            let (left_sweeps, right_sweeps) = graphs.split_at(graphs.len() / 2);
            left.distribute(left_sweeps, &left.outside(right, outside), risks, stop)?;
            right.distribute(right_sweeps, &right.outside(left, outside), risks, stop)?;
        } else if let [graph] = graphs {
            let chances = graph.chances(&self.weights(outside));
            for (bundle, chance) in graph.bundles.iter().zip(chances) {
                risks.extend(bundle.cells.iter().map(|&cell| Risk { cell, chance }));
            }
        }
        (!stop.is_raised()).then_some(())
    }

    /// The ways of everything outside this half.
    fn outside(&self, other_half: &Self, outside_both: &[BigFloat]) -> Ways {
        let ways = |used: usize| sum_of_products(&other_half.ways, &outside_both[used..]);
        (0..self.ways.len()).map(ways).collect()
    }

    /// The ways of the outside, scaled down to fit in an `f64`.
    fn weights(&self, outside: &[BigFloat]) -> Vec<f64> {
        let total = sum_of_products(&self.ways, outside);
        // A weight that no layout of the group has could overflow.
        let weight = |(own, outside): (&BigFloat, &BigFloat)| {
            if own.is_zero() {
                0.0
            } else {
                outside.over(total)
            }
        };
        self.ways.iter().zip(outside).map(weight).collect()
    }
}
