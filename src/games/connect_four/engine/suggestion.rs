//! Suggestion: the column to play, and what the other columns lead to.

use super::best_play::urgent_column;
use super::effort::Effort;
use super::lookahead;
use super::reason::{self, Reason};
use super::score::{Prospect, Score};
use super::solved_move::SolvedMove;
use super::solver::Solver;
use crate::games::connect_four::position::{Board, Column};
use crate::support::stop::Stop;

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub best: SolvedMove,
    /// The columns whose outcome is worse, each with its reply, from the left.
    pub others: Vec<SolvedMove>,
    /// The other columns that keep a win or a draw, though a win may be slower.
    pub as_good: Vec<Column>,
    /// Why the best move is right, once that is known.
    pub reason: Option<Reason>,
}

impl Suggestion {
    /// A suggestion of which only the best move is known yet.
    pub fn bare(best: SolvedMove) -> Self {
        Self {
            reason: reason::is_tactic(&best).then_some(Reason::Tactic),
            best,
            others: Vec::new(),
            as_good: Vec::new(),
        }
    }

    /// Plays the best move out, and sorts the other columns by their outcome.
    pub fn about(mut best: SolvedMove, solver: &Solver, stop: &Stop) -> Self {
        let effort = &mut Effort::for_a_study(best.board.size(), stop);
        best.play_out(solver, effort);
        let compared = best
            .play
            .as_ref()
            .and_then(|_| Self::compared(&best, solver, effort));
        let is_lost = matches!(best.prospect(), Some(Prospect::Loss(_)));
        let is_solved = compared.is_some() || (is_lost && best.play.is_some());
        let mut suggestion = compared.unwrap_or_else(|| Self::bare(best));
        if is_solved {
            suggestion.reason = Reason::of(&suggestion.best, solver, effort);
        }
        suggestion
    }

    /// Sorts the other columns by their outcome. It gives `None` in a lost game, where no outcome is
    /// worse, and past the solver's limit.
    fn compared(best: &SolvedMove, solver: &Solver, effort: &mut Effort) -> Option<Self> {
        let least_with_the_outcome =
            Score(best.score.filter(|&score| score >= Score::DRAW)?.sign());
        let board = &best.board;
        let mut suggestion = Self::bare(best.clone());
        for column in board.open_columns() {
            if column == best.column {
                continue;
            }
            if solver
                .keeps(&board.with(column).ok()?, least_with_the_outcome, effort)
                .ok()?
            {
                suggestion.as_good.push(column);
            } else {
                let mut other = SolvedMove::scored(board, column, solver, effort);
                other.find_reply(solver, effort);
                // A worse column never ends the game, so only the limit leaves it without a reply.
                other.reply?;
                suggestion.others.push(other);
            }
        }
        Some(suggestion)
    }
}

/// A top-scoring move. Past the solver's limit it is the one that looks best, and has no score.
pub fn best_move(board: &Board, solver: &Solver, stop: &Stop) -> Option<SolvedMove> {
    let effort = &mut Effort::for_a_reply(board.size(), stop);
    SolvedMove::best(board, solver, effort).or_else(|| {
        let column = urgent_column(board).or_else(|| best_looking(board, stop))?;
        Some(SolvedMove::new(board, column, None))
    })
}

fn best_looking(board: &Board, stop: &Stop) -> Option<Column> {
    let rated = lookahead::rate_deeply(board, stop);
    // Among equals `min_by_key` takes the first, which is the most central.
    Some(rated.iter().min_by_key(|rated| -rated.rating)?.column)
}
