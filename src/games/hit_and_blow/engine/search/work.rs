//! What each step of a search costs for a set of so many secrets, in about nanoseconds.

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
