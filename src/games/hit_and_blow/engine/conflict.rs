//! Which clues are to blame when no secret fits.

use itertools::Itertools;

use super::subset;
use super::survey::find;
use super::tracker::{Tracker, with_later_defences};
use crate::games::hit_and_blow::code::{Evidence, Space, Turn};
use crate::support::random::Random;
use crate::support::stop::Stop;

/// Past this many tries, a set from which no clue can be dropped has to do.
const MOST_SETS: usize = 30_000;
const MOST_SETS_WITH_ITEMS: usize = 1000;

pub fn is_possible(space: Space, turns: &[Turn], stop: &Stop) -> bool {
    find(space, turns, &mut Random::new(0), stop).is_some()
}

/// The indices of a smallest set of rows that contradict each other. Some set of them must.
pub fn smallest(space: Space, rows: &[Evidence], stop: &Stop) -> Vec<usize> {
    let Some(turns) = Evidence::as_turns(rows) else {
        return smallest_with_items(space, rows);
    };
    subset::smallest(turns.len(), MOST_SETS, |indices| {
        let chosen = indices.iter().map(|&index| turns[index]).collect_vec();
        !is_possible(space, &chosen, stop)
    })
}

fn smallest_with_items(space: Space, rows: &[Evidence]) -> Vec<usize> {
    let tracker = Tracker::new(space);
    let contradicts = |indices: &[usize]| tracker.secrets_by(rows, indices).is_empty();
    let needed = subset::smallest(rows.len(), MOST_SETS_WITH_ITEMS, contradicts);
    let mut blamed = with_later_defences(rows, &needed);
    blamed.retain(|index| Some(index) <= needed.last());
    blamed
}
