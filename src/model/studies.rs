//! The work on the study boards, as it is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::Format;

/// A board that has more variations than this forgets the oldest.
const MOST_VARIATIONS: usize = 2000;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Studies {
    version: u32,
    /// Each size of board has work of its own, under the name of its game and variant.
    boards: BTreeMap<String, Variations>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Variations {
    /// The moves of each variation from the first on. The one on the board comes last.
    pub lines: Vec<Vec<String>>,
    /// How many moves of the last variation are on the board.
    pub depth: usize,
}

impl Studies {
    pub fn variations(&self, game: &str, variant: &str) -> Variations {
        let kept = self.boards.get(&format!("{game} {variant}"));
        kept.cloned().unwrap_or_default()
    }

    /// Stores `latest`, and keeps any variation that only another window has tried.
    pub fn keep(&mut self, game: &str, variant: &str, latest: Variations) {
        let kept = self.boards.entry(format!("{game} {variant}")).or_default();
        let is_known = |old: &[String]| latest.lines.iter().any(|line| line.starts_with(old));
        kept.lines.retain(|old| !is_known(old));
        kept.lines.extend(latest.lines);
        kept.lines
            .drain(..kept.lines.len().saturating_sub(MOST_VARIATIONS));
        kept.depth = latest.depth;
    }
}

impl Default for Studies {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            boards: BTreeMap::new(),
        }
    }
}

impl Format for Studies {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}
