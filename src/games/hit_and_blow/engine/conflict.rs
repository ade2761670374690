//! Which clues are to blame when no secret fits.

use itertools::Itertools;

use super::super::code::{Space, Turn};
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
    let is_conflict = |indices: &Vec<usize>| {
        let chosen = indices.iter().map(|&index| turns[index]).collect_vec();
        !is_possible(space, &chosen, stop)
    };
    // Drop each turn that the conflict can do without.
    let mut needed = (0..turns.len()).collect_vec();
    for index in 0..turns.len() {
        let mut others = needed.clone();
        others.retain(|&other| other != index);
        if is_conflict(&others) {
            needed = others;
        }
    }
    // Quite another set may still be smaller.
    let smaller = (1..needed.len()).flat_map(|size| (0..turns.len()).combinations(size));
    smaller.take(MOST_SETS).find(is_conflict).unwrap_or(needed)
}
