//! A move beside the best one, as a review judges it and as `explain` tells it.

use std::sync::Arc;

use super::super::engine::Prospect;
use super::super::engine::appraisal::{Appraisal, Comparison};
use super::super::engine::tactic::Motif;
use super::super::engine::threats;
use super::super::marks::{Marks, Sign};
use super::note::Note;
use super::{reasons, words};
use crate::model::judgement::{Judgement, Verdict};
use crate::model::message::{Message, msg};
use crate::model::position::Seat;
use crate::model::seating::Seating;
use crate::play::Judged;

pub fn judgement(comparison: &Comparison, seating: Seating) -> Judged<Marks> {
    let index = comparison.played.board.moves().len();
    let note = Arc::new(remark(comparison, seating));
    Judgement {
        lead: lead(&comparison.played),
        goal: goal(comparison, seating),
        ..Judgement::new(index, comparison.verdict(), note)
    }
}

pub fn remark(comparison: &Comparison, seating: Seating) -> Note {
    let played = &comparison.played;
    let verdict = comparison.verdict();
    let is_error = verdict.is_error() || played.slip().is_some();
    let mut note = Note::new(seating);
    note.offer_line(played);

    // The reply may want the better move's slot, whose ghost is to be the mover's.
    if let Some(best) = &comparison.best {
        note.ghost(best.board.landing(best.column), best.board.to_move());
    }

    let headline = headline(&mut note, played, verdict, is_error);
    note.say(headline);
    if !is_error {
        let decider = reasons::decider(&mut note, played);
        let merit = reasons::merit(&mut note, &played.board, played.column);
        note.say(merit);
        match decider {
            Some(decider) if verdict == Verdict::Best => note.say(decider),
            Some(decider) => note.marks.asides.insert(0, decider),
            None => {}
        }
    } else if let Some(harm) = reasons::harm(&mut note, played) {
        note.say(harm);
    }
    if let Some(best) = comparison
        .best
        .as_ref()
        .filter(|_| verdict != Verdict::Best)
        && let Some(better) = better(&mut note, played, best, is_error)
    {
        note.say(better);
    }
    note
}

fn headline(note: &mut Note, played: &Appraisal, verdict: Verdict, is_error: bool) -> Message {
    let sign = match verdict {
        Verdict::Best => Sign::Best,
        _ if is_error => Sign::Error,
        _ => Sign::Move,
    };
    let column = note.column(&played.board, played.column, sign);
    let whose = words::whose_opening(played.board.to_move(), note.seating);
    let result = match played.prospect() {
        None => msg!("c4-unsolved"),
        Some(prospect) if is_error => words::worse_result(prospect),
        Some(prospect @ Prospect::Loss(2..)) if verdict == Verdict::Best => {
            msg!("c4-holds-out", count = words::distance(prospect))
        }
        Some(prospect) => words::result(prospect),
    };
    msg!("c4-played", whose = whose, column = column, result = result)
}

/// The best move, and after an error what it does.
fn better(
    note: &mut Note,
    played: &Appraisal,
    best: &Appraisal,
    is_error: bool,
) -> Option<Message> {
    let result = match best.prospect()? {
        lost @ Prospect::Loss(_) => msg!("c4-lasts", count = words::distance(lost)),
        prospect => words::result(prospect),
    };
    let column = note.column(&best.board, best.column, Sign::Best);
    let tactic = best.tactic();
    let fours = |of: &Appraisal| threats::open_fours(&of.board, of.column).len();
    let id = match tactic.motif {
        Motif::Block if is_error => {
            return Some(msg!("c4-better-block", column = column, result = result));
        }
        Motif::Fork if is_error => "c4-better-fork",
        Motif::Stack if is_error => "c4-better-stack",
        Motif::Force | Motif::Threat if is_error => "c4-better-threat",
        // The sentence on a deciding threat leaves no room for this.
        Motif::Quiet
            if is_error && fours(best) > fours(played) && played.deciding_threat().is_none() =>
        {
            return Some(msg!(
                "c4-better-fours",
                column = column,
                result = result,
                more = fours(best),
                fewer = fours(played)
            ));
        }
        _ => return Some(msg!("c4-better", column = column, result = result)),
    };
    let threats = note.threats(&tactic.threats);
    Some(msg!(
        id,
        column = column,
        result = result,
        threats = threats
    ))
}

/// What a person who plays on from before an error should aim for.
fn goal(comparison: &Comparison, seating: Seating) -> Option<Message> {
    let mover = comparison.played.board.to_move();
    if !comparison.verdict().is_error() || seating.is_computer(mover) {
        return None;
    }
    let id = match comparison.best.as_ref()?.prospect()? {
        Prospect::Win(1) => "c4-goal-four",
        Prospect::Win(_) => "c4-goal-win",
        Prospect::Draw => "c4-goal-draw",
        Prospect::Loss(_) => "c4-goal-survive",
    };
    Some(msg!(id, whose = words::whose_opening(mover, seating)))
}

/// Any win stands clear of the axis, and a near one reaches the top.
fn lead(played: &Appraisal) -> Option<f32> {
    let score = played.score?;
    let sign = match played.board.to_move() {
        Seat::First => score.sign(),
        Seat::Second => -score.sign(),
    };
    let turns = score.turns(&played.board).max(1);
    Some(sign as f32 * (0.2 + 0.8 / (turns as f32).sqrt()))
}
