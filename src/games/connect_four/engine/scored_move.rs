//! The score of each move of a game, beside the best that its player could have had.

use super::best_play::most_central_best;
use super::effort::{Effort, STUDY_NODES, UNLIMITED, is_solvable};
use super::score::Score;
use super::solver::Solver;
use crate::games::connect_four::position::{Board, Column};
use crate::support::stop::{Budget, Stop};

/// The nodes for a whole review, on a board that is not always solved.
pub const REVIEW_NODES: u64 = 4 * STUDY_NODES;
/// The same for a first look, and for work that the player has not asked for: under a second.
pub const SKIM_NODES: u64 = 1_500_000;
/// The nodes that are enough to find a short combination.
const QUICK_NODES: u64 = 50_000;

/// A move, with the scores of the mover. Either is `None` if it was past the solver's limit.
pub struct ScoredMove {
    /// The position before it.
    pub board: Board,
    pub column: Column,
    pub played: Option<Score>,
    pub best: Option<BestMove>,
}

/// A top-scoring column, which is the one played if that is one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BestMove {
    pub column: Column,
    pub score: Score,
}

impl ScoredMove {
    /// `after` is the score of the position that the move led to, and so the opponent's.
    fn new(end: &Board, index: usize, after: Option<Score>) -> Self {
        Self {
            board: end.rewound(index),
            column: end.moves()[index],
            played: after.map(|score| -score),
            best: None,
        }
    }

    /// Whether the move made the outcome worse. `None` past the solver's limit.
    pub fn is_blunder(&self) -> Option<bool> {
        Some(self.played?.sign() < self.best?.score.sign())
    }

    /// Whether the mover is known to have had a win before the move.
    pub fn could_win(&self) -> bool {
        self.best.is_some_and(|best| best.score.sign() > 0)
    }

    /// `score` is that of the position before the move.
    fn find_best(&self, score: Score, solver: &Solver, effort: &mut Effort) -> Option<BestMove> {
        let column = if self.played == Some(score) {
            self.column
        } else {
            most_central_best(&self.board, score, solver, effort)?
        };
        Some(BestMove { column, score })
    }
}

/// Scores a game from its last move back, since each position solved helps with the one before.
/// `nodes` is the limit for all of it, unless the board is always solved.
pub fn score_backwards<'a>(
    end: &'a Board,
    nodes: u64,
    solver: &'a Solver,
    stop: &'a Stop,
) -> impl Iterator<Item = ScoredMove> + 'a {
    let is_always_solved = is_solvable(end.size());
    let mut budget = Budget::new(nodes);
    let for_the_end = if is_always_solved {
        UNLIMITED
    } else {
        nodes / 4
    };
    let mut after = solver
        .score(end, &mut Effort::up_to(for_the_end, stop))
        .ok();
    let score_move = move |index| {
        let allowance = match after {
            _ if is_always_solved => UNLIMITED,
            Some(_) => budget.left().clamp(QUICK_NODES, STUDY_NODES),
            // The position after this one was already too hard.
            None => QUICK_NODES,
        };
        let mut effort = Effort::up_to(allowance, stop);
        let mut scored = ScoredMove::new(end, index, after);
        let before = solver.score(&scored.board, &mut effort).ok();
        scored.best = before.and_then(|score| scored.find_best(score, solver, &mut effort));
        budget.spend(allowance - effort.allowance());
        after = before;
        scored
    };
    let scored = (0..end.moves().len()).rev().map(score_move);
    scored.take_while(|_| !stop.is_raised())
}

/// Scores a game from its first move on. There is no limit, so the board must be solvable.
pub fn score_forwards<'a>(
    end: &'a Board,
    solver: &'a Solver,
    stop: &'a Stop,
) -> impl Iterator<Item = ScoredMove> + 'a {
    let mut effort = Effort::unlimited(stop);
    let mut before = solver.score(&end.rewound(0), &mut effort).ok();
    let score_move = move |index| {
        let after = solver.score(&end.rewound(index + 1), &mut effort).ok();
        let mut scored = ScoredMove::new(end, index, after);
        scored.best = before.and_then(|score| scored.find_best(score, solver, &mut effort));
        before = after;
        scored
    };
    let scored = (0..end.moves().len()).map(score_move);
    scored.take_while(|_| !stop.is_raised())
}
