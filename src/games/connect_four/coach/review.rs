//! Puts the scores of each move into verdicts and sentences.

use std::sync::Arc;

use super::super::board::{Board, Column};
use super::super::engine::Solver;
use super::super::engine::advice::Prospect;
use super::super::engine::scored_move::{self, ScoredMove};
use super::super::marks::Marks;
use super::hint::phrase;
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::judgement::{Judgement, Verdict};
use crate::model::message::{Message, msg};
use crate::model::position::Seat;
use crate::model::seating::Seating;
use crate::play::Judged;
use crate::support::stop::Stop;

struct Remark {
    column: Column,
    finding: Finding,
}

enum Finding {
    Best(Prospect),
    Worse {
        played: Prospect,
        better: Column,
        best: Prospect,
    },
    Unsolved,
}

impl Explanation<Marks> for Remark {
    fn sentence(&self) -> Sentence {
        let column = self.column.number();
        Tone::Plain.says(match self.finding {
            Finding::Best(best) => msg!("c4-review-best", column = column, result = phrase(best)),
            Finding::Worse {
                played,
                better,
                best,
            } => msg!(
                "c4-review-worse",
                column = column,
                result = phrase(played),
                better = better.number(),
                best = phrase(best)
            ),
            Finding::Unsolved => msg!("c4-review-unknown", column = column),
        })
    }

    fn marks(&self) -> Marks {
        let better = match self.finding {
            Finding::Worse { better, .. } => Some(better),
            Finding::Best(_) | Finding::Unsolved => None,
        };
        Marks { better }
    }
}

pub fn judgement(scored: &ScoredMove) -> Judged<Marks> {
    let prospect = |score| Prospect::of(score, &scored.board);
    let (verdict, finding) = match scored.played.zip(scored.best) {
        None => (Verdict::Unknown, Finding::Unsolved),
        Some((played, best)) if played == best.score => {
            (Verdict::Best, Finding::Best(prospect(best.score)))
        }
        Some((played, best)) => {
            let verdict = if played.sign() == best.score.sign() {
                Verdict::Good
            } else {
                Verdict::Blunder
            };
            let finding = Finding::Worse {
                played: prospect(played),
                better: best.column,
                best: prospect(best.score),
            };
            (verdict, finding)
        }
    };
    let column = scored.column;
    let index = scored.board.moves().len();
    Judgement {
        lead: lead(scored),
        ..Judgement::new(index, verdict, Arc::new(Remark { column, finding }))
    }
}

/// Any win stands clear of the axis, and a near one reaches the top.
fn lead(scored: &ScoredMove) -> Option<f32> {
    let score = scored.played?;
    let sign = match scored.board.to_move() {
        Seat::First => score.sign(),
        Seat::Second => -score.sign(),
    };
    let turns = score.turns(&scored.board).max(1);
    Some(sign as f32 * (0.2 + 0.8 / (turns as f32).sqrt()))
}

/// The last move that changed the outcome is the one that decided the game.
pub fn takeaway(end: &Board, seating: Seating, solver: &Solver, stop: &Stop) -> Option<Message> {
    for scored in scored_move::score_backwards(end, solver, stop) {
        let played = scored.played?;
        let best = scored.best?;
        if played.sign() == best.score.sign() {
            continue;
        }
        let id = if played.sign() < 0 {
            "c4-takeaway-lost"
        } else {
            "c4-takeaway-slipped"
        };
        return Some(msg!(
            id,
            number = scored.board.moves().len() + 1,
            computer = usize::from(seating.is_computer(scored.board.to_move())),
            column = best.column.number(),
            sign = best.score.sign(),
        ));
    }
    Some(match end.winner() {
        Some(_) => msg!("c4-takeaway-forced"),
        None => msg!("c4-takeaway-level"),
    })
}
