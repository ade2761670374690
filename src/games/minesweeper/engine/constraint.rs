//! The two local rules: what one number proves, and what two that overlap do.

use std::ops::BitOrAssign;

use crate::games::minesweeper::grid::{Cell, Grid, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Safe,
    Mine,
}

impl Content {
    /// What a chance of a mine makes certain.
    pub fn of_chance(chance: f64) -> Option<Self> {
        match chance {
            0.0 => Some(Self::Safe),
            1.0 => Some(Self::Mine),
            _ => None,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Safe => Self::Mine,
            Self::Mine => Self::Safe,
        }
    }
}

/// A set of the cells near some centre, as bits row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Patch {
    bits: u64,
}

impl Patch {
    pub const EMPTY: Self = Self { bits: 0 };
    /// A patch reaches as far as the neighbours of a number that is two cells from the centre.
    const REACH: i32 = 3;
    const ROW_BITS: i32 = 8;

    /// The one cell that is this step from the centre.
    pub fn of(step: Step) -> Self {
        let index = Self::ROW_BITS * (step.dy + Self::REACH) + step.dx + Self::REACH;
        Self { bits: 1 << index }
    }

    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    pub fn count(self) -> i8 {
        self.bits.count_ones() as i8
    }

    pub fn without(self, other: Self) -> Self {
        let bits = self.bits & !other.bits;
        Self { bits }
    }

    fn overlaps(self, other: Self) -> bool {
        self.bits & other.bits != 0
    }

    fn moved_by(self, step: Step) -> Self {
        // A rotation shifts either way without a branch, and no bit in reach goes round.
        let shift = (Self::ROW_BITS * step.dy + step.dx).rem_euclid(u64::BITS as i32);
        let bits = self.bits.rotate_left(shift as u32);
        Self { bits }
    }

    /// Takes out the first cell, and gives the step to it.
    fn pop(&mut self) -> Option<Step> {
        if self.is_empty() {
            return None;
        }
        let index = self.bits.trailing_zeros() as i32;
        self.bits &= self.bits - 1;
        let dx = index % Self::ROW_BITS - Self::REACH;
        let dy = index / Self::ROW_BITS - Self::REACH;
        Some(Step::new(dx, dy))
    }
}

impl BitOrAssign for Patch {
    fn bitor_assign(&mut self, other: Self) {
        self.bits |= other.bits;
    }
}

/// What an opened number has still to tell.
#[derive(Clone, Copy, Default)]
pub struct Constraint {
    /// The number's unknown neighbours.
    pub unknown: Patch,
    /// How many of them are mines.
    pub need: i8,
    pub is_in_pair_queue: bool,
}

/// The cells that a rule proves, around the number that it was applied to.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    safe: Patch,
    mines: Patch,
}

impl Outcome {
    fn new(safe: Patch, mines: Patch) -> Self {
        Self { safe, mines }
    }
}

impl Constraint {
    /// A number proves its cells if it has all its mines, or no room to spare for them.
    pub fn alone(self) -> Option<Outcome> {
        if self.unknown.is_empty() {
            None
        } else if self.need == 0 {
            Some(Outcome::new(self.unknown, Patch::EMPTY))
        } else if self.need == self.unknown.count() {
            Some(Outcome::new(Patch::EMPTY, self.unknown))
        } else {
            None
        }
    }

    /// Of two numbers, one may be able to outnumber the other only by filling the cells that they
    /// do not share. The other then has no mine outside the shared ones.
    #[inline]
    pub fn with(self, partner: Self, to_partner: Step) -> Option<Outcome> {
        let own = self.unknown;
        let theirs = partner.unknown.moved_by(to_partner);
        if !own.overlaps(theirs) || own == theirs {
            return None;
        }
        let only_own = own.without(theirs);
        let only_theirs = theirs.without(own);
        if self.need - partner.need == only_own.count() {
            Some(Outcome::new(only_theirs, only_own))
        } else if partner.need - self.need == only_theirs.count() {
            Some(Outcome::new(only_own, only_theirs))
        } else {
            None
        }
    }
}

/// What one number, or two together, prove.
#[derive(Clone, Copy, Debug)]
pub struct Deduction {
    number: Cell,
    outcome: Outcome,
}

/// One cell of a deduction.
pub struct Proved {
    pub cell: Cell,
    pub content: Content,
}

impl Deduction {
    pub fn new(number: Cell, outcome: Outcome) -> Self {
        Self { number, outcome }
    }

    /// The cells that are proved, row by row.
    pub fn cells(self, grid: Grid) -> impl Iterator<Item = Proved> {
        let mut rest = self.outcome.safe;
        rest |= self.outcome.mines;
        std::iter::from_fn(move || {
            let step = rest.pop()?;
            let is_mine = self.outcome.mines.overlaps(Patch::of(step));
            Some(Proved {
                cell: grid.step(self.number, step),
                content: if is_mine {
                    Content::Mine
                } else {
                    Content::Safe
                },
            })
        })
    }
}
