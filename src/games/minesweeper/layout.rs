//! Where the mines are, and what follows from that alone.

use super::grid::{Cell, Grid, Map};

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub grid: Grid,
    mined: Map<bool>,
    numbers: Map<u8>,
    mines: usize,
}

/// The fewest clicks that clear a board without flags: its 3BV.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clicks {
    pub openings: usize,
    /// The numbered cells that border no opening.
    pub singles: usize,
}

impl Clicks {
    pub fn total(self) -> usize {
        self.openings + self.singles
    }
}

impl Layout {
    /// Lays the mines, of which no cell may be named twice.
    pub fn new(grid: Grid, mines: impl IntoIterator<Item = Cell>) -> Self {
        let mut layout = Self {
            grid,
            mined: Map::new(grid, false),
            numbers: Map::new(grid, 0),
            mines: 0,
        };
        mines.into_iter().for_each(|cell| layout.toggle(cell));
        layout
    }

    /// Puts a mine on the cell, or takes it off.
    pub fn toggle(&mut self, cell: Cell) {
        self.mined[cell] ^= true;
        let change = if self.mined[cell] { 1 } else { -1 };
        self.mines = self.mines.wrapping_add_signed(change.into());
        for near in self.grid.around(cell) {
            self.numbers[near] = self.numbers[near].wrapping_add_signed(change);
        }
    }

    /// A layout that keeps the numbers of `opened` and the count of mines, and nothing else.
    pub fn showing_only(&self, opened: &[Cell]) -> Self {
        let mut shown = Self::new(self.grid, []);
        shown.mines = self.mines;
        for &cell in opened {
            shown.numbers[cell] = self.numbers[cell];
        }
        shown
    }

    pub fn mines(&self) -> usize {
        self.mines
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mined[cell]
    }

    /// How many mines touch the cell.
    pub fn number(&self, cell: Cell) -> u8 {
        self.numbers[cell]
    }

    pub fn is_blank(&self, cell: Cell) -> bool {
        !self.mined[cell] && self.numbers[cell] == 0
    }

    /// `*` for a mine and `.` for any other cell.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |cell| if self.mined[cell] { '*' } else { '.' };
        let rows = self.grid.rows();
        rows.map(|row| row.map(symbol).collect()).collect()
    }

    /// The clicks that account for the cells of which `is_counted` is true.
    pub fn clicks(&self, is_counted: impl Fn(Cell) -> bool) -> Clicks {
        let mut clicks = Clicks::default();
        let mut flooded = Map::new(self.grid, false);
        for cell in self.grid.cells() {
            if self.is_blank(cell) && !flooded[cell] {
                clicks.openings += usize::from(is_counted(cell));
                self.flood(cell, &mut flooded);
            }
        }
        let is_single = |&cell: &Cell| !self.mined[cell] && !flooded[cell] && is_counted(cell);
        clicks.singles = self.grid.cells().filter(is_single).count();
        clicks
    }

    /// Marks all that a click on `start` opens.
    fn flood(&self, start: Cell, flooded: &mut Map<bool>) {
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            if !flooded[cell] && self.is_blank(cell) {
                waiting.extend(self.grid.neighbours(cell));
            }
            flooded[cell] = true;
        }
    }
}
