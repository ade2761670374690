//! Exact scores, on Pascal Pons's scale.

use std::fmt;
use std::ops::Neg;

use crate::games::connect_four::position::Board;

/// The value of a position to the side to move: 0 is a draw, and a sooner win is higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    pub const DRAW: Self = Self(0);

    /// The score of a board on which the game has ended.
    pub fn of_finished(board: &Board) -> Option<Self> {
        if board.winner().is_some() {
            // The winner has just moved, so the side to move has lost.
            Some(Self(-(board.empty_count() as i32 + 2) / 2))
        } else {
            board.is_over().then_some(Self::DRAW)
        }
    }

    pub fn value(self) -> i32 {
        self.0
    }

    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub fn sign(self) -> i32 {
        self.0.signum()
    }

    /// How many more discs the winner drops from `board`, with best play on both sides.
    pub fn turns(self, board: &Board) -> i32 {
        let is_movers_win = self > Self::DRAW;
        let winners_discs_left = (board.empty_count() as i32 + i32::from(is_movers_win)) / 2;
        winners_discs_left + 1 - self.value().abs()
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

/// How the game ends for the mover with best play, and after how many discs of the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Win(i32),
    Draw,
    Loss(i32),
}

impl Prospect {
    pub fn of(score: Score, board: &Board) -> Self {
        match score.sign() {
            1 => Self::Win(score.turns(board)),
            0 => Self::Draw,
            _ => Self::Loss(score.turns(board)),
        }
    }
}
