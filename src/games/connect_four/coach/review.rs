//! A move beside the best one, as a review judges it and as `explain` tells it.

use std::sync::Arc;

use super::comment::MoveComment;
use super::{line, reasons, wording};
use crate::games::connect_four::engine::Prospect;
use crate::games::connect_four::engine::move_eval::MoveEval;
use crate::games::connect_four::engine::reason::Reason;
use crate::games::connect_four::engine::solved_move::NEAR_TURNS;
use crate::games::connect_four::engine::solved_move::SolvedMove;
use crate::games::connect_four::engine::tactic::Motif;
use crate::games::connect_four::marks::{Marks, Sign};
use crate::model::judgement::{Judgement, Verdict};
use crate::model::message::{Message, msg};
use crate::model::position::Seat;
use crate::model::seating::Seating;
use crate::play::Judged;

pub fn judgement(eval: &MoveEval, seating: Seating) -> Judged<Marks> {
    let index = eval.played.board.moves().len();
    let comment = Arc::new(comment_on(eval, seating));
    Judgement {
        verdict_on_screen: weigh_error(eval),
        lead: lead(&eval.played),
        goal: goal(eval, seating),
        weight: (eval.verdict() == Verdict::Blunder).then_some(index as f64),
        ..Judgement::new(index, eval.verdict(), comment)
    }
}

/// An error is a blunder if a person could have seen its cost, and a mistake if only the solver can.
fn weigh_error(eval: &MoveEval) -> Option<Verdict> {
    let verdict = eval.verdict();
    let best = eval.best.as_ref().and_then(SolvedMove::prospect);
    let is_near = eval.played.loses_soon() || matches!(best, Some(Prospect::Win(..=NEAR_TURNS)));
    let is_plain = eval.played.slip().is_some() || (verdict == Verdict::Blunder && is_near);
    verdict.is_error().then_some(if is_plain {
        Verdict::Blunder
    } else {
        Verdict::Mistake
    })
}

pub fn comment_on(eval: &MoveEval, seating: Seating) -> MoveComment {
    let played = &eval.played;
    let verdict = eval.verdict();
    let is_error = verdict.is_error() || played.slip().is_some();
    let mut comment = MoveComment::new(seating);
    line::offer(&mut comment, played);

    // The reply may want the better move's slot, whose ghost is to be the mover's.
    if let Some(best) = &eval.best {
        comment.ghost(best.board.landing(best.column), best.board.to_move());
    }

    let headline = headline(&mut comment, played, verdict, is_error);
    comment.say(headline);
    let best = if verdict != Verdict::Best {
        eval.best.as_ref()
    } else {
        None
    };
    if !is_error {
        let why = eval
            .reason
            .as_ref()
            .and_then(|reason| reasons::why(&mut comment, played, reason));
        comment.say_all(why);
        let quicker = best.and_then(|best| better(&mut comment, eval, best, false));
        comment.marks.asides.splice(..0, quicker);
        return comment;
    }
    let harm = reasons::harm(&mut comment, played);
    let is_explained = harm.is_some();
    comment.say_all(harm);
    if let Some(best) = best {
        let sentence = better(&mut comment, eval, best, true);
        comment.say_all(sentence);
        // A tactic has been named with the better column.
        let reason = eval
            .reason
            .as_ref()
            .filter(|reason| !is_explained && !matches!(reason, Reason::Tactic));
        match reason.and_then(|reason| Some((reason, reasons::why(&mut comment, best, reason)?))) {
            Some((Reason::Defence(_), why)) => comment.aside(why),
            Some((_, why)) => comment.say(why),
            None => {}
        }
    }
    comment
}

fn headline(
    comment: &mut MoveComment,
    played: &SolvedMove,
    verdict: Verdict,
    is_error: bool,
) -> Message {
    let sign = match verdict {
        Verdict::Best => Sign::Best,
        _ if is_error => Sign::Error,
        _ => Sign::Move,
    };
    let column = comment.column(&played.board, played.column, sign);
    let whose = wording::whose_opening(played.board.to_move(), comment.seating);
    let result = match played.prospect() {
        None => msg!("c4-unsolved"),
        Some(prospect) if is_error => wording::worse_result(prospect),
        Some(prospect @ Prospect::Loss(2..)) if verdict == Verdict::Best => {
            msg!("c4-holds-out", count = wording::distance(prospect))
        }
        Some(prospect) => wording::result(prospect),
    };
    msg!("c4-played", whose = whose, column = column, result = result)
}

/// The best move, and after an error what it does.
fn better(
    comment: &mut MoveComment,
    eval: &MoveEval,
    best: &SolvedMove,
    is_error: bool,
) -> Option<Message> {
    let result = match best.prospect()? {
        lost @ Prospect::Loss(_) => msg!("c4-lasts", count = wording::distance(lost)),
        prospect => wording::result(prospect),
    };
    let column = comment.column(&best.board, best.column, Sign::Best);
    let tactic = best.tactic();
    if eval.was_last_chance {
        let could_win = usize::from(best.score?.sign() > 0);
        return Some(msg!("c4-last-chance", column = column, wins = could_win));
    }
    let id = match tactic.motif {
        Motif::Block if is_error => {
            return Some(msg!("c4-better-block", column = column, result = result));
        }
        Motif::Fork if is_error => "c4-better-fork",
        Motif::Stack if is_error => "c4-better-stack",
        Motif::Force | Motif::Threat if is_error => "c4-better-threat",
        _ => return Some(msg!("c4-better", column = column, result = result)),
    };
    let threats = comment.threats(&tactic.threats);
    Some(msg!(
        id,
        column = column,
        result = result,
        threats = threats
    ))
}

/// What a person who plays on from before an error should aim for.
fn goal(eval: &MoveEval, seating: Seating) -> Option<Message> {
    let mover = eval.played.board.to_move();
    if !eval.verdict().is_error() || seating.is_opponent(mover) {
        return None;
    }
    let id = match eval.best.as_ref()?.prospect()? {
        Prospect::Win(1) => "c4-goal-four",
        Prospect::Win(_) => "c4-goal-win",
        Prospect::Draw => "c4-goal-draw",
        Prospect::Loss(_) => "c4-goal-survive",
    };
    Some(msg!(id, whose = wording::whose_opening(mover, seating)))
}

/// Says who leads after a move, for the graph. Any win stands clear of the axis, and a near one reaches
/// the top.
fn lead(played: &SolvedMove) -> Option<f32> {
    let score = played.score?;
    let sign = match played.board.to_move() {
        Seat::First => score.sign(),
        Seat::Second => -score.sign(),
    };
    let turns = score.turns(&played.board).max(1);
    Some(sign as f32 * (0.2 + 0.8 / (turns as f32).sqrt()))
}
