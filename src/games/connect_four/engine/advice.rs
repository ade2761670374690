//! Advice: the column to play and why, and what was wrong with a move that was played.

use super::super::board::{Board, Column};
use super::lookahead;
use super::opponent::deep_look;
use super::score::Score;
use super::shape::Bits;
use super::solver::{Effort, STUDY_NODES, Solver, is_solvable};
use crate::support::stop::{Budget, Stop};

/// For a whole review, on a board that is not always solved.
const REVIEW_NODES: u64 = 4 * STUDY_NODES;
/// Enough to find a short combination.
const GLANCE_NODES: u64 = 100_000;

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
        Some((
            best_column(board, score, solver, &mut effort)?,
            Reason::Leads(Prospect::of(score, board)),
        ))
    });
    let guess = || {
        Some((
            deep_look(board, stop)
                .into_iter()
                .min_by_key(|rated| -rated.1)?
                .0,
            Reason::LooksBest,
        ))
    };
    let (column, reason) = exact.or_else(guess)?;
    let position = lookahead::position(board);
    let must_block = position.playable() & position.their_threats;
    Some(match reason {
        Reason::Leads(Prospect::Win(1)) => (column, reason),
        Reason::Leads(Prospect::Win(2)) => (column, Reason::TwoThreats),
        // Where every column loses at once, a person would still block one threat.
        _ => match board
            .open_columns()
            .into_iter()
            .find(|&open| (position.landing(open) & must_block).any())
        {
            Some(block) if !must_block.several() => (block, Reason::Blocks),
            block => (block.unwrap_or(column), reason),
        },
    })
}

/// What dropping in `column` leads to.
pub fn prospect(board: &Board, column: Column, solver: &Solver, stop: &Stop) -> Option<Prospect> {
    let score = solver.score(
        &board.with(column).ok()?,
        &mut Effort::for_a_study(board.size(), stop),
    )?;
    Some(Prospect::of(-score, board))
}

fn best_column(
    board: &Board,
    score: Score,
    solver: &Solver,
    effort: &mut Effort,
) -> Option<Column> {
    let open = board.open_columns();
    let columns: Vec<_> = board
        .size()
        .centre_first()
        .into_iter()
        .filter(|column| open.contains(column))
        .collect();
    solver.best_column(board, score, &columns, effort)
}

/// A move, with the scores of the mover.
pub struct ScoredMove {
    /// The position before it.
    pub board: Board,
    pub column: Column,
    pub played: Option<Score>,
    /// A top-scoring column, which is the one played if that is one.
    pub best: Option<(Column, Score)>,
}

impl ScoredMove {
    /// `score` is that of the position before the move.
    fn new(
        board: Board,
        column: Column,
        played: Option<Score>,
        score: Option<Score>,
        solver: &Solver,
        effort: &mut Effort,
    ) -> Self {
        let best = score.and_then(|score| {
            let best = if played == Some(score) {
                column
            } else {
                best_column(&board, score, solver, effort)?
            };
            Some((best, score))
        });
        Self {
            board,
            column,
            played,
            best,
        }
    }
}

/// Judges a game from its last move back, since each position solved helps with the one before.
pub fn judge_backwards<'a>(
    end: &'a Board,
    solver: &'a Solver,
    stop: &'a Stop,
) -> impl Iterator<Item = ScoredMove> + 'a {
    let always_solved = is_solvable(end.size());
    let mut budget = Budget::new(REVIEW_NODES);
    let mut after = solver.score(end, &mut Effort::for_a_study(end.size(), stop));
    let judge = move |(index, &column): (usize, &Column)| {
        let allowance = match after {
            _ if always_solved => u64::MAX,
            Some(_) => budget.left().clamp(GLANCE_NODES, STUDY_NODES),
            // The position after this one was already too hard.
            None => GLANCE_NODES,
        };
        let mut effort = Effort::up_to(allowance, stop);
        let board = end.rewound(index);
        let played = after.map(|score| -score);
        after = solver.score(&board, &mut effort);
        let judged = ScoredMove::new(board, column, played, after, solver, &mut effort);
        budget.spend(allowance - effort.allowance());
        judged
    };
    end.moves()
        .iter()
        .enumerate()
        .rev()
        .map(judge)
        .take_while(|_| !stop.is_raised())
}

/// Judges a game from its first move on. There is no limit, so the board must be solvable.
pub fn judge_forwards<'a>(
    end: &'a Board,
    solver: &'a Solver,
    stop: &'a Stop,
) -> impl Iterator<Item = ScoredMove> + 'a {
    let mut effort = Effort::unlimited(stop);
    let mut before = solver.score(&end.rewound(0), &mut effort);
    let judge = move |(index, &column): (usize, &Column)| {
        let after = solver.score(&end.rewound(index + 1), &mut effort);
        let judged = ScoredMove::new(
            end.rewound(index),
            column,
            after.map(|score| -score),
            before,
            solver,
            &mut effort,
        );
        before = after;
        judged
    };
    end.moves()
        .iter()
        .enumerate()
        .map(judge)
        .take_while(|_| !stop.is_raised())
}
