//! The fewest clues that are enough for something.

use itertools::Itertools;

/// A smallest set of the indices below `count` that `is_enough`, as all of them together must be.
/// After `most_tries`, a set from which none can be dropped has to do.
pub fn smallest(
    count: usize,
    most_tries: usize,
    is_enough: impl Fn(&[usize]) -> bool,
) -> Vec<usize> {
    let mut needed = (0..count).collect_vec();
    for index in 0..count {
        let mut others = needed.clone();
        others.retain(|&other| other != index);
        if is_enough(&others) {
            needed = others;
        }
    }
    // Quite another set may still be smaller.
    let smaller = (1..needed.len()).flat_map(|size| (0..count).combinations(size));
    let found = smaller.take(most_tries).find(|set| is_enough(set));
    found.unwrap_or(needed)
}
