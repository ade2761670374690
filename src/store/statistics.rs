//! How a player has done at one variant. Ranked and imported games count, and the rest are practice.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::model::record::{Outcome, Summary};

#[derive(Debug, Default)]
pub struct Statistics {
    pub game: String,
    pub variant: String,
    /// The games that count, oldest first.
    pub ranked: Vec<Summary>,
    pub practice: u64,
    pub won: u64,
    pub streak: u64,
    pub longest_streak: u64,
    won_ms: u64,
    won_moves: u64,
    /// The place of its latest game in the history.
    last_played: usize,
}

/// The means over the wins.
pub struct Average {
    pub ms: u64,
    pub moves: f64,
}

impl Statistics {
    /// One for each variant in `history`, the one played last first.
    pub fn of(history: Vec<Summary>) -> Vec<Self> {
        let mut variants: HashMap<_, Self> = HashMap::new();
        let games = history.into_iter().filter(|game| !game.is_false_start());
        for (place, game) in games.enumerate() {
            let key = (game.game.clone(), game.variant.clone());
            let statistics = variants.entry(key).or_insert_with(|| Self {
                game: game.game.clone(),
                variant: game.variant.clone(),
                ..Self::default()
            });
            statistics.last_played = place;
            statistics.count(game);
        }
        let mut all: Vec<_> = variants.into_values().collect();
        all.sort_by_key(|statistics| Reverse(statistics.last_played));
        all
    }

    fn count(&mut self, game: Summary) {
        if game.is_practice() {
            self.practice += 1;
            // Otherwise a hint would be a way out of any game that threatened a streak.
            if game.helped {
                self.streak = 0;
            }
            return;
        }
        if game.outcome == Outcome::Won {
            self.won += 1;
            self.streak += 1;
            self.longest_streak = self.longest_streak.max(self.streak);
            self.won_ms = self.won_ms.saturating_add(game.ms);
            self.won_moves += u64::from(game.moves);
        } else {
            self.streak = 0;
        }
        self.ranked.push(game);
    }

    pub fn played(&self) -> u64 {
        self.ranked.len() as u64
    }

    pub fn average(&self) -> Option<Average> {
        Some(Average {
            ms: self.won_ms.checked_div(self.won)?,
            moves: self.won_moves as f64 / self.won as f64,
        })
    }
}
