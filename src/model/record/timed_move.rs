//! A move as it is stored.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Stored as `[ms, text]`.
#[derive(Clone, Debug, PartialEq)]
pub struct TimedMove {
    /// What the game's clock showed.
    pub ms: u64,
    /// The move in its game's notation.
    pub text: String,
}

impl TimedMove {
    pub fn new(ms: u64, made: impl ToString) -> Self {
        let text = made.to_string();
        Self { ms, text }
    }
}

impl Serialize for TimedMove {
    fn serialize<S: Serializer>(&self, target: S) -> Result<S::Ok, S::Error> {
        (self.ms, &self.text).serialize(target)
    }
}

impl<'de> Deserialize<'de> for TimedMove {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let (ms, text) = Deserialize::deserialize(source)?;
        Ok(Self { ms, text })
    }
}
