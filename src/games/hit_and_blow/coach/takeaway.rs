//! The guess that a review opens on.

use std::cmp::Ordering;
use std::sync::Arc;

use super::super::marks::Marks;
use super::super::position::Scoresheet;
use super::move_eval::MoveEval;
use super::review::{Reviewed, review};
use crate::model::line::Line;
use crate::model::seating::Seating;
use crate::play::Takeaway;
use crate::support::stop::Stop;

pub fn takeaway(line: &Line<Scoresheet>, seating: Seating, stop: &Stop) -> Option<Takeaway<Marks>> {
    if line.start.is_reverse() {
        return None;
    }
    let faulted = review(line, seating, stop).filter(|it| it.comment.verdict().is_error());
    let appraised = faulted.filter_map(|it| Some((it.comment.eval()?.clone(), it)));
    let (_, Reviewed { index, comment }) = appraised.max_by(|a, b| by_weight(&a.0, &b.0))?;
    Some(Takeaway {
        index: Some(index),
        explanation: Arc::new(comment),
    })
}

/// A fault that the player could have seen outweighs one that cost more.
fn by_weight(one: &MoveEval, other: &MoveEval) -> Ordering {
    let plainness = |it: &MoveEval| {
        [
            it.gives_up_the_game(),
            it.tells_nothing,
            it.misfit.is_some(),
        ]
    };
    let chance_lost = |it: &MoveEval| 1.0 - it.share_of_chance();
    let guesses_lost = |it: &MoveEval| it.loss.map_or(0.0, |loss| loss.expected_guesses);
    let by_plainness = plainness(one).cmp(&plainness(other));
    by_plainness
        .then(chance_lost(one).total_cmp(&chance_lost(other)))
        .then(guesses_lost(one).total_cmp(&guesses_lost(other)))
}
