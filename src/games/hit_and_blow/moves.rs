//! The three moves, and how records write them.

use std::fmt;
use std::str::FromStr;

use super::code::{Clue, Code};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// `g0123`, by whoever's turn it is.
    Guess(Code),
    /// `s0123`: the player's own secret, in a duel.
    Secret(Code),
    /// `c3:1,2`: in reverse, the clue for the third guess, whether new or corrected.
    Clue { row: usize, clue: Clue },
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Guess(code) => write!(f, "g{code}"),
            Self::Secret(code) => write!(f, "s{code}"),
            Self::Clue { row, clue } => write!(f, "c{}:{clue}", row + 1),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_at_checked(1).ok_or(())? {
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
            _ => Err(()),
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
            bytes in prop_oneof![mangled("g0123"), mangled("s3689"), mangled("c12:1,2")],
        ) {
            if let Ok(made) = String::from_utf8_lossy(&bytes).parse::<Move>() {
                prop_assert_eq!(made.to_string().parse(), Ok(made));
            }
        }
    }
}
