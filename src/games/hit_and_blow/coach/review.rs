//! Goes through a game, and has each guess that counts judged.

use std::sync::Arc;

use super::super::marks::Marks;
use super::super::moves::Move;
use super::super::position::{Awaited, Scoresheet};
use super::judge::{Judge, REVIEW_WORK};
use crate::model::judgement::Judgement;
use crate::model::line::Line;
use crate::play::Judged;
use crate::support::stop::Stop;

pub fn review(line: &Line<Scoresheet>, stop: &Stop, report: &mut dyn FnMut(Judged<Marks>)) {
    // For each turn, the move that completes it: a guess, or in reverse its first clue.
    let mut move_indices = Vec::new();
    let game = line.walk(|step| {
        let completes_turn = match *step.made {
            Move::Guess(_) => step.before.awaited() == Awaited::Guess,
            Move::Clue { row, .. } => row == move_indices.len(),
            Move::Secret(_) => false,
        };
        if completes_turn {
            move_indices.push(step.index);
        }
    });
    let turns = game.turns();
    let mut judge = Judge::new(game.space, REVIEW_WORK, stop);
    for (row, &move_index) in move_indices.iter().enumerate() {
        let remark = judge.judge(&turns[..row], turns[row]);
        if stop.is_raised() {
            break;
        }
        report(Judgement {
            number: row as u32 + 1,
            ..Judgement::new(move_index, remark.verdict(), Arc::new(remark))
        });
    }
}
