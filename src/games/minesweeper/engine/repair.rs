//! Makes a board fair by moving mines wherever logic gets stuck on it.
//!
//! What the local rules have proved never depends on where the mines are among the cells that
//! are still unknown, so those can be moved about freely. Only a change to a known cell makes it
//! necessary to begin again.

use super::super::grid::Cell;
use super::super::layout::Layout;
use super::autoplay::open_safe_cells;
use super::logic::{Known, Logic};
use crate::support::random::Random;
use crate::support::stop::Stop;

/// The cells to be swept, over all passes, before giving up.
const MOST_WORK: usize = 5_000_000;
const MOST_PASSES: usize = 2000;
/// How many numbers, or cells, are compared for each choice.
const SAMPLE: usize = 6;

pub fn make_fair(
    mut layout: Layout,
    start: Cell,
    chance: &mut Random,
    stop: &Stop,
) -> Option<Layout> {
    let mut passes =
        (0..MOST_PASSES.min(MOST_WORK / layout.grid.area())).take_while(|_| !stop.is_raised());
    passes
        .any(|_| Pass::new(&mut layout, start, chance).run(stop))
        .then_some(layout)
}

struct Pass<'a> {
    layout: &'a mut Layout,
    logic: Logic,
    start: Cell,
    chance: &'a mut Random,
    /// The clear cells and the mined ones. Each is dropped when it is found to be known.
    pools: [Vec<Cell>; 2],
}

impl<'a> Pass<'a> {
    fn new(layout: &'a mut Layout, start: Cell, chance: &'a mut Random) -> Self {
        let mut logic = Logic::new(layout.grid, layout.mines());
        logic.reveal(start, 0);
        open_safe_cells(&mut logic, layout);
        let (mined, clear) = layout
            .grid
            .cells()
            .filter(|&cell| logic.is_unknown(cell))
            .partition(|&cell| layout.is_mine(cell));
        Self {
            layout,
            logic,
            start,
            chance,
            pools: [clear, mined],
        }
    }

    /// Whether the board is now fair.
    fn run(mut self, stop: &Stop) -> bool {
        while !self.logic.is_settled() {
            if stop.is_raised() {
                return false;
            }
            let Some((number, fill)) = self.choose_number() else {
                self.breach();
                return false;
            };
            let cells: Vec<_> = self.logic.unknown_around(number).collect();
            let mut sound = true;
            for &cell in &cells {
                if self.layout.is_mine(cell) != fill {
                    let other = self.unknown_partner(fill, &cells);
                    sound &= other.is_some();
                    let Some(other) = other.or_else(|| self.known_partner(fill)) else {
                        return false;
                    };
                    self.swap(cell, other);
                }
            }
            if !sound {
                return false;
            }
            open_safe_cells(&mut self.logic, self.layout);
        }
        true
    }

    /// A number, and whether to fill its unknown cells or to clear them: whichever moves the fewest
    /// mines, with a lean to what keeps the rest of the board at the usual density.
    fn choose_number(&mut self) -> Option<(Cell, bool)> {
        let mut numbers: Vec<_> = self.logic.numbers().collect();
        let crowded = self.logic.mines_left()? * self.layout.grid.area()
            > self.layout.mines() * self.logic.unknown_count();
        // Filling a short frontier would wall the opening in.
        let lean = crowded && numbers.len() > 2 * SAMPLE;
        let options = self
            .chance
            .draw(&mut numbers, SAMPLE)
            .iter()
            .flat_map(|&number| [(number, false), (number, true)]);
        options.min_by_key(|&(number, fill)| {
            let moves = self
                .logic
                .unknown_around(number)
                .filter(|&cell| self.layout.is_mine(cell) != fill)
                .count();
            2 * moves + 3 * usize::from(fill != lean)
        })
    }

    /// An unknown cell, mined or not, that is none of `taken`. One that touches no number is preferred.
    fn unknown_partner(&mut self, mined: bool, taken: &[Cell]) -> Option<Cell> {
        let (pool, mut tries) = (&mut self.pools[usize::from(mined)], 0);
        while !pool.is_empty() {
            let index = self.chance.below(pool.len());
            let cell = pool[index];
            if !self.logic.is_unknown(cell) || taken.contains(&cell) {
                pool.swap_remove(index);
            } else if self.logic.is_inland(cell) || tries == SAMPLE {
                pool.swap_remove(index);
                self.pools[usize::from(!mined)].push(cell);
                return Some(cell);
            } else {
                tries += 1;
            }
        }
        None
    }

    fn known_partner(&mut self, mined: bool) -> Option<Cell> {
        let grid = self.layout.grid;
        let fits = |&cell: &Cell| {
            !self.logic.is_unknown(cell)
                && self.layout.is_mine(cell) == mined
                && grid.distance(cell, self.start) > 2
        };
        self.chance
            .pick(&grid.cells().filter(fits).collect::<Vec<_>>())
            .copied()
    }

    /// Moves some of the mines that wall the unknown cells off to behind the wall.
    fn breach(&mut self) {
        let is_wall = |&cell: &Cell| {
            self.logic.known(cell) == Known::Mine
                && self.logic.unknown_around(cell).next().is_some()
        };
        let mut wall: Vec<_> = self.layout.grid.cells().filter(is_wall).collect();
        let count = wall.len().div_ceil(SAMPLE);
        for &cell in self.chance.draw(&mut wall, count) {
            if let Some(other) = self.unknown_partner(false, &[]) {
                self.swap(cell, other);
            }
        }
    }

    fn swap(&mut self, a: Cell, b: Cell) {
        for cell in [a, b] {
            self.layout.toggle(cell);
            self.logic
                .shift(cell, if self.layout.is_mine(cell) { 1 } else { -1 });
        }
    }
}
