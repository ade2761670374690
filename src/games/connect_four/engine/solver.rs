//! The exact solver: looks a score up in the book, or narrows it down by tests.

use std::ops::RangeInclusive;
use std::thread;

use super::book;
use super::effort::Effort;
use super::prover::{self, Prover};
use super::score::Score;
use crate::games::connect_four::position::{Board, Column, Size};
use crate::model::position::Seat;
use crate::support::stop::Unfinished;

/// Scores within this of zero are stepped through; further ones are bisected.
const NEAR_ZERO: i32 = 6;
pub const MEBIBYTE: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub uses_book: bool,
    pub threads: usize,
    pub table_bytes: usize,
}

impl Options {
    /// The options for many small questions. With one thread, a limit on nodes cuts off at the same
    /// place on every machine.
    pub const SMALL: Self = Self {
        uses_book: false,
        threads: 1,
        table_bytes: 2 * MEBIBYTE,
    };
    /// For one reply of the computer's, whose few nodes need no larger table.
    pub const ONE_REPLY: Self = Self {
        uses_book: true,
        threads: 1,
        table_bytes: 8 * MEBIBYTE,
    };
    /// For work that leaves the other cores, and most of the memory, to what is on screen.
    pub const BACKGROUND: Self = Self {
        uses_book: true,
        threads: 1,
        table_bytes: 16 * MEBIBYTE,
    };
}

impl Default for Options {
    fn default() -> Self {
        Self {
            uses_book: true,
            threads: thread::available_parallelism().map_or(1, usize::from),
            table_bytes: 64 * MEBIBYTE,
        }
    }
}

/// Every answer is exact.
pub struct Solver {
    prover: Box<dyn Prover>,
    uses_book: bool,
}

impl Solver {
    pub fn new(size: Size, options: Options) -> Self {
        Self {
            prover: prover::for_size(size, options.threads, options.table_bytes),
            uses_book: options.uses_book,
        }
    }

    pub fn score(&self, board: &Board, effort: &mut Effort) -> Result<Score, Unfinished> {
        let highest = board.empty_count() as i32 / 2 + 1;
        self.narrow(board, -highest..=highest, effort).map(Score)
    }

    /// The sign of the score, which is quicker to find.
    pub fn outcome(&self, board: &Board, effort: &mut Effort) -> Result<i32, Unfinished> {
        self.narrow(board, -1..=1, effort).map(i32::signum)
    }

    /// Whether the position's score is at least `score`.
    pub(super) fn reaches(
        &self,
        board: &Board,
        score: Score,
        effort: &mut Effort,
    ) -> Result<bool, Unfinished> {
        let least = score.value();
        Ok(self.narrow(board, least - 1..=least, effort)? >= least)
    }

    /// Whether the mover gets at least `score` by moving to `child`.
    pub(super) fn keeps(
        &self,
        child: &Board,
        score: Score,
        effort: &mut Effort,
    ) -> Result<bool, Unfinished> {
        let beta = 1 - score.value();
        let opponents_value = match self.known(child) {
            Some(known) => known.value(),
            None => self.test(child, beta, effort)?,
        };
        Ok(opponents_value < beta)
    }

    /// The first of `columns`, which are all the legal ones, that keeps the position's `score`.
    /// Columns that the book vouches for come before any that need a search.
    pub(super) fn best_column(
        &self,
        board: &Board,
        score: Score,
        columns: &[Column],
        effort: &mut Effort,
    ) -> Option<Column> {
        for &column in columns {
            let child = board.with(column).ok()?;
            if self.known(&child) == Some(-score) {
                return Some(column);
            }
        }
        let (&last, others) = columns.split_last()?;
        for &column in others {
            let child = board.with(column).ok()?;
            if self.keeps(&child, score, effort).ok()? {
                return Some(column);
            }
        }
        // Some column keeps the score, so the last needs no test.
        Some(last)
    }

    /// The score, where it takes no search.
    fn known(&self, board: &Board) -> Option<Score> {
        Score::of_finished(board).or_else(|| {
            if self.uses_book {
                book::look_up(board)
            } else {
                None
            }
        })
    }

    /// The score if it is in `range`, and otherwise a value at or beyond the nearer end.
    fn narrow(
        &self,
        board: &Board,
        range: RangeInclusive<i32>,
        effort: &mut Effort,
    ) -> Result<i32, Unfinished> {
        if let Some(score) = self.known(board) {
            return Ok(score.value());
        }
        let mut low = *range.start();
        let mut high = *range.end();
        while low < high {
            let beta = next_test(low, high, board.to_move()).clamp(low + 1, high);
            let value = self.test(board, beta, effort)?;
            if value >= beta {
                low = value;
            } else {
                high = value;
            }
        }
        Ok(low)
    }

    fn test(&self, board: &Board, beta: i32, effort: &mut Effort) -> Result<i32, Unfinished> {
        self.prover
            .test(board.moves(), beta, effort)
            .ok_or_else(|| effort.stop.why_unfinished())
    }
}

/// Which `score >= beta` to test next. Far from zero a test is shallow and so cheap: those come
/// first, and catch the quick wins. The rest step outward from a draw, where most scores lie.
fn next_test(low: i32, high: i32, mover: Seat) -> i32 {
    let middle_win = (high + low.max(0) + 1) / 2;
    let middle_loss = (low + high.min(0)) / 2;
    let has_far_wins = middle_win > NEAR_ZERO;
    let has_far_losses = middle_loss < -NEAR_ZERO;
    if has_far_wins && (high >= -low || !has_far_losses) {
        middle_win
    } else if has_far_losses {
        middle_loss + 1
    } else {
        // For either mover, this asks whether the first player wins.
        match mover {
            Seat::First => 1,
            Seat::Second => 0,
        }
    }
}
