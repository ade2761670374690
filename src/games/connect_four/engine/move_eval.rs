//! What the solver finds about one move, and how that move compares with the best.

use super::super::position::{Board, Column};
use super::best_play::{BestPlay, most_central_best};
use super::effort::Effort;
use super::score::{Prospect, Score};
use super::scored_move::ScoredMove;
use super::solver::Solver;
use super::tactic::{Slip, Tactic};
use super::threats::{self, Threat};
use crate::model::judgement::Verdict;
use crate::support::stop::Stop;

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
        let opponents_score = child.and_then(|child| solver.score(&child, effort));
        Self::new(board, column, opponents_score.map(|score| -score))
    }

    /// A top-scoring move of the position.
    pub(super) fn best(board: &Board, solver: &Solver, effort: &mut Effort) -> Option<Self> {
        let score = solver.score(board, effort)?;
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

/// A move beside the best that its player could have made.
pub struct MoveEval {
    pub played: SolvedMove,
    /// A top-scoring move, which is the one played if that is one. It is `None` past the solver's
    /// limit.
    pub best: Option<SolvedMove>,
}

impl MoveEval {
    /// A move whose own search met the limit still has a score, if it turns out to be the best.
    fn new(mut played: SolvedMove, mut best: Option<SolvedMove>) -> Self {
        match &mut best {
            Some(best) if best.score == played.score => best.column = played.column,
            Some(best) if best.column == played.column => played.score = best.score,
            _ => {}
        }
        Self { played, best }
    }

    /// Evaluates a legal column that the player asks about.
    pub fn of_column(board: &Board, column: Column, solver: &Solver, stop: &Stop) -> Self {
        let effort = &mut Effort::for_a_reply(board.size(), stop);
        let mut played = SolvedMove::scored(board, column, solver, effort);
        played.play_out(solver, effort);
        let effort = &mut Effort::for_a_reply(board.size(), stop);
        Self::new(played, SolvedMove::best(board, solver, effort))
    }

    /// Evaluates a move with no line, which is enough for a verdict.
    pub fn of_scores(scored: &ScoredMove) -> Self {
        let board = &scored.board;
        let played = SolvedMove::new(board, scored.column, scored.played);
        let best = scored
            .best
            .map(|best| SolvedMove::new(board, best.column, Some(best.score)));
        Self::new(played, best)
    }

    /// Evaluates a move of a review. Only an error is played out, since a line may take a second.
    pub fn of_played(scored: &ScoredMove, solver: &Solver, stop: &Stop) -> Self {
        let mut eval = Self::of_scores(scored);
        if eval.verdict().is_error() {
            let effort = &mut Effort::for_a_reply(scored.board.size(), stop);
            eval.played.play_out(solver, effort);
        }
        eval
    }

    pub fn verdict(&self) -> Verdict {
        let best = self.best.as_ref().and_then(|best| best.score);
        match self.played.score.zip(best) {
            None => Verdict::Unknown,
            Some((played, best)) if played == best => Verdict::Best,
            Some((played, best)) if played.sign() < best.sign() => Verdict::Blunder,
            Some(_) if self.played.slip().is_some() => Verdict::Mistake,
            Some(_) => Verdict::Good,
        }
    }
}
