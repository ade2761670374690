//! Goes through a game, and has each guess that counts judged.

use super::super::position::Scoresheet;
use super::judge::{Judge, REVIEW_WORK};
use super::remark::Remark;
use crate::model::line::Line;
use crate::support::stop::Stop;

/// A remark, and the move of the record that it is about.
pub struct Reviewed {
    pub index: usize,
    pub remark: Remark,
}

/// The remarks are worked out as they are taken, and end once stopped.
pub fn review(line: &Line<Scoresheet>, stop: &Stop) -> impl Iterator<Item = Reviewed> {
    let mut move_indices = Vec::new();
    let game = line.walk(|step| {
        if step.before.guess_counted(*step.made).is_some() {
            move_indices.push(step.index);
        }
    });
    let mut judge = Judge::new(game.settings, REVIEW_WORK, stop);
    let rows = move_indices.into_iter().enumerate();
    let reviewed = rows.map(move |(row, index)| {
        let turns = game.turns();
        let remark = judge.judge(&turns[..row], turns[row]);
        Reviewed { index, remark }
    });
    reviewed.take_while(|_| !stop.is_raised())
}
