//! The guess that a review opens on.

use std::cmp::Ordering;
use std::sync::Arc;

use super::super::marks::Marks;
use super::super::position::Scoresheet;
use super::appraisal::Appraisal;
use super::review::{Reviewed, review};
use crate::model::line::Line;
use crate::model::seating::Seating;
use crate::play::Takeaway;
use crate::support::stop::Stop;

pub fn takeaway(line: &Line<Scoresheet>, seating: Seating, stop: &Stop) -> Option<Takeaway<Marks>> {
    if line.start.is_reverse() {
        return None;
    }
    let faulted = review(line, seating, stop).filter(|it| it.remark.verdict().is_error());
    let appraised = faulted.filter_map(|it| Some((it.remark.appraisal()?.clone(), it)));
    let (_, Reviewed { index, remark }) = appraised.max_by(|a, b| by_weight(&a.0, &b.0))?;
    Some(Takeaway {
        index: Some(index),
        explanation: Arc::new(remark),
    })
}

/// A fault that the player could have seen outweighs one that cost more.
fn by_weight(one: &Appraisal, other: &Appraisal) -> Ordering {
    let plainness = |it: &Appraisal| {
        [
            it.gives_up_the_game(),
            it.tells_nothing,
            it.misfit.is_some(),
        ]
    };
    let chance_lost = |it: &Appraisal| 1.0 - it.share_of_chance();
    let guesses_lost = |it: &Appraisal| it.loss.map_or(0.0, |loss| loss.expected_guesses);
    let by_plainness = plainness(one).cmp(&plainness(other));
    by_plainness
        .then(chance_lost(one).total_cmp(&chance_lost(other)))
        .then(guesses_lost(one).total_cmp(&guesses_lost(other)))
}
