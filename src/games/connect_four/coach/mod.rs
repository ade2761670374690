//! The engine's findings, as hints, column outlooks, replies and judgements.

mod comment;
mod hint;
mod line;
mod reasons;
mod review;
mod takeaway;
#[cfg(test)]
mod tests;
pub mod wording;

use std::sync::{Arc, OnceLock};

pub use self::hint::hint;
use super::engine::analysis::{self, Outlooks};
use super::engine::move_eval::MoveEval;
use super::engine::opponent;
use super::engine::scored_move::{REVIEW_NODES, SKIM_NODES, ScoredMove};
use super::engine::suggestion::{self, Suggestion};
use super::engine::{Options, Solver, is_solvable, scored_move, turning_point};
use super::marks::Marks;
use super::position;
use super::position::{Board, Column, Size};
use super::settings::Opponent;
use super::variant::Variant;
use crate::model::explanation::Tone;
use crate::model::judgement::Judgement;
use crate::model::line::TimedLine;
use crate::model::rating::FIRST_RATING;
use crate::model::seating::{Computer, Seating};
use crate::play::{Coach, HelpWorth, Judged, Reply, ReviewOrder, Show, Takeaway};
use crate::support::random::Random;
use crate::support::stop::Stop;

pub struct ConnectFourCoach {
    size: Size,
    seating: Seating,
    opponent: Opponent,
    /// The solver keeps its table for the whole game, since each answer helps with the next.
    solver: OnceLock<Solver>,
}

impl ConnectFourCoach {
    pub fn new(variant: &Variant, seating: Seating) -> Self {
        Self {
            size: variant.size,
            seating,
            opponent: variant.opponent,
            solver: OnceLock::new(),
        }
    }

    fn solver(&self) -> &Solver {
        let new = || Solver::new(self.size, Options::default());
        self.solver.get_or_init(new)
    }
}

impl Coach for ConnectFourCoach {
    type Position = Board;
    type Marks = Marks;
    type Overlay = Outlooks;

    fn worth_of_help(&self, board: &Board, about: Option<&Column>) -> HelpWorth {
        match about {
            Some(&column) if board.with(column).is_err() => HelpWorth::Nothing,
            _ => HelpWorth::Something,
        }
    }

    fn advise(&self, board: Board, _: Option<Column>, stop: &Stop, show: Show<Marks>) {
        let Some(best) = suggestion::best_move(&board, self.solver(), stop) else {
            return;
        };
        show(Arc::new(hint(
            &Suggestion::bare(best.clone()),
            self.seating,
        )));
        let suggestion = Suggestion::about(best, self.solver(), stop);
        show(Arc::new(hint(&suggestion, self.seating)));
    }

    fn explain(&self, board: Board, column: Column, stop: &Stop, show: Show<Marks>) {
        if let Err(bad) = board.with(column) {
            return show(Arc::new(Tone::Warning.says(position::explain(bad))));
        }
        let eval = MoveEval::of_column(&board, column, self.solver(), stop);
        show(Arc::new(review::comment_on(&eval, self.seating)));
    }

    fn overlay(&self, board: Board, stop: &Stop, show: &mut dyn FnMut(Outlooks)) {
        analysis::analyse(&board, self.solver(), stop, show);
    }

    fn reply(&self, board: Board, computer: Computer, stop: &Stop) -> Option<Reply<Column, Marks>> {
        let level = self
            .opponent
            .level(computer.rating.unwrap_or(FIRST_RATING))?;
        let mut random = Random::nth(computer.seed.0, board.moves().len() as u64);
        opponent::choose(level, &board, self.solver(), &mut random, stop).map(Reply::Move)
    }

    fn judge(
        &self,
        TimedLine { line, .. }: &TimedLine<Board>,
        order: ReviewOrder,
        stop: &Stop,
        report: &mut dyn FnMut(Judged<Marks>),
    ) {
        let end = line.end();
        let solver = self.solver();
        let backwards = |nodes| scored_move::score_backwards(&end, nodes, solver, stop);
        let mut report = |scored: ScoredMove| {
            let eval = MoveEval::of_played(&scored, &end, solver, stop);
            report(if scored.board.moves().len() < line.given {
                Judgement {
                    goal: None,
                    ..review::judgement(&eval, Seating::EMPTY)
                }
            } else {
                review::judgement(&eval, self.seating)
            });
        };
        match order {
            ReviewOrder::Any if is_solvable(self.size) => backwards(REVIEW_NODES).for_each(report),
            // Every move has a verdict at once, and the hard ones are then worked on.
            ReviewOrder::Any => {
                let mut is_solved = Vec::new();
                for scored in backwards(SKIM_NODES) {
                    is_solved.push(scored.is_blunder().is_some());
                    report(scored);
                }
                let is_new = |(scored, was_solved): &(ScoredMove, bool)| {
                    !was_solved && scored.is_blunder().is_some()
                };
                backwards(REVIEW_NODES)
                    .zip(is_solved)
                    .filter(is_new)
                    .for_each(|it| report(it.0));
            }
            ReviewOrder::FirstToLast if is_solvable(self.size) => {
                scored_move::score_forwards(&end, solver, stop).for_each(report);
            }
            // Only working back from the end shows how much of the game can be solved.
            ReviewOrder::FirstToLast => {
                let all: Vec<_> = backwards(REVIEW_NODES).collect();
                all.into_iter().rev().for_each(report);
            }
        }
    }

    fn takeaway(&self, game: &TimedLine<Board>, stop: &Stop) -> Option<Takeaway<Marks>> {
        let end = game.line.end();
        let turning_point =
            turning_point::find(&end, game.line.given, self.seating, self.solver(), stop)?;
        Some(Takeaway {
            index: turning_point.index(),
            explanation: Arc::new(takeaway::comment(&turning_point, self.seating)),
        })
    }
}
