//! The clue of every guess against every secret, worked out once for a search.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::games::hit_and_blow::code::Code;

/// An index into the secrets of one search.
pub type Secret = u16;
/// An index into its guesses, which begin with the secrets.
pub type Guess = usize;

/// A bit for each clue.
type ClueSet = u32;
const CLUES: usize = ClueSet::BITS as usize;
/// Codes this long have 28 clues, and longer ones have too many for a set.
pub const MOST_PLACES: u8 = 6;

pub struct ClueTable {
    /// The clue's index, by guess and then secret.
    by_guess: Vec<Vec<u8>>,
    /// The clue's bit, by secret and then guess, so that one pass serves every guess.
    by_secret: Vec<Vec<ClueSet>>,
    /// The most clues, other than a win, that any guess has.
    pub ways: u32,
}

impl ClueTable {
    /// The secrets are the first `secret_count` of the guesses.
    pub fn new(guesses: &[Code], secret_count: usize) -> Self {
        let secrets = &guesses[..secret_count];
        let indices = |&guess: &Code| {
            let clues = secrets.iter().map(|secret| secret.clue(guess));
            clues.map(|clue| clue.index() as u8).collect_vec()
        };
        let by_guess = guesses.iter().map(indices).collect_vec();

        // Working the clues out again is quicker than reading the other table across its rows.
        let bits = |&secret: &Code| {
            let clues = guesses.iter().map(|guess| guess.clue(secret));
            clues.map(|clue| 1 << clue.index()).collect()
        };
        let by_secret = secrets.iter().map(bits).collect();

        let win: ClueSet = 1 << secrets[0].clue(secrets[0]).index();
        let ways_of = |row: &Vec<u8>| (set_of(row.iter().copied()) & !win).count_ones();
        let ways = by_guess.iter().map(ways_of).max().unwrap_or(1);
        Self {
            by_guess,
            by_secret,
            ways,
        }
    }

    /// How many different clues the secrets of `set` give to one guess.
    pub fn count_clues(&self, set: &[Secret], guess: Guess) -> u32 {
        let row = &self.by_guess[guess];
        set_of(set.iter().map(|&secret| row[usize::from(secret)])).count_ones()
    }

    /// Counts the clues of each guess from `first` on, for as many as `counts` has room for.
    pub fn count_clues_of_each(&self, set: &[Secret], first: Guess, counts: &mut [u32]) {
        let guesses = first..first + counts.len();
        // Each count is a set of clues until the end. Four secrets to a pass save on writing it.
        counts.fill(0);
        for secrets in set.chunks(4) {
            let row = |index: usize| {
                let secret = secrets[index.min(secrets.len() - 1)];
                &self.by_secret[usize::from(secret)][guesses.clone()]
            };
            let a = row(0);
            let b = row(1);
            let c = row(2);
            let d = row(3);
            for (index, clues) in counts.iter_mut().enumerate() {
                *clues |= a[index] | b[index] | c[index] | d[index];
            }
        }
        for clues in counts {
            *clues = clues.count_ones();
        }
    }

    /// For each clue, how many secrets other than the guess itself give it.
    #[inline]
    pub fn group_sizes(&self, set: &[Secret], guess: Guess) -> [usize; CLUES] {
        let row = &self.by_guess[guess];
        let mut sizes = [0; CLUES];
        for &secret in set {
            // The remainder changes nothing, but spares a check of the bounds.
            let clue = usize::from(row[usize::from(secret)]) % CLUES;
            sizes[clue] += usize::from(usize::from(secret) != guess);
        }
        sizes
    }

    /// The secrets other than the guess itself by their clues, the largest group first.
    pub fn split(&self, set: &[Secret], guess: Guess) -> Vec<Vec<Secret>> {
        let row = &self.by_guess[guess];
        let mut groups = vec![Vec::new(); CLUES];
        for &secret in set.iter().filter(|&&secret| usize::from(secret) != guess) {
            let clue = row[usize::from(secret)];
            groups[usize::from(clue)].push(secret);
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_unstable_by_key(|group| Reverse(group.len()));
        groups
    }
}

fn set_of(clue_indices: impl Iterator<Item = u8>) -> ClueSet {
    clue_indices.fold(0, |set, index| set | 1 << index)
}
