//! Secrets and guesses, the rules that they obey, and the clue that one gives for another.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

pub const LONGEST: u8 = 10;

/// A row of digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    /// Four bits a digit, the last one lowest.
    places: u64,
    length: u8,
    /// Ten bits for each of 0 to 9, with as many set as the code has of it.
    tally: u128,
}

impl Code {
    /// Up to [`LONGEST`] digits from 0 to 9.
    pub fn new(digits: impl IntoIterator<Item = u8>) -> Self {
        digits.into_iter().fold(
            Self {
                places: 0,
                length: 0,
                tally: 0,
            },
            |Self {
                 places,
                 length,
                 tally,
             },
             digit| {
                let shift = u32::from(LONGEST * digit);
                let next = 1 << (shift + (tally >> shift).trailing_ones().min(9));
                Self {
                    places: places << 4 | u64::from(digit),
                    length: length + 1,
                    tally: tally | next,
                }
            },
        )
    }

    pub fn digit(self, place: u8) -> u8 {
        (self.places >> (4 * (self.length - 1 - place))) as u8 & 15
    }

    pub fn digits(self) -> impl Iterator<Item = u8> {
        (0..self.length).map(move |place| self.digit(place))
    }

    /// How many times it has `digit`.
    pub fn count(self, digit: u8) -> u8 {
        ((self.tally >> (LONGEST * digit)) as u16 & 0x3FF).count_ones() as u8
    }

    /// How many digits two codes share, in whatever places.
    pub fn shared(self, other: Self) -> u8 {
        (self.tally & other.tally).count_ones() as u8
    }

    /// The same whichever of the two is the secret.
    pub fn clue(self, other: Self) -> Clue {
        let differing = self.places ^ other.places;
        let differing = differing | differing >> 2;
        let hits = self.length - ((differing | differing >> 1) & 0x11_1111_1111).count_ones() as u8;
        Clue {
            hits,
            blows: self.shared(other) - hits,
        }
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
        let digits: Option<Vec<_>> = text
            .nfkc()
            .map(|symbol| Some(symbol.to_digit(10)? as u8))
            .collect();
        digits
            .filter(|digits| digits.len() <= LONGEST.into())
            .map(Self::new)
            .ok_or(())
    }
}

/// Written as `1,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue {
    pub hits: u8,
    pub blows: u8,
}

impl Clue {
    /// How many values [`Self::index`] has.
    pub const COUNT: usize = 66;

    /// Clues of short codes come first. Hits and blows must not add up to more than [`LONGEST`].
    pub fn index(self) -> usize {
        let shared = usize::from(self.hits + self.blows);
        shared * (shared + 1) / 2 + usize::from(self.hits)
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
        let number = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|&number| number <= LONGEST)
                .ok_or(())
        };
        let (hits, blows) = text.split_once(',').ok_or(())?;
        Ok(Self {
            hits: number(hits)?,
            blows: number(blows)?,
        })
    }
}

/// A guess and its clue, written as `0123=1,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn {
    pub guess: Code,
    pub clue: Clue,
}

impl Turn {
    pub fn against(secret: Code, guess: Code) -> Self {
        Self {
            guess,
            clue: secret.clue(guess),
        }
    }

    pub fn is_win(self) -> bool {
        self.clue.hits == self.guess.length
    }

    /// Whether a code that is partly typed already cannot be the secret, by this clue alone.
    pub fn rules_out(self, typed: &[Option<u8>]) -> bool {
        let blanks = typed.iter().filter(|slot| slot.is_none()).count() as u8;
        let hits = self
            .guess
            .digits()
            .zip(typed)
            .filter(|&(digit, &slot)| slot == Some(digit))
            .count() as u8;
        let shared = Code::new(typed.iter().flatten().copied()).shared(self.guess);
        !(hits..=hits + blanks).contains(&self.clue.hits)
            || !(shared..=shared + blanks).contains(&(self.clue.hits + self.clue.blows))
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.clue)
    }
}

/// All the codes that some rules allow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    pub length: u8,
    pub symbols: u8,
    pub repeats: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadCode {
    Length(u8),
    Symbol(u8),
    Repeated(u8),
}

impl Space {
    pub const CLASSIC: Self = Self {
        length: 4,
        symbols: 10,
        repeats: false,
    };
    pub const THREE: Self = Self {
        length: 3,
        symbols: 10,
        repeats: false,
    };
    pub const MASTERMIND: Self = Self {
        length: 4,
        symbols: 6,
        repeats: true,
    };

    pub fn digits(self) -> RangeInclusive<u8> {
        if self.symbols == 10 {
            0..=9
        } else {
            1..=self.symbols
        }
    }

    pub fn size(self) -> u64 {
        (0..self.length)
            .map(|place| u64::from(self.symbols - if self.repeats { 0 } else { place }))
            .product()
    }

    pub fn check(self, code: Code) -> Result<Code, BadCode> {
        if let Some(digit) = code.digits().find(|digit| !self.digits().contains(digit)) {
            Err(BadCode::Symbol(digit))
        } else if code.length != self.length {
            Err(BadCode::Length(code.length))
        } else {
            code.digits()
                .find(|&digit| !self.repeats && code.count(digit) > 1)
                .map_or(Ok(code), |digit| Err(BadCode::Repeated(digit)))
        }
    }

    /// Any code, all equally likely. What a seed gives here is fixed for good.
    pub fn draw(self, random: &mut crate::support::random::Random) -> Code {
        let mut digits: Vec<_> = self.digits().collect();
        match self.repeats {
            true => Code::new((0..self.length).map(|_| digits[random.below(digits.len())])),
            false => Code::new(random.draw(&mut digits, self.length.into()).iter().copied()),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn clues() {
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

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn a_clue_pairs_each_digit_once(pairs in prop::collection::vec((0u8..10, 0u8..10), 1..=10), typed in 0usize..11, few in 2u8..11) {
            let (secret, guess): (Vec<_>, Vec<_>) = pairs.iter().map(|pair| (pair.0 % few, pair.1 % few)).unzip();
            let hits = secret.iter().zip(&guess).filter(|pair| pair.0 == pair.1).count();
            let mut unpaired = secret.clone();
            let shared = guess.iter().filter(|digit| unpaired.iter().position(|one| one == *digit).map(|at| unpaired.remove(at)).is_some()).count();
            let turn = Turn::against(Code::new(secret.clone()), Code::new(guess));
            prop_assert_eq!(turn.clue, Clue { hits: hits as u8, blows: (shared - hits) as u8 });
            let partial: Vec<_> = secret.iter().enumerate().map(|(place, &digit)| (place < typed).then_some(digit)).collect();
            prop_assert!(!turn.rules_out(&partial));
        }
    }
}
