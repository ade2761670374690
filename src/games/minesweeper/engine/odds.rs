//! Each unknown cell's chance of a mine, over all the layouts that fit.

use super::super::grid::{Cell, Map};
use super::frontier::Frontier;
use super::logic::{Known, Logic};
use super::sweep::{Sweep, Sweeper, share};
use super::wide::Wide;
use crate::support::stop::Stop;

/// Keeps any position within two seconds and 500 MB.
const MOST_WORK: usize = 250_000_000;
/// Combining groups takes time in the square of the spread of their mines.
const MOST_SPREAD: usize = 7000;

/// A chance is exactly 0 or 1 only if that is proved, even in an estimate.
pub struct Odds {
    pub exact: bool,
    pub layouts: Wide,
    pub frontier: Vec<(Cell, f64)>,
    /// The chance of each cell that touches no number, if there is one.
    pub inland: Option<f64>,
    /// What finding them took.
    pub work: usize,
}

/// Numbers of ways, by mines used beyond the fewest.
type Ways = Vec<Wide>;

impl Odds {
    /// `None` if no layout fits, or the work was stopped.
    pub fn of(logic: &Logic, stop: &Stop) -> Option<Self> {
        let numbers: Vec<_> = logic.numbers().collect();
        let (mut mines, frontier) = (logic.mines_left()?, Frontier::new(logic, &numbers));
        let mut sweeper = Sweeper::new(&frontier, MOST_WORK, stop);
        // A group past the limit is counted as if its numbers were not there. That lets more
        // layouts in and none out, so what is safe in all of them is still safe.
        let (mut sweeps, mut skipped, mut inland, mut spread) =
            (Vec::new(), Vec::new(), logic.unknown_count(), 0);
        for group in frontier.groups() {
            let cells = group.iter().flat_map(|bundle| bundle.cells.iter().copied());
            match sweeper
                .sweep(&group)
                .filter(|sweep| spread + sweep.layouts().1.len() < MOST_SPREAD)
            {
                Some(sweep) => {
                    mines = mines.checked_sub(sweep.layouts().0)?;
                    inland -= cells.count();
                    spread += sweep.layouts().1.len() - 1;
                    sweeps.push(sweep);
                }
                None => skipped.extend(cells),
            }
        }

        let tree = Tree::new(&sweeps, stop)?;
        let rest = inland_ways(inland, mines, tree.ways.len());
        let terms = || {
            tree.ways
                .iter()
                .zip(&rest)
                .map(|(&own, &rest)| own * rest)
                .zip((0..=mines).rev())
        };
        let layouts: Wide = terms().map(|term| term.0).sum();
        if layouts.is_zero() {
            return None;
        }
        let mean = |cells: &dyn Fn(usize) -> usize| {
            terms()
                .map(|(ways, left)| ways.over(layouts) * cells(left) as f64)
                .sum()
        };
        let inland_chance = share(
            mean(&|left| left),
            mean(&|left| inland.saturating_sub(left)),
        );
        let mut odds = Self {
            exact: skipped.is_empty(),
            layouts,
            frontier: Vec::with_capacity(logic.unknown_count() - inland),
            inland: (inland > skipped.len()).then_some(inland_chance),
            work: MOST_WORK - sweeper.work_left + spread * spread + logic.grid.area(),
        };
        tree.distribute(&sweeps, &rest, &mut odds.frontier, stop)?;
        if !odds.exact {
            odds.estimate(logic, &skipped, inland_chance, inland - skipped.len());
        }
        Some(odds)
    }

    /// Scales the chances around each number in turn until they add up to it.
    fn estimate(&mut self, logic: &Logic, cells: &[Cell], start: f64, inland: usize) {
        const ROUNDS: usize = 30;
        let doubtful = |chance: f64| {
            if start == 0.0 || start == 1.0 {
                start
            } else {
                chance.clamp(0.005, 0.995)
            }
        };
        let mut chances = Map::new(logic.grid, f64::NAN);
        cells.iter().for_each(|&cell| chances[cell] = start);
        let numbers: Vec<_> = logic
            .numbers()
            .filter(|&number| {
                logic
                    .unknown_around(number)
                    .all(|cell| !chances[cell].is_nan())
            })
            .collect();
        for &number in std::iter::repeat_n(&numbers, ROUNDS).flatten() {
            let (sum, room) = logic
                .unknown_around(number)
                .fold((0.0, 0.0), |(sum, room), cell| {
                    (sum + chances[cell], room + 1.0)
                });
            let need = f64::from(logic.need(number));
            for cell in logic.unknown_around(number) {
                let (mined, clear) = (
                    chances[cell] * need / sum,
                    (1.0 - chances[cell]) * (room - need) / (room - sum),
                );
                chances[cell] = doubtful(share(mined, clear));
            }
        }
        self.frontier
            .extend(cells.iter().map(|&cell| (cell, chances[cell])));
        let moved: f64 = cells.iter().map(|&cell| chances[cell] - start).sum();
        self.inland = self
            .inland
            .map(|chance| doubtful(chance - moved / inland as f64));
    }

    /// The chance of each cell that is not open.
    pub fn map(&self, logic: &Logic) -> Map<Option<f64>> {
        let mut map = Map::new(logic.grid, None);
        for cell in logic.grid.cells() {
            map[cell] = match logic.known(cell) {
                Known::Unknown => self.inland,
                Known::Safe => Some(0.0),
                Known::Mine => Some(1.0),
                Known::Open | Known::Border => None,
            };
        }
        self.frontier
            .iter()
            .for_each(|&(cell, chance)| map[cell] = Some(chance));
        map
    }

    /// Adds the certainties to what is known.
    pub fn apply(&self, logic: &mut Logic) {
        let certain = |chance: f64| chance == 0.0 || chance == 1.0;
        let mut found: Vec<_> = self
            .frontier
            .iter()
            .copied()
            .filter(|entry| certain(entry.1))
            .collect();
        if let Some(chance) = self.inland.filter(|&chance| certain(chance)) {
            found.extend(
                logic
                    .grid
                    .cells()
                    .filter(|&cell| logic.is_unknown(cell) && logic.is_inland(cell))
                    .map(|cell| (cell, chance)),
            );
        }
        for (cell, chance) in found {
            if logic.is_unknown(cell) {
                logic.settle(cell, chance == 1.0);
            }
        }
    }

    /// Applies every rule to `logic`. The odds still hold for it afterwards.
    pub fn deduce(logic: &mut Logic, stop: &Stop) -> Option<Self> {
        logic.deduce();
        Self::of(logic, stop).inspect(|odds| odds.apply(logic))
    }
}

/// The ways to put all of `mines` in `cells`, then one mine fewer, and so on.
fn inland_ways(cells: usize, mines: usize, length: usize) -> Ways {
    let (mut ways, mut choose) = (vec![Wide::ZERO; length], Wide::ONE);
    for count in 0..=mines.min(cells) {
        if let Some(slot) = ways.get_mut(mines - count) {
            *slot = choose;
        }
        choose = choose * Wide::new((cells - count) as f64 / (count + 1) as f64);
    }
    ways
}

/// The ways of some groups together, and of each half of them.
struct Tree {
    ways: Ways,
    halves: Option<Box<[Self; 2]>>,
}

impl Tree {
    /// `None` if the work was stopped.
    fn new(sweeps: &[Sweep], stop: &Stop) -> Option<Self> {
        let tree = match sweeps {
            [] => Self {
                ways: vec![Wide::ONE],
                halves: None,
            },
            [only] => Self {
                ways: only
                    .layouts()
                    .1
                    .iter()
                    .map(|&count| Wide::new(count))
                    .collect(),
                halves: None,
            },
            _ => {
                let (left, right) = sweeps.split_at(sweeps.len() / 2);
                let halves = [Self::new(left, stop)?, Self::new(right, stop)?];
                let mut ways = vec![Wide::ZERO; halves[0].ways.len() + halves[1].ways.len() - 1];
                for (shift, &left) in halves[0].ways.iter().enumerate() {
                    ways[shift..]
                        .iter_mut()
                        .zip(&halves[1].ways)
                        .for_each(|(sum, &right)| *sum = *sum + left * right);
                }
                Self {
                    ways,
                    halves: Some(halves.into()),
                }
            }
        };
        (!stop.is_raised()).then_some(tree)
    }

    /// Works out the chances, given the ways of everything outside these groups. `None` if the work was stopped.
    fn distribute(
        &self,
        sweeps: &[Sweep],
        outside: &[Wide],
        chances: &mut Vec<(Cell, f64)>,
        stop: &Stop,
    ) -> Option<()> {
        if let Some([left, right]) = self.halves.as_deref() {
            let parts = sweeps.split_at(sweeps.len() / 2);
            for (own, other, sweeps) in [(left, right, parts.0), (right, left, parts.1)] {
                let with_other = |used: usize| {
                    other
                        .ways
                        .iter()
                        .zip(&outside[used..])
                        .map(|(&a, &b)| a * b)
                        .sum()
                };
                own.distribute(
                    sweeps,
                    &(0..own.ways.len()).map(with_other).collect::<Ways>(),
                    chances,
                    stop,
                )?;
            }
        } else if let [sweep] = sweeps {
            let total = self.ways.iter().zip(outside).map(|(&a, &b)| a * b).sum();
            // A weight that no layout of the group has could overflow.
            let weight = |(own, outside): (&Wide, &Wide)| {
                if own.is_zero() {
                    0.0
                } else {
                    outside.over(total)
                }
            };
            let found = sweep.chances(
                &self
                    .ways
                    .iter()
                    .zip(outside)
                    .map(weight)
                    .collect::<Vec<_>>(),
            );
            for (bundle, chance) in sweep.bundles.iter().zip(found) {
                chances.extend(bundle.cells.iter().map(|&cell| (cell, chance)));
            }
        }
        (!stop.is_raised()).then_some(())
    }
}

/// Whether these numbers prove a cell safe, with no help from the others or the mine count.
pub fn proves_safe(logic: &Logic, numbers: &[Cell], cell: Cell, stop: &Stop) -> bool {
    let frontier = Frontier::new(logic, numbers);
    frontier.groups().any(|group| {
        let Some(index) = group.iter().position(|bundle| bundle.cells.contains(&cell)) else {
            return false;
        };
        let sweep = Sweeper::new(&frontier, MOST_WORK / 200, stop).sweep(&group);
        sweep.is_some_and(|sweep| sweep.chances(&vec![1.0; sweep.layouts().1.len()])[index] == 0.0)
    })
}
