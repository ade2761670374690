//! The high-score tables, which all the players share.

use std::collections::BTreeMap;

use super::players::Player;
use super::scoreboard::{PLACES, Scoreboard};
use crate::model::record::Summary;

#[derive(Clone, Debug, PartialEq)]
pub struct HighScore {
    pub player: Player,
    pub game: Summary,
}

/// The best ten of each variant, under the names of the game and the variant.
#[derive(Default, PartialEq)]
pub struct HighScores(BTreeMap<String, BTreeMap<String, Vec<HighScore>>>);

impl HighScores {
    /// Enters one player's best games. Of two equal scores, the earlier stays ahead.
    pub fn add(&mut self, player: &Player, scores: &Scoreboard) {
        for game in scores.tables().flatten() {
            let variants = self.0.entry(game.game.clone()).or_default();
            let table = variants.entry(game.variant.clone()).or_default();
            let order = |game: &Summary| (game.score(), game.finished);
            let place = table.partition_point(|other| order(&other.game) <= order(game));
            let score = HighScore {
                player: player.clone(),
                game: game.clone(),
            };
            table.insert(place, score);
            table.truncate(PLACES);
        }
    }

    /// The scores of one variant, the best first.
    pub fn table(&self, game: &str, variant: &str) -> &[HighScore] {
        let table = self.0.get(game).and_then(|variants| variants.get(variant));
        table.map_or(&[], Vec::as_slice)
    }

    pub fn tables(&self) -> impl Iterator<Item = &[HighScore]> {
        self.0
            .values()
            .flat_map(BTreeMap::values)
            .map(Vec::as_slice)
    }
}
