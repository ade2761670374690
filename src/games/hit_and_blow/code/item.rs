//! The six items of Numer0n, and the halves of the digits that two of them speak of.

use std::fmt;
use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::packed::Code;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Item {
    Double,
    HighLow,
    Target,
    Slash,
    Shuffle,
    Change,
}

impl Item {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the item alters the user's own secret. The others are attacks.
    pub fn is_defence(self) -> bool {
        matches!(self, Self::Shuffle | Self::Change)
    }
}

/// A half of the digits, which is written as `L` or `H`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Half {
    Low,
    High,
}

impl Half {
    pub fn of(digit: u8) -> Self {
        if Self::Low.digits().contains(&digit) {
            Self::Low
        } else {
            Self::High
        }
    }

    pub fn named(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'L' => Some(Self::Low),
            'H' => Some(Self::High),
            _ => None,
        }
    }

    pub fn digits(self) -> RangeInclusive<u8> {
        match self {
            Self::Low => 0..=4,
            Self::High => 5..=9,
        }
    }
}

impl fmt::Display for Half {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Low => "L",
            Self::High => "H",
        })
    }
}

/// A half for each place of a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Halves {
    length: u8,
    /// A bit for each place, the first lowest.
    high_places: u16,
}

impl Halves {
    pub fn of(code: Code) -> Self {
        Self::new(code.digits().map(Half::of))
    }

    /// Packs the halves, of which there are no more than a code has places.
    pub fn new(halves: impl IntoIterator<Item = Half>) -> Self {
        let mut length = 0;
        let mut high_places = 0;
        for half in halves {
            high_places |= u16::from(half == Half::High) << length;
            length += 1;
        }
        Self {
            length,
            high_places,
        }
    }

    pub fn by_place(self) -> impl Iterator<Item = Half> {
        (0..self.length).map(move |place| match self.high_places >> place & 1 {
            0 => Half::Low,
            _ => Half::High,
        })
    }
}

/// Every secret that Change can make of this one at `place`.
pub fn changes_at(secret: Code, place: u8) -> impl Iterator<Item = Code> {
    let digits = Half::of(secret.digit(place)).digits();
    let unused = digits.filter(move |&digit| secret.count(digit) == 0);
    unused.map(move |new| {
        let digit_at = |other| {
            if other == place {
                new
            } else {
                secret.digit(other)
            }
        };
        Code::new((0..secret.length()).map(digit_at))
    })
}
