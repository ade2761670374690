//! A position as bitboards, seen from the side to move.

use super::bits::Bits;
use super::shape::{Custom, Shape};
use crate::games::connect_four::position::{Board, Column};

/// Fits a board of any size, for work whose speed matters little.
pub type AnyBitboard = Bitboard<Custom<u128>>;

/// The *mover* is the side to move. A *threat* is an empty cell that would complete a four.
#[derive(Clone, Copy, Debug)]
pub struct Bitboard<S: Shape> {
    pub shape: S,
    /// The mover's discs.
    pub own: S::Bits,
    /// The discs of both sides.
    pub taken: S::Bits,
    pub own_threats: S::Bits,
    pub their_threats: S::Bits,
    /// How many cells are empty.
    pub empty_count: i32,
}

impl AnyBitboard {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let shape = Custom::new(size.width().into(), size.height().into());
        Self::from_moves(shape, board.moves())
    }
}

impl<S: Shape> Bitboard<S> {
    /// The moves must be legal.
    pub fn from_moves(shape: S, moves: &[Column]) -> Self {
        let none = S::Bits::ZERO;
        let mut position = Self {
            shape,
            own: none,
            taken: none,
            own_threats: none,
            their_threats: none,
            empty_count: shape.area(),
        };
        for &column in moves {
            position = position.after(position.landing(column));
        }
        position
    }

    /// Where a disc dropped in `column` comes to rest; no cell if it is full.
    pub fn landing(&self, column: Column) -> S::Bits {
        self.playable() & self.shape.column(column.index().into())
    }

    /// The first of `columns` whose disc would come to rest on one of `cells`.
    pub fn first_landing_on(&self, cells: S::Bits, columns: &[Column]) -> Option<Column> {
        let lands_there = |&column: &Column| (self.landing(column) & cells).has_any();
        columns.iter().copied().find(lands_there)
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
            empty_count: self.empty_count - 1,
        }
    }

    /// The opponent's discs.
    #[inline(always)]
    pub fn theirs(&self) -> S::Bits {
        self.own ^ self.taken
    }

    #[inline(always)]
    pub fn empty_cells(&self) -> S::Bits {
        self.shape.all() ^ self.taken
    }

    /// 0 if the opponent has the last disc of a full board, and 1 if the mover has. On an even number
    /// of cells, that is 0 for the first player and 1 for the second.
    #[inline(always)]
    pub fn mover_index(&self) -> usize {
        self.empty_count as usize % 2
    }

    /// When the board fills up, the side with the last disc gets the upper row of each pair.
    #[inline(always)]
    pub fn own_rows(&self) -> S::Bits {
        if self.mover_index() == 0 {
            self.shape.lower_rows()
        } else {
            self.shape.all() ^ self.shape.lower_rows()
        }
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
        let choice = if !blocks.has_any() {
            playable
        } else if blocks.has_several() {
            S::Bits::ZERO
        } else {
            blocks
        };
        let under_a_threat = self.their_threats >> 1;
        choice & !under_a_threat
    }

    /// Whether the position is its own mirror image. Most fail at the first pair of columns.
    #[inline(always)]
    pub fn is_symmetric(&self) -> bool {
        let (width, stride) = (self.shape.width(), self.shape.stride());
        let with_spare_bit = (S::Bits::ONE << stride) - S::Bits::ONE;
        let column = |index: u32| (self.key() >> (index * stride)) & with_spare_bit;
        (0..width / 2)
            .rev()
            .all(|index| column(index) == column(width - 1 - index))
    }

    /// Different for every position of one shape.
    #[inline(always)]
    pub fn key(&self) -> S::Bits {
        self.own + self.taken
    }

    /// The key of [`Self::after`], without the work of finding its threats.
    #[inline(always)]
    pub fn key_after(&self, cell: S::Bits) -> S::Bits {
        self.theirs() + (self.taken | cell)
    }

    /// The score of winning with the mover's `turn`th disc from now.
    #[inline(always)]
    pub fn win_score(&self, turn: i32) -> i32 {
        (self.empty_count + 3 - 2 * turn) / 2
    }

    /// The score of losing to the opponent's `turn`th disc from now.
    #[inline(always)]
    pub fn loss_score(&self, turn: i32) -> i32 {
        -(self.empty_count + 2 - 2 * turn) / 2
    }
}
