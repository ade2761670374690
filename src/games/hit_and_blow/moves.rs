//! The moves, and how records write them.

use std::fmt;
use std::str::FromStr;

use super::code::{Clue, Code, Item};
use super::sealed::SealedMove;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// `g0123`, by whoever's turn it is.
    Guess(Code),
    /// `s0123`: a person's own secret, in a duel.
    Secret(Code),
    /// `c3:1,2`: in reverse, the clue for the third guess, whether new or corrected.
    Clue {
        row: usize,
        clue: Clue,
    },
    Use(Usage),
    /// `pick2`: the place, here from 0, that the other side must show for its Double.
    Pick(u8),
    /// A move of a friend whose secret is on another machine.
    Sealed(SealedMove),
}

/// An item with what its user chose. It is written as the item's name and that, as in `target7`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Usage {
    Double,
    HighLow,
    /// The digit to ask about.
    Target(u8),
    Slash,
    /// The new secret.
    Shuffle(Code),
    Change(Code),
}

impl Usage {
    pub fn item(self) -> Item {
        match self {
            Self::Double => Item::Double,
            Self::HighLow => Item::HighLow,
            Self::Target(_) => Item::Target,
            Self::Slash => Item::Slash,
            Self::Shuffle(_) => Item::Shuffle,
            Self::Change(_) => Item::Change,
        }
    }

    fn read(name: &str, choice: &str) -> Option<Self> {
        let item = Item::ALL.iter().find(|item| item.name() == name)?;
        match (item, choice) {
            (Item::Double, "") => Some(Self::Double),
            (Item::HighLow, "") => Some(Self::HighLow),
            (Item::Slash, "") => Some(Self::Slash),
            (Item::Target, _) if choice.len() == 1 => choice.parse().ok().map(Self::Target),
            (Item::Shuffle, _) => choice.parse().ok().map(Self::Shuffle),
            (Item::Change, _) => choice.parse().ok().map(Self::Change),
            _ => None,
        }
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.item().name())?;
        match self {
            Self::Target(digit) => digit.fmt(f),
            Self::Shuffle(code) | Self::Change(code) => code.fmt(f),
            Self::Double | Self::HighLow | Self::Slash => Ok(()),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Guess(code) => write!(f, "g{code}"),
            Self::Secret(code) => write!(f, "s{code}"),
            Self::Clue { row, clue } => write!(f, "c{}:{clue}", row + 1),
            Self::Use(usage) => usage.fmt(f),
            Self::Sealed(made) => made.fmt(f),
            Self::Pick(place) => write!(f, "pick{}", place + 1),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let end_of_word = text.find(char::is_numeric).unwrap_or(text.len());
        match text.split_at(end_of_word) {
            ("g", code) => code.parse().map(Self::Guess),
            ("s", code) => code.parse().map(Self::Secret),
            ("c", rest) => {
                let (number, clue) = rest.split_once(':').ok_or(())?;
                let number: usize = number.parse().map_err(drop)?;
                Ok(Self::Clue {
                    row: number.checked_sub(1).ok_or(())?,
                    clue: clue.parse()?,
                })
            }
            ("pick", number) => {
                let number: u8 = number.parse().map_err(drop)?;
                number.checked_sub(1).map(Self::Pick).ok_or(())
            }
            _ if text.contains(':') => text.parse().map(Self::Sealed),
            (name, choice) => Usage::read(name, choice).map(Self::Use).ok_or(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{mangled, seeded};

    fn full_width(digits: &str) -> String {
        let widen = |digit| char::from_u32(u32::from(digit) + 0xFEE0);
        digits.chars().filter_map(widen).collect()
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_code_reads_back_from_its_digits(text in "[0-9]{1,12}") {
            let code = text.parse::<Code>();
            prop_assert_eq!(full_width(&text).parse(), code);
            let printed = code.ok().map(|code| code.to_string());
            prop_assert_eq!(printed, (text.len() <= 10).then_some(text));
        }

        #[test]
        fn a_mangled_move_is_refused_or_reads_back(
            bytes in prop_oneof![
                mangled("g0123"), mangled("s3689"), mangled("c12:1,2"),
                mangled("pick2"), mangled("target7"), mangled("shuffle012"),
            ],
        ) {
            if let Ok(made) = String::from_utf8_lossy(&bytes).parse::<Move>() {
                prop_assert_eq!(made.to_string().parse(), Ok(made));
            }
        }
    }
}
