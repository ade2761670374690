//! Whether a move wins or loses within so many turns. Such a test is shallow, and so quick even
//! where the whole position is not.

use super::bitboard::AnyBitboard;
use super::effort::Effort;
use super::score::Score;
use super::solver::Solver;
use crate::games::connect_four::position::{Board, Column};
use crate::support::stop::Unfinished;

/// The most turns that a person is asked to see ahead.
pub const HORIZON: i32 = 6;

/// Whether the mover can then make four by the `turns`th disc, of which this is the first.
pub fn wins_within(
    board: &Board,
    column: Column,
    turns: i32,
    solver: &Solver,
    effort: &mut Effort,
) -> Option<bool> {
    let least = AnyBitboard::of(board).win_score(turns).max(1);
    solver
        .keeps(&board.with(column).ok()?, Score(least), effort)
        .ok()
}

/// Whether the other side can then make four by its `turns`th disc.
pub fn loses_within(
    board: &Board,
    column: Column,
    turns: i32,
    solver: &Solver,
    effort: &mut Effort,
) -> Result<bool, Unfinished> {
    let loss = AnyBitboard::of(board).loss_score(turns).min(-1);
    board.with(column).map_or(Ok(false), |child| {
        Ok(!solver.keeps(&child, Score(loss + 1), effort)?)
    })
}

/// Whether no other column wins, however slowly.
pub fn is_only_win(
    board: &Board,
    column: Column,
    solver: &Solver,
    effort: &mut Effort,
) -> Option<bool> {
    for other in board.open_columns() {
        if other != column
            && solver
                .keeps(&board.with(other).ok()?, Score(1), effort)
                .ok()?
        {
            return Some(false);
        }
    }
    Some(true)
}
