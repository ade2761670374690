//! What is known of a position, kept up to date as the two local rules add to it.

use super::constraint::{Constraint, Content, Deduction, Patch};
use crate::games::minesweeper::grid::{Cell, Grid, Map, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    Unknown,
    /// The cell is proved safe, and not yet opened.
    Safe,
    Mine,
    Open,
    Border,
}

#[derive(Clone)]
pub struct Logic {
    pub grid: Grid,
    known: Map<Known>,
    clues: Map<Constraint>,
    /// Every number with an unknown neighbour, and some that had one.
    numbers: Vec<Cell>,
    /// Numbers that have changed since each rule last looked at them.
    single_queue: Vec<Cell>,
    pair_queue: Vec<Cell>,
    /// Every safe cell, and some that have been opened since.
    safe: Vec<Cell>,
    unknown_count: usize,
    mines_left: i32,
    is_contradicted: bool,
}

impl Logic {
    pub fn new(grid: Grid, mines: usize) -> Self {
        Self {
            grid,
            known: Map::bordered(grid, Known::Unknown, Known::Border),
            clues: Map::new(grid, Constraint::default()),
            numbers: Vec::new(),
            single_queue: Vec::new(),
            pair_queue: Vec::new(),
            safe: Vec::new(),
            unknown_count: grid.area(),
            mines_left: mines as i32,
            is_contradicted: false,
        }
    }

    pub fn known(&self, cell: Cell) -> Known {
        self.known[cell]
    }

    pub fn is_unknown(&self, cell: Cell) -> bool {
        self.known[cell] == Known::Unknown
    }

    pub fn unknown_count(&self) -> usize {
        self.unknown_count
    }

    /// The mines among the unknown cells, or `None` if no layout can fit.
    pub fn mines_left(&self) -> Option<usize> {
        usize::try_from(self.mines_left)
            .ok()
            .filter(|&mines| !self.is_contradicted && mines <= self.unknown_count)
    }

    /// Whether the mine count alone settles all that is still unknown.
    pub fn is_settled(&self) -> bool {
        self.mines_left == 0 || self.mines_left as usize == self.unknown_count
    }

    /// The numbers that have an unknown neighbour.
    pub fn numbers(&self) -> impl Iterator<Item = Cell> {
        self.numbers
            .iter()
            .copied()
            .filter(|&cell| self.is_number(cell))
    }

    pub fn is_number(&self, cell: Cell) -> bool {
        !self.clues[cell].unknown.is_empty()
    }

    pub fn clue(&self, number: Cell) -> Constraint {
        self.clues[number]
    }

    /// Whether a cell touches no number.
    pub fn is_inland(&self, cell: Cell) -> bool {
        let around = self.grid.around(cell);
        !around.into_iter().any(|near| self.is_number(near))
    }

    /// How many of a number's unknown neighbours are mines.
    pub fn need(&self, number: Cell) -> u8 {
        self.clues[number].need.max(0) as u8
    }

    /// The unknown cells, row by row.
    pub fn unknown_cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.is_unknown(cell))
    }

    pub fn unknown_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.grid
            .around(cell)
            .into_iter()
            .filter(|&near| self.is_unknown(near))
    }

    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.safe
            .iter()
            .copied()
            .filter(|&cell| self.known[cell] == Known::Safe)
    }

    pub fn has_safe_cell(&self) -> bool {
        self.safe_cells().next().is_some()
    }

    /// Records the number that a cell has shown.
    pub fn reveal(&mut self, cell: Cell, number: u8) {
        if self.is_unknown(cell) {
            self.take_from_clues(cell, Content::Safe);
        }
        self.is_contradicted |= self.known[cell] == Known::Mine;
        self.known[cell] = Known::Open;
        let mut clue = Constraint {
            need: number as i8,
            ..Constraint::default()
        };
        for step in Step::TO_NEIGHBOURS {
            let near = self.known[self.grid.step(cell, step)];
            clue.unknown |= if near == Known::Unknown {
                Patch::of(step)
            } else {
                Patch::EMPTY
            };
            clue.need -= i8::from(near == Known::Mine);
        }
        self.clues[cell] = clue;
        if !clue.unknown.is_empty() {
            self.numbers.push(cell);
        }
        self.recheck(cell);
    }

    /// Records what an unknown cell has been proved to be.
    pub fn settle(&mut self, cell: Cell, content: Content) {
        match content {
            Content::Mine => self.known[cell] = Known::Mine,
            Content::Safe => {
                self.known[cell] = Known::Safe;
                self.safe.push(cell);
            }
        }
        self.take_from_clues(cell, content);
    }

    /// Follows the dealer in putting a mine on an unknown cell, or taking one off.
    pub fn follow_change(&mut self, cell: Cell, new_content: Content) {
        let added: i8 = match new_content {
            Content::Mine => 1,
            Content::Safe => -1,
        };
        self.mines_left += i32::from(added);
        for near in self.grid.around(cell) {
            if self.is_number(near) {
                self.clues[near].need += added;
                self.recheck(near);
            }
        }
    }

    /// Takes a cell that is no longer unknown out of the counts and the numbers around it.
    fn take_from_clues(&mut self, cell: Cell, content: Content) {
        let mines = i8::from(content == Content::Mine);
        self.unknown_count -= 1;
        self.mines_left -= i32::from(mines);
        for step in Step::TO_NEIGHBOURS {
            let near = self.grid.step(cell, step);
            let clue = &mut self.clues[near];
            if !clue.unknown.is_empty() {
                clue.unknown = clue.unknown.without(Patch::of(-step));
                clue.need -= mines;
                self.recheck(near);
            }
        }
    }

    /// Queues a number that has changed for the rule that may get something from it.
    fn recheck(&mut self, number: Cell) {
        let clue = &mut self.clues[number];
        let room = clue.unknown.count();
        if clue.need < 0 || clue.need > room {
            self.is_contradicted = true;
        } else if room > 0 && (clue.need == 0 || clue.need == room) {
            self.single_queue.push(number);
        } else if room > 0 && !clue.is_in_pair_queue {
            clue.is_in_pair_queue = true;
            self.pair_queue.push(number);
        }
    }

    /// What a number proves by itself.
    fn single(&self, number: Cell) -> Option<Deduction> {
        let outcome = self.clues[number].alone()?;
        Some(Deduction::new(number, outcome))
    }

    /// What a number proves with the first partner that helps.
    fn pair(&self, number: Cell) -> Option<Deduction> {
        let own = self.clues[number];
        for dy in -2..=2 {
            for dx in -2..=2 {
                let step = Step::new(dx, dy);
                let partner = self.grid.step(number, step);
                if let Some(outcome) = own.with(self.clues[partner], step) {
                    return Some(Deduction::new(number, outcome));
                }
            }
        }
        None
    }

    /// Applies the cheapest rule that has a number to look at, and says whether there was one.
    fn advance(&mut self) -> bool {
        if let Some(number) = self.single_queue.pop() {
            if let Some(deduction) = self.single(number) {
                self.apply(deduction);
            }
        } else if let Some(number) = self.pair_queue.pop() {
            self.clues[number].is_in_pair_queue = false;
            if self.is_number(number)
                && let Some(deduction) = self.pair(number)
            {
                // The number may have more to prove with another partner.
                self.recheck(number);
                self.apply(deduction);
            }
        } else {
            return false;
        }
        true
    }

    fn apply(&mut self, deduction: Deduction) {
        for proved in deduction.cells(self.grid) {
            self.settle(proved.cell, proved.content);
        }
    }

    /// Applies the local rules until they prove no more.
    pub fn deduce(&mut self) {
        while self.advance() {}
        self.tidy();
    }

    /// A safe cell that the caller is about to open, found with as little work as possible.
    pub fn next_safe(&mut self) -> Option<Cell> {
        loop {
            if let Some(cell) = self.pop_safe() {
                return Some(cell);
            }
            if !self.advance() {
                self.tidy();
                return None;
            }
        }
    }

    /// The next cell that one number proves safe, without the rule for two.
    pub fn next_safe_by_one_number(&mut self) -> Option<Cell> {
        loop {
            if let Some(cell) = self.pop_safe() {
                return Some(cell);
            }
            if self.single_queue.is_empty() {
                return None;
            }
            self.advance();
        }
    }

    fn pop_safe(&mut self) -> Option<Cell> {
        while let Some(cell) = self.safe.pop() {
            if self.known[cell] == Known::Safe {
                return Some(cell);
            }
        }
        None
    }

    /// Drops the stale entries of the lists.
    pub fn tidy(&mut self) {
        self.numbers
            .retain(|&cell| !self.clues[cell].unknown.is_empty());
        self.safe.retain(|&cell| self.known[cell] == Known::Safe);
    }
}
