//! The answer to a guess.

use std::fmt;
use std::str::FromStr;

use super::digits::LONGEST;

/// Puzzle as `1,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue {
    /// Right digits in the right places.
    pub hits: u8,
    /// Right digits in other places.
    pub blows: u8,
}

impl Clue {
    /// How many values [`Self::index`] has.
    pub const COUNT: usize = 66;

    /// How many digits the guess shares with the secret, in whatever places.
    pub fn shared(self) -> u8 {
        self.hits + self.blows
    }

    /// Clues of short codes come first. Hits and blows must not add up to more than [`LONGEST`].
    pub fn index(self) -> usize {
        let shared = usize::from(self.shared());
        let clues_that_share_less = shared * (shared + 1) / 2;
        clues_that_share_less + usize::from(self.hits)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.hits, self.blows)
    }
}

impl FromStr for Clue {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (hits, blows) = text.split_once(',').ok_or(())?;
        Ok(Self {
            hits: read_count(hits).ok_or(())?,
            blows: read_count(blows).ok_or(())?,
        })
    }
}

fn read_count(text: &str) -> Option<u8> {
    let count = text.trim().parse().ok()?;
    (count <= LONGEST).then_some(count)
}
