//! Advice: the column to play and why, and what each column leads to.

use super::super::board::{Board, Column};
use super::bitboard::AnyBitboard;
use super::bits::Bits;
use super::effort::Effort;
use super::lookahead;
use super::score::Score;
use super::solver::Solver;
use crate::support::stop::Stop;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Blocks,
    /// Two cells at once that would complete a four, or one on the other.
    TwoThreats,
    Leads(Prospect),
    /// The position is past the solver's limit.
    LooksBest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub column: Column,
    pub reason: Reason,
}

pub fn advise(board: &Board, solver: &Solver, stop: &Stop) -> Option<Advice> {
    let mut advice = solved(board, solver, stop).or_else(|| estimated(board, stop))?;
    let position = AnyBitboard::of(board);
    let must_block = position.playable() & position.their_threats;
    match advice.reason {
        Reason::Leads(Prospect::Win(1)) => {}
        Reason::Leads(Prospect::Win(2)) => advice.reason = Reason::TwoThreats,
        _ if let Some(block) = position.first_landing_on(must_block, &board.open_columns()) => {
            // Against two threats every column loses at once, but a person would still block one.
            advice.column = block;
            if !must_block.has_several() {
                advice.reason = Reason::Blocks;
            }
        }
        _ => {}
    }
    Some(advice)
}

fn solved(board: &Board, solver: &Solver, stop: &Stop) -> Option<Advice> {
    let mut effort = Effort::for_a_reply(board.size(), stop);
    let score = solver.score(board, &mut effort)?;
    Some(Advice {
        column: most_central_best(board, score, solver, &mut effort)?,
        reason: Reason::Leads(Prospect::of(score, board)),
    })
}

fn estimated(board: &Board, stop: &Stop) -> Option<Advice> {
    let rated = lookahead::rate_deeply(board, stop);
    // Among equals `min_by_key` takes the first, which is the most central.
    let best = rated.iter().min_by_key(|rated| -rated.rating)?;
    Some(Advice {
        column: best.column,
        reason: Reason::LooksBest,
    })
}

/// What dropping in `column` leads to.
pub fn prospect(board: &Board, column: Column, solver: &Solver, stop: &Stop) -> Option<Prospect> {
    let child = board.with(column).ok()?;
    let mut effort = Effort::for_a_study(board.size(), stop);
    let opponents_score = solver.score(&child, &mut effort)?;
    Some(Prospect::of(-opponents_score, board))
}

/// Of the columns that keep the position's `score`, the one to recommend.
pub(super) fn most_central_best(
    board: &Board,
    score: Score,
    solver: &Solver,
    effort: &mut Effort,
) -> Option<Column> {
    let open = board.open_columns();
    let mut columns = board.size().centre_first();
    columns.retain(|column| open.contains(column));
    solver.best_column(board, score, &columns, effort)
}
