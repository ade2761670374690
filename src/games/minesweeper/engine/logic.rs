//! What is known of a position, and the two local rules that add to it.

use super::super::grid::{Cell, Grid, Map, STEPS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    Unknown,
    /// Proved safe, and not yet opened.
    Safe,
    Mine,
    Open,
    Border,
}

/// Cells within three steps of a centre, as bits in rows of eight.
type Patch = u64;

const fn bit((dx, dy): (i32, i32)) -> Patch {
    1 << (8 * (dy + 3) + dx + 3)
}

/// What an opened number has still to tell.
#[derive(Clone, Copy, Default)]
struct Clue {
    /// Its unknown neighbours.
    unknown: Patch,
    /// How many of them are mines.
    need: i8,
    awaits_pairing: bool,
}

/// What one number, or two together, prove.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub number: Cell,
    pub partner: Option<Cell>,
    safe: Patch,
    mines: Patch,
}

#[derive(Clone)]
pub struct Logic {
    pub grid: Grid,
    known: Map<Known>,
    clues: Map<Clue>,
    /// Every number with an unknown neighbour, and some that had one.
    numbers: Vec<Cell>,
    /// Numbers that have changed since each rule last looked at them.
    singles: Vec<Cell>,
    pairs: Vec<Cell>,
    /// Every safe cell, and some that have been opened since.
    safe: Vec<Cell>,
    unknown: usize,
    mines_left: i32,
    contradicted: bool,
}

impl Logic {
    pub fn new(grid: Grid, mines: usize) -> Self {
        Self {
            grid,
            known: Map::bordered(grid, Known::Unknown, Known::Border),
            clues: Map::new(grid, Clue::default()),
            numbers: Vec::new(),
            singles: Vec::new(),
            pairs: Vec::new(),
            safe: Vec::new(),
            unknown: grid.area(),
            mines_left: mines as i32,
            contradicted: false,
        }
    }

    pub fn known(&self, cell: Cell) -> Known {
        self.known[cell]
    }

    pub fn is_unknown(&self, cell: Cell) -> bool {
        self.known[cell] == Known::Unknown
    }

    pub fn unknown_count(&self) -> usize {
        self.unknown
    }

    /// The mines among the unknown cells, or `None` if no layout can fit.
    pub fn mines_left(&self) -> Option<usize> {
        usize::try_from(self.mines_left)
            .ok()
            .filter(|&mines| !self.contradicted && mines <= self.unknown)
    }

    /// Whether the mine count alone settles all that is still unknown.
    pub fn is_settled(&self) -> bool {
        self.mines_left == 0 || self.mines_left as usize == self.unknown
    }

    /// The numbers that have an unknown neighbour.
    pub fn numbers(&self) -> impl Iterator<Item = Cell> {
        self.numbers
            .iter()
            .copied()
            .filter(|&cell| self.is_number(cell))
    }

    pub fn is_number(&self, cell: Cell) -> bool {
        self.clues[cell].unknown != 0
    }

    /// Whether a cell touches no number.
    pub fn is_inland(&self, cell: Cell) -> bool {
        !self
            .grid
            .around(cell)
            .into_iter()
            .any(|near| self.is_number(near))
    }

    /// How many of a number's unknown neighbours are mines.
    pub fn need(&self, number: Cell) -> u8 {
        self.clues[number].need.max(0) as u8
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

    pub fn reveal(&mut self, cell: Cell, number: u8) {
        if self.is_unknown(cell) {
            self.resolve(cell, 0);
        }
        self.contradicted |= self.known[cell] == Known::Mine;
        self.known[cell] = Known::Open;
        let mut clue = Clue {
            need: number as i8,
            ..Clue::default()
        };
        for step in STEPS {
            let near = self.known[self.grid.step(cell, step)];
            clue.unknown |= if near == Known::Unknown { bit(step) } else { 0 };
            clue.need -= i8::from(near == Known::Mine);
        }
        self.clues[cell] = clue;
        self.numbers.extend((clue.unknown != 0).then_some(cell));
        self.recheck(cell);
    }

    /// Records what an unknown cell has been proved to be.
    pub fn settle(&mut self, cell: Cell, mine: bool) {
        self.known[cell] = if mine { Known::Mine } else { Known::Safe };
        self.safe.extend((!mine).then_some(cell));
        self.resolve(cell, mine.into());
    }

    /// Follows the dealer in putting a mine on an unknown cell (1), or taking one off (-1).
    pub fn shift(&mut self, cell: Cell, change: i8) {
        self.mines_left += i32::from(change);
        for near in self.grid.around(cell) {
            if self.is_number(near) {
                self.clues[near].need += change;
                self.recheck(near);
            }
        }
    }

    fn resolve(&mut self, cell: Cell, mines: i8) {
        self.unknown -= 1;
        self.mines_left -= i32::from(mines);
        for (dx, dy) in STEPS {
            let near = self.grid.step(cell, (dx, dy));
            let clue = &mut self.clues[near];
            if clue.unknown != 0 {
                clue.unknown &= !bit((-dx, -dy));
                clue.need -= mines;
                self.recheck(near);
            }
        }
    }

    fn recheck(&mut self, number: Cell) {
        let clue = &mut self.clues[number];
        let room = clue.unknown.count_ones() as i8;
        if clue.need < 0 || clue.need > room {
            self.contradicted = true;
        } else if room > 0 && (clue.need == 0 || clue.need == room) {
            self.singles.push(number);
        } else if room > 0 && !std::mem::replace(&mut clue.awaits_pairing, true) {
            self.pairs.push(number);
        }
    }

    /// A number that has all its mines, or no room to spare for them.
    pub fn single(&self, number: Cell) -> Option<Finding> {
        let Clue { unknown, need, .. } = self.clues[number];
        let (safe, mines) = if need == 0 {
            (unknown, 0)
        } else {
            (0, unknown)
        };
        (unknown != 0 && (need == 0 || need == unknown.count_ones() as i8)).then_some(Finding {
            number,
            partner: None,
            safe,
            mines,
        })
    }

    /// Two numbers, one of which can outnumber the other only by filling the cells that they do
    /// not share. The other then has no mine outside the shared ones.
    pub fn pair(&self, number: Cell) -> Option<Finding> {
        let own = self.clues[number];
        for dy in -2..=2 {
            for dx in -2..=2 {
                let partner = self.grid.step(number, (dx, dy));
                let other = self.clues[partner];
                let theirs = other
                    .unknown
                    .rotate_left((8 * dy + dx).rem_euclid(64) as u32);
                if own.unknown & theirs == 0 || own.unknown == theirs {
                    continue;
                }
                let (only_own, only_theirs) = (own.unknown & !theirs, theirs & !own.unknown);
                if own.need - other.need == only_own.count_ones() as i8 {
                    return Some(Finding {
                        number,
                        partner: Some(partner),
                        safe: only_theirs,
                        mines: only_own,
                    });
                } else if other.need - own.need == only_theirs.count_ones() as i8 {
                    return Some(Finding {
                        number,
                        partner: Some(partner),
                        safe: only_own,
                        mines: only_theirs,
                    });
                }
            }
        }
        None
    }

    /// Each cell of a finding, and whether it is a mine.
    pub fn cells_of(&self, finding: Finding) -> impl Iterator<Item = (Cell, bool)> + use<> {
        let (grid, mut rest) = (self.grid, finding.safe | finding.mines);
        std::iter::from_fn(move || {
            let index = (rest != 0).then(|| rest.trailing_zeros() as i32)?;
            rest &= rest - 1;
            Some((
                grid.step(finding.number, (index % 8 - 3, index / 8 - 3)),
                finding.mines >> index & 1 == 1,
            ))
        })
    }

    /// Applies the cheapest rule that has a number to look at, and says whether there was one.
    fn advance(&mut self) -> bool {
        let finding = if let Some(number) = self.singles.pop() {
            self.single(number)
        } else if let Some(number) = self.pairs.pop() {
            self.clues[number].awaits_pairing = false;
            // The number may have more to prove with another partner.
            self.is_number(number)
                .then(|| self.pair(number))
                .flatten()
                .inspect(|_| self.recheck(number))
        } else {
            return false;
        };
        if let Some(finding) = finding {
            self.cells_of(finding)
                .for_each(|(cell, mine)| self.settle(cell, mine));
        }
        true
    }

    /// Applies the local rules until they prove no more.
    pub fn deduce(&mut self) {
        while self.advance() {}
        self.tidy();
    }

    /// A safe cell that the caller is about to open, found with as little work as possible.
    pub fn next_safe(&mut self) -> Option<Cell> {
        loop {
            match self.safe.pop() {
                Some(cell) if self.known[cell] == Known::Safe => return Some(cell),
                None if !self.advance() => break,
                _ => {}
            }
        }
        self.tidy();
        None
    }

    fn tidy(&mut self) {
        self.numbers.retain(|&cell| self.clues[cell].unknown != 0);
        self.safe.retain(|&cell| self.known[cell] == Known::Safe);
    }
}
