//! A position as bitboards, seen from the side to move.

use super::super::board::Column;
use super::shape::{Bits, Shape};

/// A *threat* is an empty cell that would complete a four.
#[derive(Clone, Copy, Debug)]
pub struct Position<S: Shape> {
    pub shape: S,
    pub own: S::Bits,
    pub taken: S::Bits,
    pub own_threats: S::Bits,
    pub their_threats: S::Bits,
    /// How many cells are empty.
    pub room: i32,
}

impl<S: Shape> Position<S> {
    /// The moves must be legal.
    pub fn from_moves(shape: S, moves: &[Column]) -> Self {
        let none = S::Bits::ZERO;
        let empty = Self {
            shape,
            own: none,
            taken: none,
            own_threats: none,
            their_threats: none,
            room: shape.area(),
        };
        moves.iter().fold(empty, |position, &column| {
            position.after(position.landing(column))
        })
    }

    /// Where a disc dropped in `column` comes to rest; no cell if it is full.
    pub fn landing(&self, column: Column) -> S::Bits {
        self.playable() & self.shape.column(column.0.into())
    }

    /// The position after a disc lands on `cell`, which must be playable.
    #[inline(always)]
    pub fn after(&self, cell: S::Bits) -> Self {
        self.after_with(cell, self.threats_after(cell))
    }

    /// The mover's threats once a disc is on `cell`.
    #[inline(always)]
    pub fn threats_after(&self, cell: S::Bits) -> S::Bits {
        self.shape.completions(self.own | cell) & !(self.taken | cell)
    }

    /// [`Self::after`] for a caller that has [`Self::threats_after`] at hand.
    #[inline(always)]
    pub fn after_with(&self, cell: S::Bits, threats: S::Bits) -> Self {
        Self {
            shape: self.shape,
            own: self.theirs(),
            taken: self.taken | cell,
            own_threats: self.their_threats & !cell,
            their_threats: threats,
            room: self.room - 1,
        }
    }

    #[inline(always)]
    pub fn theirs(&self) -> S::Bits {
        self.own ^ self.taken
    }

    #[inline(always)]
    pub fn empty_cells(&self) -> S::Bits {
        self.shape.all() ^ self.taken
    }

    pub fn discs(&self) -> i32 {
        self.shape.area() - self.room
    }

    /// The lowest empty cell of each column.
    #[inline(always)]
    pub fn playable(&self) -> S::Bits {
        (self.taken + self.shape.bottom()) & self.shape.all()
    }

    #[inline(always)]
    pub fn winning_moves(&self) -> S::Bits {
        self.playable() & self.own_threats
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe_moves(&self) -> S::Bits {
        let playable = self.playable();
        let blocks = playable & self.their_threats;
        let choice = if !blocks.any() {
            playable
        } else if blocks.several() {
            S::Bits::ZERO
        } else {
            blocks
        };
        choice & !(self.their_threats >> 1)
    }

    /// Different for every position of one shape.
    #[inline(always)]
    pub fn key(&self) -> S::Bits {
        self.own + self.taken
    }

    #[inline(always)]
    pub fn key_after(&self, cell: S::Bits) -> S::Bits {
        self.theirs() + (self.taken | cell)
    }

    /// The score of winning with the mover's `turn`th disc from now.
    #[inline(always)]
    pub fn win_score(&self, turn: i32) -> i32 {
        (self.room + 3 - 2 * turn) / 2
    }

    /// The score of losing to the opponent's `turn`th disc from now.
    #[inline(always)]
    pub fn loss_score(&self, turn: i32) -> i32 {
        -(self.room + 2 - 2 * turn) / 2
    }
}
