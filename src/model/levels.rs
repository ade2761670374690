//! What the menu remembers: the level that each game's row was left at, and the news that it has told.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::record::{Id, StoredRules};

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Levels {
    version: u32,
    /// The levels, by the name of the game.
    pub games: BTreeMap<String, ChosenLevel>,
    /// The player's games and runs of which they have been told that they no longer hold a record.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub told: Vec<Id>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct ChosenLevel {
    pub level: String,
    /// The game's settings at the time. The choice holds for as long as they do.
    pub settings: StoredRules,
}

impl Levels {
    pub fn level(&self, game: &str, settings: &StoredRules) -> Option<&str> {
        let chosen = self.games.get(game)?;
        (chosen.settings == *settings).then_some(&chosen.level)
    }
}

impl Default for Levels {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            games: BTreeMap::new(),
            told: Vec::new(),
        }
    }
}

impl Format for Levels {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}
