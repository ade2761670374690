//! Which clues are to blame when no secret fits.

use itertools::Itertools;

use super::super::code::{Space, Turn};
use super::subset;
use super::survey::find;
use crate::support::random::Random;
use crate::support::stop::Stop;

/// Past this many tries, a set from which no clue can be dropped has to do.
const MOST_SETS: usize = 30_000;

pub fn is_possible(space: Space, turns: &[Turn], stop: &Stop) -> bool {
    find(space, turns, &mut Random::new(0), stop).is_some()
}

/// The indices of a smallest set of turns that contradict each other. Some set of them must.
pub fn smallest(space: Space, turns: &[Turn], stop: &Stop) -> Vec<usize> {
    subset::smallest(turns.len(), MOST_SETS, |indices| {
        let chosen = indices.iter().map(|&index| turns[index]).collect_vec();
        !is_possible(space, &chosen, stop)
    })
}
