//! Goes through a game with the judge, and finds where the player was stuck longest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::super::moves::Click;
use super::super::position::Minefield;
use super::comment::MoveComment;
use super::judge::{Allowance, Judge};
use crate::model::line::TimedLine;
use crate::support::stop::Stop;

const MOST_PAUSES: usize = 3;
const SHORTEST_PAUSE_MS: u64 = 5000;
/// A long pause is also this many times the player's median.
const TIMES_THE_USUAL: u64 = 3;

/// Reports each move that opened something, with its index.
pub fn review(
    game: &TimedLine<Minefield>,
    allowance: Allowance,
    stop: &Stop,
    mut report: impl FnMut(usize, MoveComment),
) {
    let pauses = long_pauses(game);
    let mut judge = Judge::new(&game.line.start, allowance, stop);
    game.line.walk(|step| {
        let pause_ms = pauses.get(&step.index).copied();
        if let Some(comment) = judge.judge(step.before, *step.made, pause_ms) {
            report(step.index, comment);
        }
    });
}

/// By the index of the move that ended each. A review passes over flags, so a pause before one
/// goes to the next move that opens something.
fn long_pauses(game: &TimedLine<Minefield>) -> BTreeMap<usize, u64> {
    let mut pauses = BTreeMap::new();
    let mut longest = 0;
    for (index, (made, &ms)) in game.line.moves.iter().zip(&game.pauses_ms).enumerate() {
        longest = longest.max(ms);
        if made.click != Click::Flag {
            pauses.insert(index, std::mem::take(&mut longest));
        }
    }
    // There was nothing to think about before the first click.
    pauses.pop_first();
    let median = pauses
        .values()
        .sorted()
        .nth(pauses.len().saturating_sub(1) / 2);
    let threshold = median.map_or(0, |usual| usual.saturating_mul(TIMES_THE_USUAL));
    pauses.retain(|_, &mut ms| ms >= threshold.max(SHORTEST_PAUSE_MS));
    let longest_first = pauses.into_iter().sorted_by_key(|&(_, ms)| Reverse(ms));
    longest_first.take(MOST_PAUSES).collect()
}
