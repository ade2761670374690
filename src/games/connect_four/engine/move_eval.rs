//! How a move compares with the best, and why.

use super::effort::Effort;
use super::reason::Reason;
use super::score::Prospect;
use super::scored_move::ScoredMove;
use super::solved_move::SolvedMove;
use super::solver::Solver;
use crate::games::connect_four::position::{Board, Column};
use crate::model::judgement::Verdict;
use crate::support::stop::Stop;

/// The nodes that a review spends on the reason for a move that was no error.
const NODES_FOR_PRAISE: u64 = 100_000;
/// It is a mistake to miss or allow a win in two, if the other way takes this many turns or more.
pub const SLOW_TURNS: i32 = 4;

/// A move beside the best that its player could have made.
pub struct MoveEval {
    pub played: SolvedMove,
    /// A top-scoring move, which is the one played if that is one. It is `None` past the solver's
    /// limit.
    pub best: Option<SolvedMove>,
    /// Why the move played is right, or after an error why the best is. It is `None` past the solver's
    /// limit, and where the error speaks for itself.
    pub reason: Option<Reason>,
    /// The mover lost the game, and never again had a draw or a win.
    pub was_last_chance: bool,
}

impl MoveEval {
    /// A move whose own search met the limit still has a score, if it turns out to be the best.
    fn new(mut played: SolvedMove, mut best: Option<SolvedMove>) -> Self {
        match &mut best {
            Some(best) if best.score == played.score => best.column = played.column,
            Some(best) if best.column == played.column => played.score = best.score,
            _ => {}
        }
        Self {
            played,
            best,
            reason: None,
            was_last_chance: false,
        }
    }

    /// Evaluates a legal column that the player asks about.
    pub fn of_column(board: &Board, column: Column, solver: &Solver, stop: &Stop) -> Self {
        let effort = &mut Effort::for_a_reply(board.size(), stop);
        let mut played = SolvedMove::scored(board, column, solver, effort);
        played.play_out(solver, effort);
        let effort = &mut Effort::for_a_reply(board.size(), stop);
        let mut eval = Self::new(played, SolvedMove::best(board, solver, effort));
        eval.find_reason(solver, &mut Effort::for_a_reply(board.size(), stop));
        eval
    }

    fn find_reason(&mut self, solver: &Solver, effort: &mut Effort) {
        let right = match self.verdict() {
            Verdict::Best | Verdict::Good => Some(&self.played),
            _ if self.played.slip().is_some() || self.played.loses_soon() => None,
            _ => self.best.as_ref(),
        };
        self.reason = right.and_then(|right| Reason::of(right, solver, effort));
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
    pub fn of_played(scored: &ScoredMove, end: &Board, solver: &Solver, stop: &Stop) -> Self {
        let mut eval = Self::of_scores(scored);
        if !eval.verdict().is_error() {
            eval.find_reason(solver, &mut Effort::up_to(NODES_FOR_PRAISE, stop));
            return eval;
        }
        let effort = &mut Effort::for_a_reply(scored.board.size(), stop);
        eval.played.play_out(solver, effort);
        eval.find_reason(solver, effort);
        let mut own_turns = (scored.board.moves().len() + 2..end.moves().len()).step_by(2);
        eval.was_last_chance = eval.verdict() == Verdict::Blunder
            && matches!(eval.played.prospect(), Some(Prospect::Loss(_)))
            && end.winner() == Some(scored.board.to_move().other())
            && own_turns.all(|discs| solver.outcome(&end.rewound(discs), effort) == Ok(-1));
        eval
    }

    /// Whether the move passes over a win in two, or walks into one, where the other way is slow.
    fn overlooks_a_win_in_two(&self) -> bool {
        let best = self.best.as_ref().and_then(SolvedMove::prospect);
        matches!(
            self.played.prospect().zip(best),
            Some(
                (Prospect::Win(SLOW_TURNS..), Prospect::Win(2))
                    | (Prospect::Loss(2), Prospect::Loss(SLOW_TURNS..))
            )
        )
    }

    pub fn verdict(&self) -> Verdict {
        let best = self.best.as_ref().and_then(|best| best.score);
        match self.played.score.zip(best) {
            None => Verdict::Unknown,
            Some((played, best)) if played == best => Verdict::Best,
            Some((played, best)) if played.sign() < best.sign() => Verdict::Blunder,
            Some(_) if self.played.slip().is_some() || self.overlooks_a_win_in_two() => {
                Verdict::Mistake
            }
            Some(_) => Verdict::Good,
        }
    }
}
