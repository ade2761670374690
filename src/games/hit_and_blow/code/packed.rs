//! A code, packed into bits so that a clue takes a few instructions.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

const PLACE_BITS: u8 = 4;
const PLACE_MASK: u8 = (1 << PLACE_BITS) - 1;
const LOWEST_BIT_OF_EACH_PLACE: u64 = 0x11_1111_1111;
/// A digit can fill every place, and has a bit for each time that it stands.
const TALLY_BITS: u8 = LONGEST;
const TALLY_MASK: u16 = (1 << TALLY_BITS) - 1;

/// A row of digits: a secret or a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    /// Four bits a digit, the last one lowest.
    places: u64,
    length: u8,
    /// Ten bits for each of 0 to 9, with as many set as the code has of it.
    tally: u128,
}

impl Code {
    const EMPTY: Self = Self {
        places: 0,
        length: 0,
        tally: 0,
    };

    /// Packs up to [`LONGEST`] digits from 0 to 9.
    pub fn new(digits: impl IntoIterator<Item = u8>) -> Self {
        digits.into_iter().fold(Self::EMPTY, Self::followed_by)
    }

    fn followed_by(self, digit: u8) -> Self {
        let tally_start = u32::from(TALLY_BITS * digit);
        let so_far = (self.tally >> tally_start).trailing_ones();
        let next_bit = tally_start + so_far.min(u32::from(TALLY_BITS - 1));
        Self {
            places: self.places << PLACE_BITS | u64::from(digit),
            length: self.length + 1,
            tally: self.tally | 1 << next_bit,
        }
    }

    pub fn length(self) -> u8 {
        self.length
    }

    pub fn digit(self, place: u8) -> u8 {
        let places_after = self.length - 1 - place;
        (self.places >> (PLACE_BITS * places_after)) as u8 & PLACE_MASK
    }

    pub fn digits(self) -> impl Iterator<Item = u8> {
        (0..self.length).map(move |place| self.digit(place))
    }

    /// How many times it has `digit`.
    pub fn count(self, digit: u8) -> u8 {
        let tally = (self.tally >> (TALLY_BITS * digit)) as u16 & TALLY_MASK;
        tally.count_ones() as u8
    }

    /// How many digits two codes share, in whatever places.
    pub fn shared(self, other: Self) -> u8 {
        (self.tally & other.tally).count_ones() as u8
    }

    /// The clue that two codes give, which is the same whichever of them is the secret.
    pub fn clue(self, other: Self) -> Clue {
        // Any bit in which a place differs is carried down to the lowest bit of that place.
        let mut differing = self.places ^ other.places;
        differing |= differing >> 2;
        differing |= differing >> 1;
        let misses = (differing & LOWEST_BIT_OF_EACH_PLACE).count_ones() as u8;
        let hits = self.length - misses;
        let blows = self.shared(other) - hits;
        Clue { hits, blows }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.digits().try_for_each(|digit| digit.fmt(f))
    }
}

impl FromStr for Code {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut digits = Vec::new();
        // Normalising turns full-width digits into plain ones.
        for symbol in text.nfkc() {
            digits.push(symbol.to_digit(10).ok_or(())? as u8);
        }
        if digits.len() > LONGEST.into() {
            return Err(());
        }
        Ok(Self::new(digits))
    }
}

/// The answer to a guess, which is written as `1,2`.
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

/// How many different digits there are.
pub const DIGITS: u8 = 10;
/// The most places that a code has.
pub const LONGEST: u8 = 10;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn well_known_clues() {
        let cases = [
            ("3689", "3964", "1,2"),
            ("0123", "0267", "1,1"),
            ("2251", "2122", "1,2"),
            ("1111111111", "1111111110", "9,0"),
        ];
        for (secret, guess, clue) in cases {
            let secret_code: Code = secret.parse().unwrap();
            assert_eq!(secret_code.to_string(), secret);
            assert_eq!(secret_code.clue(guess.parse().unwrap()).to_string(), clue);
        }
    }
}
