//! How a player has done at one variant. Practice is only counted, and is in no other figure.

use std::collections::VecDeque;

use crate::model::record::{Outcome, Summary};

/// The trends of a variant go by this many of its games.
const LATEST_GAMES: usize = 500;

#[derive(Debug, Default)]
pub struct Statistics {
    pub game: String,
    pub variant: String,
    /// The latest of the games that count, oldest first.
    pub latest: VecDeque<Summary>,
    pub played: u64,
    /// Some game was against a computer that played at the player's strength.
    pub has_rated_opponent: bool,
    pub practice: u64,
    pub won: u64,
    pub streak: u64,
    pub longest_streak: u64,
    won_ms: u64,
    won_moves: u64,
}

/// The means over the wins.
pub struct Average {
    pub ms: u64,
    pub moves: f64,
}

impl Statistics {
    /// Counts the next game of a history in `all`, which has the variant that was played last first.
    pub fn add(all: &mut Vec<Self>, game: Summary) {
        if game.is_false_start() {
            return;
        }
        match all
            .iter()
            .position(|it| it.variant == game.variant && it.game == game.game)
        {
            Some(index) => all[..=index].rotate_right(1),
            None => all.insert(
                0,
                Self {
                    game: game.game.clone(),
                    variant: game.variant.clone(),
                    ..Self::default()
                },
            ),
        }
        all[0].count(game);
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
        self.played += 1;
        self.has_rated_opponent |= game.opponent_rating.is_some();
        if self.latest.len() == LATEST_GAMES {
            self.latest.pop_front();
        }
        self.latest.push_back(game);
    }

    pub fn average(&self) -> Option<Average> {
        Some(Average {
            ms: self.won_ms.checked_div(self.won)?,
            moves: self.won_moves as f64 / self.won as f64,
        })
    }
}
