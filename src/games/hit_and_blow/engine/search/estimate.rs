//! What the size of a set of secrets says of its total, and of the work to search it in nanoseconds.

/// Likely totals are kept in sixteenths, so that they add up as integers.
const SIXTEENTHS: f64 = 16.0;

/// The more promising of two is the lesser.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Estimate {
    /// A rule of thumb, good only for putting guesses in order.
    pub likely: u32,
    /// A bound below which the total cannot be.
    pub least: u32,
}

impl Estimate {
    /// For so many secrets, if no guess splits them more than `ways` ways.
    pub fn new(secrets: usize, ways: u32) -> Self {
        let size = secrets as f64;
        let likely_guesses = 1.0 + size.max(1.0).ln() / 2.0;
        Self {
            likely: (SIXTEENTHS * size * likely_guesses) as u32,
            least: least_total(secrets, ways),
        }
    }
}

/// The least total if each guess finds one secret and splits the rest `ways` ways.
pub fn least_total(secrets: usize, ways: u32) -> u32 {
    let mut total = 0;
    let mut unfound = secrets;
    let mut found_this_turn = 1;
    while unfound > 0 {
        total += unfound;
        unfound = unfound.saturating_sub(found_this_turn);
        found_this_turn *= ways.max(1) as usize;
    }
    total as u32
}

pub fn counting_clues(secrets: usize, guesses: usize) -> usize {
    (secrets + 8) * guesses / 5
}

pub fn bounding(secrets: usize) -> usize {
    100 + secrets * secrets
}

pub fn estimating(secrets: usize) -> usize {
    60 + 2 * secrets
}

pub fn splitting(secrets: usize) -> usize {
    300 + 10 * secrets
}
