//! The size of a board, its cells, and a value for each of them.

use std::ops::{Index, IndexMut, RangeInclusive};

pub const SIDES: RangeInclusive<u8> = 2..=255;

/// Cells are numbered as if the board had a border this wide, so that the engine can look at
/// the neighbours of a neighbour without a check for the edge.
const BORDER: u32 = 2;

/// The steps to the eight neighbours.
pub const STEPS: [(i32, i32); 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

/// A cell as people and files name it: `(x, y)` from 0 at the top left.
pub type Point = (u8, u8);

/// A cell of one [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: u8,
    pub height: u8,
}

impl Grid {
    pub const fn new(width: u8, height: u8) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    fn stride(self) -> u32 {
        u32::from(self.width) + BORDER
    }

    /// The nearest cell to a point.
    pub fn clamp(self, x: i32, y: i32) -> Cell {
        let within = |value: i32, side: u8| value.clamp(0, i32::from(side) - 1) as u32 + BORDER;
        Cell(within(y, self.height) * self.stride() + within(x, self.width))
    }

    pub fn cell(self, (x, y): Point) -> Option<Cell> {
        (x < self.width && y < self.height).then(|| self.clamp(x.into(), y.into()))
    }

    pub fn point(self, cell: Cell) -> Point {
        let offset = cell.0 - BORDER * (self.stride() + 1);
        (
            (offset % self.stride()) as u8,
            (offset / self.stride()) as u8,
        )
    }

    pub fn centre(self) -> Cell {
        self.clamp(i32::from(self.width / 2), i32::from(self.height / 2))
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.rows().flatten()
    }

    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        (0..self.height)
            .map(move |y| self.clamp(0, y.into()).0)
            .map(move |first| (first..first + u32::from(self.width)).map(Cell))
    }

    /// Up to two steps each way, which may lead into the border.
    pub fn step(self, cell: Cell, (dx, dy): (i32, i32)) -> Cell {
        Cell(cell.0.wrapping_add_signed(dy * self.stride() as i32 + dx))
    }

    /// The neighbours, with those in the border.
    pub fn around(self, cell: Cell) -> [Cell; 8] {
        STEPS.map(|step| self.step(cell, step))
    }

    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (x, y) = self.point(cell);
        STEPS.into_iter().filter_map(move |(dx, dy)| {
            self.cell((
                x.checked_add_signed(dx as i8)?,
                y.checked_add_signed(dy as i8)?,
            ))
        })
    }

    /// The square of the distance.
    pub fn distance(self, a: Cell, b: Cell) -> u32 {
        let (a, b) = (self.point(a), self.point(b));
        u32::from(a.0.abs_diff(b.0)).pow(2) + u32::from(a.1.abs_diff(b.1)).pow(2)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Map<T>(Vec<T>);

impl<T: Copy> Map<T> {
    pub fn new(grid: Grid, value: T) -> Self {
        Self(vec![
            value;
            ((u32::from(grid.height) + 2 * BORDER) * grid.stride() + BORDER)
                as usize
        ])
    }

    /// With another value in the border.
    pub fn bordered(grid: Grid, value: T, border: T) -> Self {
        let mut map = Self::new(grid, border);
        grid.cells().for_each(|cell| map[cell] = value);
        map
    }
}

impl<T> Index<Cell> for Map<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.0 as usize]
    }
}

impl<T> IndexMut<Cell> for Map<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.0 as usize]
    }
}
