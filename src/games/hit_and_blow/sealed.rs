//! The moves that stand in for a secret on another machine: its seals, its answers, and its showing.
use std::fmt;
use std::str::FromStr;

use blake2::{Blake2s256, Digest};
use data_encoding::HEXLOWER;
use itertools::Itertools;

use super::code::{Clue, Code, Half, Halves, LONGEST};
use crate::model::friend::Salt;
use crate::model::position::Seat;

/// A salted hash, which binds its sender to a secret and tells nothing of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seal([u8; 32]);

impl Seal {
    /// The seat is hashed too, so that neither side can pass the other's seal off as its own.
    pub fn of(secret: Code, seat: Seat, salt: Salt) -> Self {
        let text = format!("{}:{secret}", seat.index() + 1);
        Self(
            Blake2s256::new()
                .chain_update(salt)
                .chain_update(text)
                .finalize()
                .into(),
        )
    }
}

/// The salt for the secret with this index among those of one side.
pub fn nth_salt(of_the_game: Salt, index: usize) -> Salt {
    let hash = Blake2s256::new()
        .chain_update(of_the_game)
        .chain_update([index as u8])
        .finalize();
    std::array::from_fn(|byte| hash[byte])
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SealedMove {
    /// `seal:HASH`
    Secret(Seal),
    /// `shuffle:HASH`
    Shuffle(Seal),
    /// `change:2:H:HASH`, with the place here from 0.
    Change { place: u8, half: Half, seal: Seal },
    /// `clue:1,2` answers a guess.
    Clue(Clue),
    /// `halves:LHH` answers High & Low.
    Halves(Halves),
    /// `number:7` answers Slash with the span, Target with a place from 1 or else 0, and the pick
    /// after a Double with the digit.
    Number(u8),
    /// `unseal:3689:SALT` shows the earliest secret that is still sealed, once the game is decided.
    Unseal { secret: Code, salt: Salt },
}

impl fmt::Display for SealedMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hex = |bytes: &[u8]| HEXLOWER.encode(bytes);
        match self {
            Self::Secret(seal) => write!(f, "seal:{}", hex(&seal.0)),
            Self::Shuffle(seal) => write!(f, "shuffle:{}", hex(&seal.0)),
            Self::Change { place, half, seal } => {
                write!(f, "change:{}:{half}:{}", place + 1, hex(&seal.0))
            }
            Self::Clue(clue) => write!(f, "clue:{clue}"),
            Self::Halves(halves) => write!(f, "halves:{}", halves.by_place().join("")),
            Self::Number(number) => write!(f, "number:{number}"),
            Self::Unseal { secret, salt } => write!(f, "unseal:{secret}:{}", hex(salt)),
        }
    }
}

impl FromStr for SealedMove {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let digit = |text: &str| {
            text.parse()
                .ok()
                .filter(|&number: &u8| number <= 9)
                .ok_or(())
        };
        Ok(match text.split(':').collect_vec()[..] {
            ["seal", hash] => Self::Secret(Seal(from_hex(hash)?)),
            ["shuffle", hash] => Self::Shuffle(Seal(from_hex(hash)?)),
            ["change", place, half, hash] => Self::Change {
                place: digit(place)?.checked_sub(1).ok_or(())?,
                half: read_half(half.parse().map_err(drop)?)?,
                seal: Seal(from_hex(hash)?),
            },
            ["clue", clue] => Self::Clue(clue.parse()?),
            ["halves", letters] if letters.len() <= LONGEST.into() => Self::Halves(Halves::new(
                letters
                    .chars()
                    .map(read_half)
                    .collect::<Result<Vec<_>, _>>()?,
            )),
            ["number", number] => Self::Number(digit(number)?),
            ["unseal", secret, salt] => Self::Unseal {
                secret: secret.parse()?,
                salt: from_hex(salt)?,
            },
            _ => return Err(()),
        })
    }
}

fn from_hex<const N: usize>(text: &str) -> Result<[u8; N], ()> {
    HEXLOWER
        .decode(text.as_bytes())
        .map_err(drop)?
        .try_into()
        .map_err(drop)
}

fn read_half(letter: char) -> Result<Half, ()> {
    Half::named(letter).ok_or(())
}
