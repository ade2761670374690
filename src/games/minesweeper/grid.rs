//! The size of a board, its cells, and a value for each of them.

use std::fmt;
use std::ops::{Index, IndexMut, Neg, RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::model::message::{Message, msg};

pub const SIDES: RangeInclusive<u8> = 2..=255;

/// Cells are numbered as if the board had a border this wide, so that the engine can look at
/// the neighbours of a neighbour without a check for the edge.
const BORDER: u32 = 2;

/// The way from one cell to another: so many columns to the right and rows down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub dx: i32,
    pub dy: i32,
}

impl Step {
    pub const TO_NEIGHBOURS: [Self; 8] = [
        Self::new(-1, -1),
        Self::new(0, -1),
        Self::new(1, -1),
        Self::new(-1, 0),
        Self::new(1, 0),
        Self::new(-1, 1),
        Self::new(0, 1),
        Self::new(1, 1),
    ];

    pub const fn new(dx: i32, dy: i32) -> Self {
        Self { dx, dy }
    }
}

impl Neg for Step {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.dx, -self.dy)
    }
}

/// A cell as people and files name it, from 0 at the top left: `x,y` in text, `[x, y]` in JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(u8, u8)", into = "(u8, u8)")]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl From<(u8, u8)> for Point {
    fn from((x, y): (u8, u8)) -> Self {
        Self { x, y }
    }
}

impl From<Point> for (u8, u8) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A cell of one [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// The distance from a cell to the one below. Rows share their border: the right of one is the left
    /// of the next.
    fn stride(self) -> u32 {
        u32::from(self.width) + BORDER
    }

    /// The cell at this column and row, or the nearest to it if that is off the board.
    pub fn clamp(self, x: i32, y: i32) -> Cell {
        let within = |value: i32, side: u8| value.clamp(0, i32::from(side) - 1) as u32 + BORDER;
        Cell(within(y, self.height) * self.stride() + within(x, self.width))
    }

    /// The cell at a point, or the nearest to it if that is off the board.
    pub fn nearest(self, point: Point) -> Cell {
        self.clamp(point.x.into(), point.y.into())
    }

    pub fn cell(self, point: Point) -> Option<Cell> {
        let is_inside = point.x < self.width && point.y < self.height;
        is_inside.then(|| self.nearest(point))
    }

    /// The cell that a file or an option names, or why there is none.
    pub fn checked_cell(self, x: u32, y: u32) -> Result<Cell, Message> {
        let Self { width, height } = self;
        if x >= width.into() || y >= height.into() {
            return Err(msg!(
                "ms-off-the-board",
                x = x,
                y = y,
                width = width,
                height = height
            ));
        }
        Ok(self.clamp(x as i32, y as i32))
    }

    pub fn point(self, Cell(index): Cell) -> Point {
        let from_top_left = index - BORDER * (self.stride() + 1);
        Point {
            x: (from_top_left % self.stride()) as u8,
            y: (from_top_left / self.stride()) as u8,
        }
    }

    pub fn centre(self) -> Cell {
        self.clamp(i32::from(self.width / 2), i32::from(self.height / 2))
    }

    /// All the cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.rows().flatten()
    }

    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        (0..self.height).map(move |y| {
            let Cell(first) = self.nearest(Point { x: 0, y });
            (first..first + u32::from(self.width)).map(Cell)
        })
    }

    /// Steps up to two cells each way, which may lead into the border.
    pub fn step(self, Cell(index): Cell, step: Step) -> Cell {
        Cell(index.wrapping_add_signed(step.dy * self.stride() as i32 + step.dx))
    }

    pub fn step_between(self, from: Cell, to: Cell) -> Step {
        let from = self.point(from);
        let to = self.point(to);
        Step {
            dx: i32::from(to.x) - i32::from(from.x),
            dy: i32::from(to.y) - i32::from(from.y),
        }
    }

    /// The neighbours, with those in the border.
    pub fn around(self, cell: Cell) -> [Cell; 8] {
        Step::TO_NEIGHBOURS.map(|step| self.step(cell, step))
    }

    /// The neighbours that are on the board.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let point = self.point(cell);
        Step::TO_NEIGHBOURS.into_iter().filter_map(move |step| {
            let x = point.x.checked_add_signed(step.dx as i8)?;
            let y = point.y.checked_add_signed(step.dy as i8)?;
            self.cell(Point { x, y })
        })
    }

    pub fn distance_squared(self, from: Cell, to: Cell) -> u32 {
        let from = self.point(from);
        let to = self.point(to);
        let across = u32::from(from.x.abs_diff(to.x));
        let down = u32::from(from.y.abs_diff(to.y));
        across.pow(2) + down.pow(2)
    }

    /// Whether two cells are neighbours, or the same.
    pub fn touches(self, one: Cell, other: Cell) -> bool {
        self.distance_squared(one, other) <= 2
    }
}

/// A value for each cell of a grid and of its border.
#[derive(Clone, Debug, PartialEq)]
pub struct Map<T> {
    values: Vec<T>,
}

impl<T: Copy> Map<T> {
    pub fn new(grid: Grid, value: T) -> Self {
        let rows = u32::from(grid.height) + 2 * BORDER;
        let length = rows * grid.stride() + BORDER;
        let values = vec![value; length as usize];
        Self { values }
    }

    /// A map with another value in the border.
    pub fn bordered(grid: Grid, value: T, border: T) -> Self {
        let mut map = Self::new(grid, border);
        grid.cells().for_each(|cell| map[cell] = value);
        map
    }
}

impl<T> Index<Cell> for Map<T> {
    type Output = T;

    fn index(&self, Cell(index): Cell) -> &T {
        &self.values[index as usize]
    }
}

impl<T> IndexMut<Cell> for Map<T> {
    fn index_mut(&mut self, Cell(index): Cell) -> &mut T {
        &mut self.values[index as usize]
    }
}
