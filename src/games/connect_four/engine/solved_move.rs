//! What the solver finds about one move.

use super::best_play::{BestPlay, most_central_best};
use super::effort::Effort;
use super::score::{Prospect, Score};
use super::solver::Solver;
use super::tactic::{Slip, Tactic};
use super::threats::{self, Threat};
use crate::games::connect_four::position::{Board, Column};

/// The most turns of a win that count as a tactic, which a person can work out.
pub const NEAR_TURNS: i32 = 4;

/// A legal move. A finding is `None` until it is asked for, and past the solver's limit.
#[derive(Clone, Debug)]
pub struct SolvedMove {
    /// The position before it.
    pub board: Board,
    pub column: Column,
    /// The score that the move gives the mover.
    pub score: Option<Score>,
    /// A top-scoring answer.
    pub reply: Option<Column>,
    pub play: Option<BestPlay>,
}

impl SolvedMove {
    pub(super) fn new(board: &Board, column: Column, score: Option<Score>) -> Self {
        Self {
            board: board.clone(),
            column,
            score,
            reply: None,
            play: None,
        }
    }

    pub(super) fn scored(
        board: &Board,
        column: Column,
        solver: &Solver,
        effort: &mut Effort,
    ) -> Self {
        let child = board.with(column).ok();
        let opponents_score = child.and_then(|child| solver.score(&child, effort).ok());
        Self::new(board, column, opponents_score.map(|score| -score))
    }

    /// A top-scoring move of the position.
    pub(super) fn best(board: &Board, solver: &Solver, effort: &mut Effort) -> Option<Self> {
        let score = solver.score(board, effort).ok()?;
        let column = most_central_best(board, score, solver, effort)?;
        Some(Self::new(board, column, Some(score)))
    }

    pub(super) fn find_reply(&mut self, solver: &Solver, effort: &mut Effort) {
        if let Some(score) = self.score
            && let Some(child) = self.child().filter(|child| !child.is_over())
        {
            self.reply = most_central_best(&child, -score, solver, effort);
        }
    }

    /// Finds the reply too.
    pub(super) fn play_out(&mut self, solver: &Solver, effort: &mut Effort) {
        let play_for = |score| BestPlay::after(&self.board, self.column, score, solver, effort);
        self.play = self.score.and_then(play_for);
        self.reply = self
            .play
            .as_ref()
            .and_then(|play| play.columns.get(1).copied());
    }

    /// The position after it.
    pub fn child(&self) -> Option<Board> {
        self.board.with(self.column).ok()
    }

    pub fn prospect(&self) -> Option<Prospect> {
        Some(Prospect::of(self.score?, &self.board))
    }

    /// Whether the other side then wins soon enough for a person to see it coming.
    pub fn loses_soon(&self) -> bool {
        matches!(self.prospect(), Some(Prospect::Loss(..=NEAR_TURNS)))
    }

    pub fn tactic(&self) -> Tactic {
        Tactic::of(&self.board, self.column)
    }

    pub fn slip(&self) -> Option<Slip> {
        Slip::of(&self.board, self.column)
    }

    /// The threat that decides best play, if it is on the board once the move is made.
    pub fn deciding_threat(&self) -> Option<Threat> {
        let child = self.child()?;
        let mut deciding = self.play.as_ref()?.deciding.iter();
        deciding.find_map(|threat| threats::at(&child, threat.owner, threat.slot))
    }
}
