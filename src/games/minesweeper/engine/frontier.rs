//! The unknown cells that touch a number, arranged for counting.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::super::grid::{Cell, Map};
use super::logic::Logic;

/// Cells that touch the same numbers, and so have the same chance of a mine.
pub struct Bundle {
    pub cells: ArrayVec<Cell, 8>,
    /// Indices into [`Frontier::numbers`].
    pub numbers: ArrayVec<u16, 8>,
}

pub struct Number {
    pub need: u8,
    /// How many unknown cells it touches.
    pub room: u8,
    bundles: ArrayVec<u16, 8>,
}

pub struct Frontier {
    pub numbers: Vec<Number>,
    pub bundles: Vec<Bundle>,
    /// The bundles in the order in which to sweep them.
    order: Vec<u16>,
    /// Stretches of that order which share no number.
    groups: Vec<Range<usize>>,
}

impl Frontier {
    /// The frontier of these numbers alone, as if there were no others.
    pub fn new(logic: &Logic, cells: &[Cell]) -> Self {
        const NONE: u16 = u16::MAX;
        let mut index = Map::new(logic.grid, NONE);
        (0..)
            .zip(cells)
            .for_each(|(number, &cell)| index[cell] = number);
        let number = |&cell: &Cell| Number {
            need: logic.need(cell),
            room: 0,
            bundles: ArrayVec::new(),
        };
        let (mut numbers, mut bundles): (Vec<_>, _) = (
            cells.iter().map(number).collect(),
            Vec::<Bundle>::with_capacity(2 * cells.len()),
        );
        let mut placed = Map::new(logic.grid, false);
        for &number in cells {
            // Cells of one bundle are all met at the first of its numbers.
            let first = bundles.len();
            for cell in logic
                .unknown_around(number)
                .filter(|&cell| !std::mem::replace(&mut placed[cell], true))
            {
                let touched: ArrayVec<_, 8> = logic
                    .grid
                    .around(cell)
                    .into_iter()
                    .map(|near| index[near])
                    .filter(|&found| found != NONE)
                    .collect();
                touched
                    .iter()
                    .for_each(|&number| numbers[usize::from(number)].room += 1);
                let same = |bundle: &&mut Bundle| {
                    bundle.numbers.len() == touched.len()
                        && touched.iter().all(|one| bundle.numbers.contains(one))
                };
                if let Some(bundle) = bundles[first..].iter_mut().find(same) {
                    bundle.cells.push(cell);
                } else {
                    touched.iter().for_each(|&number| {
                        numbers[usize::from(number)]
                            .bundles
                            .push(bundles.len() as u16)
                    });
                    bundles.push(Bundle {
                        cells: [cell].into_iter().collect(),
                        numbers: touched,
                    });
                }
            }
        }
        let mut frontier = Self {
            numbers,
            order: Vec::with_capacity(bundles.len()),
            bundles,
            groups: Vec::new(),
        };
        frontier.arrange();
        frontier
    }

    /// A sweep's work grows with the numbers that are begun and not finished, so each step goes
    /// on with the one that is nearest its end.
    fn arrange(&mut self) {
        let mut left: Vec<_> = self
            .numbers
            .iter()
            .map(|number| number.bundles.len())
            .collect();
        let (mut taken, mut begun) = (vec![false; self.bundles.len()], Vec::new());
        for seed in 0..self.numbers.len() {
            let (start, mut next) = (self.order.len(), Some(seed).filter(|&seed| left[seed] > 0));
            while let Some(number) = next {
                for &bundle in self.numbers[number]
                    .bundles
                    .iter()
                    .filter(|&&bundle| !std::mem::replace(&mut taken[usize::from(bundle)], true))
                {
                    self.order.push(bundle);
                    for other in self.bundles[usize::from(bundle)]
                        .numbers
                        .iter()
                        .map(|&other| usize::from(other))
                    {
                        begun.extend(
                            (left[other] == self.numbers[other].bundles.len()).then_some(other),
                        );
                        left[other] -= 1;
                    }
                }
                begun.retain(|&number| left[number] > 0);
                next = begun.iter().copied().min_by_key(|&number| left[number]);
            }
            self.groups
                .extend((self.order.len() > start).then_some(start..self.order.len()));
        }
        // Where the work runs out, it should be on the largest group.
        self.groups.sort_by_key(Range::len);
    }

    pub fn groups(&self) -> impl Iterator<Item = Vec<&Bundle>> {
        self.groups.iter().map(|group| {
            self.order[group.clone()]
                .iter()
                .map(|&bundle| &self.bundles[usize::from(bundle)])
                .collect()
        })
    }
}
