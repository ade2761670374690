//! How a player has done at one variant.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::model::record::{Outcome, Summary};

/// More than any chart has room for.
const RECENT: usize = 100;

#[derive(Debug, Default)]
pub struct Statistics {
    pub game: String,
    pub variant: String,
    pub played: u64,
    pub won: u64,
    pub streak: u64,
    pub longest_streak: u64,
    won_ms: u64,
    won_moves: u64,
    /// Oldest first.
    pub recent: Vec<Summary>,
}

impl Statistics {
    /// One for each variant in `history`, the one played last first.
    pub fn of(history: &[Summary]) -> Vec<Self> {
        let mut variants: HashMap<_, Vec<&Summary>> = HashMap::new();
        for game in history {
            let games = variants.entry((&game.game, &game.variant)).or_default();
            games.push(game);
        }
        let mut all = Vec::new();
        for ((game, variant), games) in variants {
            all.push(Self::of_variant(game, variant, &games));
        }
        all.sort_by_key(|statistics| Reverse(statistics.recent.last().map(|game| game.finished)));
        all
    }

    fn of_variant(game: &str, variant: &str, games: &[&Summary]) -> Self {
        let first_recent = games.len().saturating_sub(RECENT);
        let mut statistics = Self {
            game: game.to_owned(),
            variant: variant.to_owned(),
            recent: games[first_recent..].iter().copied().cloned().collect(),
            ..Self::default()
        };
        for game in games {
            statistics.count(game);
        }
        statistics
    }

    fn count(&mut self, game: &Summary) {
        self.played += 1;
        if game.outcome == Outcome::Won {
            self.won += 1;
            self.streak += 1;
            self.longest_streak = self.longest_streak.max(self.streak);
            self.won_ms = self.won_ms.saturating_add(game.ms);
            self.won_moves += u64::from(game.moves);
        } else {
            self.streak = 0;
        }
    }

    /// The mean time and moves of the wins.
    pub fn average(&self) -> Option<(u64, f64)> {
        let ms = self.won_ms.checked_div(self.won)?;
        let moves = self.won_moves as f64 / self.won as f64;
        Some((ms, moves))
    }
}
