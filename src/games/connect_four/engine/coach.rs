//! Advice: the column to play and why, and what was wrong with a move that was played.

use super::super::board::{Board, Column};
use super::lookahead;
use super::opponent::deep_look;
use super::score::Score;
use super::shape::Bits;
use super::solver::{Effort, Solver};
use crate::stop::Stop;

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

pub fn advise(board: &Board, solver: &Solver, stop: &Stop) -> Option<(Column, Reason)> {
    let mut effort = Effort::for_a_reply(board.size(), stop);
    let exact = solver.score(board, &mut effort).and_then(|score| {
        Some((best_column(board, score, solver, &mut effort)?, Reason::Leads(Prospect::of(score, board))))
    });
    let guess = || Some((deep_look(board, stop).into_iter().min_by_key(|rated| -rated.1)?.0, Reason::LooksBest));
    let (column, reason) = exact.or_else(guess)?;
    let position = lookahead::position(board);
    let must_block = position.playable() & position.their_threats;
    Some(match reason {
        Reason::Leads(Prospect::Win(1)) => (column, reason),
        Reason::Leads(Prospect::Win(2)) => (column, Reason::TwoThreats),
        // Where every column loses at once, a person would still block one threat.
        _ => match board.open_columns().into_iter().find(|&open| (position.landing(open) & must_block).any()) {
            Some(block) if !must_block.several() => (block, Reason::Blocks),
            block => (block.unwrap_or(column), reason),
        },
    })
}

/// What dropping in `column` leads to.
pub fn prospect(board: &Board, column: Column, solver: &Solver, stop: &Stop) -> Option<Prospect> {
    let score = solver.score(&board.with(column).ok()?, &mut Effort::for_a_study(board.size(), stop))?;
    Some(Prospect::of(-score, board))
}

fn best_column(board: &Board, score: Score, solver: &Solver, effort: &mut Effort) -> Option<Column> {
    let open = board.open_columns();
    let columns: Vec<_> = board.size().centre_first().into_iter().filter(|column| open.contains(column)).collect();
    solver.best_column(board, score, &columns, effort)
}

/// A move, with the scores of the mover.
pub struct Judged {
    /// The position before it.
    pub board: Board,
    pub column: Column,
    pub played: Option<Score>,
    /// A top-scoring column, which is the one played if that is one.
    pub best: Option<(Column, Score)>,
}

/// Judges a game from its last move back, since each position solved helps with the one before.
pub fn judge_backwards<'a>(end: &'a Board, solver: &'a Solver, stop: &'a Stop) -> impl Iterator<Item = Judged> + 'a {
    let mut after = solver.score(end, &mut Effort::for_a_study(end.size(), stop));
    end.moves().iter().enumerate().rev().take_while(|_| !stop.is_raised()).map(move |(index, &column)| {
        let (board, played) = (end.rewound(index), after.map(|score| -score));
        // Before a position that was too hard, only a short combination can still be found.
        let mut effort =
            if played.is_some() { Effort::for_a_study(end.size(), stop) } else { Effort::up_to(100_000, stop) };
        after = solver.score(&board, &mut effort);
        let best = after.and_then(|score| match played == after {
            true => Some((column, score)),
            false => Some((best_column(&board, score, solver, &mut effort)?, score)),
        });
        Judged { board, column, played, best }
    })
}
