//! The codes that the rules allow, and sets of digits.

use std::ops::RangeInclusive;

use super::packed::{Code, DIGITS};
use crate::support::random::Random;

/// All the codes that some rules allow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    pub length: u8,
    pub symbols: u8,
    pub repeats: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadCode {
    /// It has this many digits.
    Length(u8),
    /// This digit is not in use.
    Symbol(u8),
    /// This digit stands more than once.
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

    /// Whether Numer0n's items make sense under these rules.
    pub fn can_have_items(self) -> bool {
        self == self.nearest_with_items()
    }

    pub fn nearest_with_items(self) -> Self {
        Self {
            length: self.length.clamp(3, 5),
            ..Self::THREE
        }
    }

    /// The digits that a code may have. Zero is used only when all ten are.
    pub fn digits(self) -> RangeInclusive<u8> {
        if self.symbols == DIGITS {
            0..=9
        } else {
            1..=self.symbols
        }
    }

    /// How many codes there are.
    pub fn size(self) -> u64 {
        let choices = |place: u8| {
            let used_up = if self.repeats { 0 } else { place };
            u64::from(self.symbols - used_up)
        };
        (0..self.length).map(choices).product()
    }

    pub fn check(self, code: Code) -> Result<Code, BadCode> {
        if let Some(digit) = code.digits().find(|digit| !self.digits().contains(digit)) {
            return Err(BadCode::Symbol(digit));
        }
        if code.length() != self.length {
            return Err(BadCode::Length(code.length()));
        }
        match code.digits().find(|&digit| code.count(digit) > 1) {
            Some(digit) if !self.repeats => Err(BadCode::Repeated(digit)),
            _ => Ok(code),
        }
    }

    /// Draws a code, with all equally likely. What a seed gives here is fixed for good.
    pub fn draw(self, random: &mut Random) -> Code {
        let mut digits: Vec<_> = self.digits().collect();
        if self.repeats {
            Code::new((0..self.length).map(|_| digits[random.below(digits.len())]))
        } else {
            Code::new(random.draw(&mut digits, self.length.into()).iter().copied())
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DigitSet {
    bits: u16,
}

impl DigitSet {
    pub fn contains(self, digit: u8) -> bool {
        self.bits & (1 << digit) != 0
    }

    pub fn count(self) -> u32 {
        self.bits.count_ones()
    }

    pub fn lowest(self) -> Option<u8> {
        (self.bits != 0).then_some(self.bits.trailing_zeros() as u8)
    }

    pub fn insert(&mut self, digit: u8) {
        self.bits |= 1 << digit;
    }

    pub fn remove(&mut self, digit: u8) {
        self.bits &= !(1 << digit);
    }

    /// The digits in the set, from the lowest up.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        (0..DIGITS).filter(move |&digit| self.contains(digit))
    }

    pub fn among(self, other: Self) -> Self {
        let bits = self.bits & other.bits;
        Self { bits }
    }

    pub fn without(self, other: Self) -> Self {
        let bits = self.bits & !other.bits;
        Self { bits }
    }
}

impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        let mut set = Self::default();
        for digit in digits {
            set.insert(digit);
        }
        set
    }
}
