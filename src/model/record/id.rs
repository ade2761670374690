//! The name of a stored game, a puzzle or an attempt.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::model::format::{json_line, stable_hash};
use crate::support::random::Random;

/// The symbols of an id, without those that are easily misread.
const SYMBOLS: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
const LENGTH: usize = 10;
/// How many symbols at its start the id of a finished game keeps from the one that it had in play.
const STEM_LENGTH: usize = 6;

/// Lower-case letters and digits only, so that it is never a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(String);

impl Id {
    pub fn fresh() -> Self {
        let mut random = Random::fresh();
        Self::spelt_by(|| random.below(SYMBOLS.len()))
    }

    /// The id of the record of a game that ended with these moves at this time. Two endings of one
    /// game thus never share a file, and one ending has the same id wherever it is stored.
    pub fn for_ending(&self, moves: &[impl Serialize], finished: Timestamp) -> Self {
        let hash = Self::of_bytes(json_line(&(moves, finished.as_millisecond())).into_iter());
        Self(format!(
            "{}{}",
            self.stem(),
            &hash.0[..LENGTH - STEM_LENGTH]
        ))
    }

    /// What the ids of a game in play and of its endings have in common.
    pub fn stem(&self) -> &str {
        &self.0[..STEM_LENGTH]
    }

    /// The id for a record with these moves that found its own id taken. It is the same on every
    /// machine and in every release, so that the game is not stored twice.
    pub fn substitute(&self, moves: &[impl Serialize]) -> Self {
        Self::of_bytes(self.0.bytes().chain(json_line(&moves)))
    }

    /// An id that is the same for the same bytes, on every machine and in every release.
    pub fn of_bytes(bytes: impl Iterator<Item = u8>) -> Self {
        let mut hash = stable_hash(bytes);
        let base = SYMBOLS.len() as u64;
        Self::spelt_by(|| {
            let digit = hash % base;
            hash /= base;
            digit as usize
        })
    }

    /// `choose` gives the index of each symbol in turn.
    fn spelt_by(mut choose: impl FnMut() -> usize) -> Self {
        Self((0..LENGTH).map(|_| char::from(SYMBOLS[choose()])).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_plain = text
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        if is_plain && (STEM_LENGTH..=32).contains(&text.len()) {
            Ok(Self(text))
        } else {
            Err("not a game id")
        }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
