//! The level that each game's row of the menu was left at.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::record::StoredRules;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Levels {
    version: u32,
    /// The levels, by the name of the game.
    pub games: BTreeMap<String, ChosenLevel>,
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
        }
    }
}

impl Format for Levels {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}
