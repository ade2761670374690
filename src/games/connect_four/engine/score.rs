//! Exact scores, on Pascal Pons's scale.

use std::fmt;
use std::ops::Neg;

use super::super::board::Board;

/// The value of a position to the side to move: 0 is a draw, and a sooner win is higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    /// The score of a board on which the game has ended.
    pub fn of_finished(board: &Board) -> Option<Self> {
        let lost = -((board.size().area() + 2 - board.moves().len()) as i32) / 2;
        board
            .is_over()
            .then(|| Self(if board.winner().is_some() { lost } else { 0 }))
    }

    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub fn sign(self) -> i32 {
        self.0.signum()
    }

    /// How many more discs the winner drops from `board`, with best play on both sides.
    pub fn turns(self, board: &Board) -> i32 {
        let room = (board.size().area() - board.moves().len()) as i32;
        (room + i32::from(self.0 > 0)) / 2 + 1 - self.0.abs()
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
