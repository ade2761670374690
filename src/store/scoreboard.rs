//! What the menu and the games need to know of the history.

use jiff::civil::Date;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;

use crate::model::daily::Dailies;
use crate::model::medal::WinRows;
use crate::model::rating::Rating;
use crate::model::record::{Outcome, Summary};

/// How many games a table of the best holds.
pub const PLACES: usize = 10;
/// How many wins at a daily are kept whole.
const LATEST_DAILIES: usize = 31;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Scoreboard {
    by_game: BTreeMap<String, Standing>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Standing {
    played: u64,
    /// The scores by variant, best first. A daily has the wins of its latest days instead, since each
    /// is ranked against its own day alone.
    best: BTreeMap<String, Vec<Summary>>,
    dailies: Dailies,
    /// The rows of wins by variant, from which the medals follow.
    rows: BTreeMap<String, WinRows>,
    /// Against a computer that keeps to the player's level, once there has been such a game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    strength: Option<Rating>,
}

impl Scoreboard {
    pub const EMPTY: &Self = &Self {
        by_game: BTreeMap::new(),
    };

    /// A game that has been removed counts for nothing, but a daily stays tried.
    pub fn add_removed(&mut self, game: &Summary) {
        if let Some(date) = game.daily {
            self.by_game
                .entry(game.game.clone())
                .or_default()
                .dailies
                .add_removed(date);
        }
    }

    pub fn add(&mut self, game: &Summary) {
        let standing = self.by_game.entry(game.game.clone()).or_default();
        standing.played = standing.played.saturating_add(1);
        if let Some(date) = game.daily {
            standing.dailies.add(game, date);
        } else if game.ranked || game.helped {
            standing
                .rows
                .entry(game.variant.clone())
                .or_default()
                .add(game);
        }
        if let Some(opponent) = game.opponent_rating
            && game.ranked
            && !game.is_false_start()
        {
            let outcome = match game.outcome {
                Outcome::Won => Outcomes::WIN,
                Outcome::Draw => Outcomes::DRAW,
                Outcome::Lost | Outcome::Abandoned => Outcomes::LOSS,
            };
            let strength = standing.strength.unwrap_or_default();
            standing.strength = Some(strength.after(opponent, outcome));
        }
        if game.score().is_some() {
            let best = standing.best.entry(game.variant.clone()).or_default();
            let (place, kept) = match game.daily {
                Some(_) => (0, LATEST_DAILIES),
                None => (
                    best.partition_point(|other| other.score() <= game.score()),
                    PLACES,
                ),
            };
            if place < kept {
                best.insert(place, game.clone());
                best.truncate(kept);
            }
        }
    }

    pub fn played(&self, game: &str) -> u64 {
        self.by_game.get(game).map_or(0, |standing| standing.played)
    }

    pub fn played_in_all(&self) -> u64 {
        self.by_game.values().map(|standing| standing.played).sum()
    }

    pub fn strength(&self, game: &str) -> u16 {
        let strength = self
            .by_game
            .get(game)
            .and_then(|standing| standing.strength);
        strength.unwrap_or_default().points()
    }

    pub fn best(&self, game: &str, variant: &str) -> &[Summary] {
        self.by_game
            .get(game)
            .and_then(|standing| standing.best.get(variant))
            .map_or(&[], Vec::as_slice)
    }

    /// The best games of each variant in turn.
    pub fn tables(&self) -> impl Iterator<Item = &[Summary]> {
        self.by_game
            .values()
            .flat_map(|standing| standing.best.values())
            .map(Vec::as_slice)
    }

    /// The ranked win of a daily, if it is among the latest.
    pub fn daily_win(&self, game: &str, date: Date) -> Option<&Summary> {
        self.by_game
            .get(game)?
            .best
            .values()
            .flatten()
            .find(|win| win.daily == Some(date))
    }

    pub fn win_rows(&self, game: &str, variant: &str) -> Option<&WinRows> {
        self.by_game.get(game)?.rows.get(variant)
    }

    pub fn dailies(&self, game: &str) -> &Dailies {
        self.by_game
            .get(game)
            .map_or(Dailies::NONE, |standing| &standing.dailies)
    }
}
