//! How the latest game of a match over a network ended, kept so that a friend who was away can be told.

use serde::{Deserialize, Serialize};

use super::contact::Report;
use super::format::Format;
use super::friend::{Access, MatchScore};

/// A finished record has no code and no salt, so that it can be shared. This has what they gave.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LastMatch {
    pub version: u32,
    pub access: Access,
    /// The match before that game.
    pub score: MatchScore,
    /// The player's moves as they are sent.
    pub moves: Vec<String>,
    pub finished_ms: Option<u64>,
    pub report: Report,
}

impl Format for LastMatch {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}
