//! A puzzle as it is printed and stored, and the board that is set up from it.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::games::minesweeper::engine::{Known, Logic, Odds, fitting};
use crate::games::minesweeper::grid::{Cell, Point};
use crate::games::minesweeper::mine_file;
use crate::games::minesweeper::moves::Move;
use crate::games::minesweeper::position::{Cover, Minefield};
use crate::model::message::{Message, msg};
use crate::model::position::Position;
use crate::support::stop::Stop;

/// A puzzle is stored whole and set up between two frames, so no larger board becomes one.
pub const LARGEST_AREA: usize = 50 * 50;

/// A guess is right if its risk is within this of the least.
const AS_GOOD: f64 = 0.02;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The position as in a `.mine` file: digits, and `H` for a hidden cell.
    pub rows: Vec<String>,
    pub mines: usize,
    /// Every provably safe cell of the region, or in a guess the least risky cells, row by row.
    pub answers: Vec<Point>,
    /// Where the answer must be, if not anywhere.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub region: Option<Region>,
    /// The provable mines that are flagged: by the player in a position from a game, or to ease a run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub flags: Vec<Point>,
    /// No cell is safe.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guess: bool,
    /// Where the cursor starts in Rush: on a number that touches an answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cursor: Option<Point>,
}

/// The cells within `radius` columns and rows of `centre`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    pub centre: Point,
    pub radius: u8,
}

impl Region {
    /// The smallest that has `point` in it.
    pub fn reaching(centre: Point, point: Point) -> Self {
        let radius = centre.x.abs_diff(point.x).max(centre.y.abs_diff(point.y));
        Self { centre, radius }
    }

    pub fn contains(self, point: Point) -> bool {
        Self::reaching(self.centre, point).radius <= self.radius
    }

    /// Flagged or not, and nearest the centre first.
    pub fn hidden_cells(self, field: &Minefield) -> Vec<Cell> {
        let grid = field.grid;
        let centre = grid.nearest(self.centre);
        grid.cells()
            .filter(|&cell| field.cover[cell] != Cover::Open && self.contains(grid.point(cell)))
            .sorted_by_key(|&cell| grid.distance_squared(cell, centre))
            .collect()
    }
}

impl Puzzle {
    /// A puzzle with no answers yet.
    pub fn new(rows: Vec<String>, mines: usize) -> Self {
        Self {
            rows,
            mines,
            answers: Vec::new(),
            region: None,
            flags: Vec::new(),
            guess: false,
            cursor: None,
        }
    }

    /// What a player sees of a game, with no answers yet.
    pub fn of(field: &Minefield) -> Self {
        let symbol = |cell| match field.cover[cell] {
            Cover::Open => char::from(b'0' + field.layout.number(cell)),
            _ => 'H',
        };
        let rows = field.grid.rows().map(|row| row.map(symbol).collect());
        Self::new(rows.collect(), field.mines)
    }

    pub fn allows(&self, point: Point) -> bool {
        self.region.is_none_or(|region| region.contains(point))
    }

    /// The opened numbers, without deductions, just as the `hint` command reads them.
    pub fn seen(&self) -> Result<Logic, Message> {
        mine_file::read_rows(&self.rows, self.mines)
    }

    /// What `answers` should be, where `solved` has every deduction.
    pub fn safe_points(&self, solved: &Logic) -> Vec<Point> {
        let safe = solved.safe_cells().sorted();
        let points = safe.map(|cell| solved.grid.point(cell));
        points.filter(|&point| self.allows(point)).collect()
    }

    /// Works out what `answers` should be from the opened numbers. It gives `None` for a guess whose
    /// odds are not exact, or in which a cell is safe or on the very edge of being right.
    pub fn right_points(&self, seen: &mut Logic) -> Option<Vec<Point>> {
        let odds = Odds::deduce(seen, &Stop::never());
        if !self.guess {
            return Some(self.safe_points(seen));
        }
        let chances = odds.filter(|odds| odds.is_exact)?.map(seen);
        let hidden = || {
            seen.grid
                .cells()
                .filter_map(|cell| Some((seen.grid.point(cell), chances[cell]?)))
        };
        let least = hidden().map(|(_, chance)| chance).fold(1.0, f64::min);
        let is_clear =
            least > 0.0 && hidden().all(|(_, chance)| (chance - least - AS_GOOD).abs() > 1e-9);
        let right = hidden().filter(|(_, chance)| chance - least <= AS_GOOD);
        is_clear.then(|| right.map(|(point, _)| point).collect())
    }

    /// No cell is ever opened in a puzzle, so the board stands on any layout that fits.
    pub fn minefield(&self) -> Result<Minefield, Message> {
        let mut solved = self.seen()?;
        let grid = solved.grid;
        if grid.area() > LARGEST_AREA {
            return Err(msg!("ms-puzzle-too-large", most = LARGEST_AREA));
        }
        let layout = fitting::any_layout(solved.clone()).ok_or(msg!("ms-puzzle-no-layout"))?;
        if self.answers.is_empty() || Some(&self.answers) != self.right_points(&mut solved).as_ref()
        {
            return Err(msg!("ms-puzzle-answers"));
        }

        let mut field = Minefield::new(layout, self.mines, None);
        for cell in grid.cells() {
            if solved.known(cell) == Known::Open && field.cover[cell] == Cover::Hidden {
                field.play(&Move::open(grid.point(cell)))?;
            }
        }
        if Self::of(&field).rows != self.rows {
            return Err(msg!("ms-puzzle-not-from-play"));
        }
        for &flag in &self.flags {
            field.play(&Move::flag(flag))?;
        }
        Ok(field)
    }
}

/// A `.mine` position, and then the answers.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = self.rows.first().map_or(0, String::len);
        writeln!(f, "{width}x{}x{}", self.rows.len(), self.mines)?;
        for row in &self.rows {
            writeln!(f, "{row}")?;
        }
        write!(f, "=> {}", self.answers.iter().join(" "))
    }
}
