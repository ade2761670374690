//! The high-score tables, which all the players share.

use jiff::civil::Date;
use std::collections::BTreeMap;

use super::players::Player;
use super::scoreboard::{PLACES, Scoreboard};
use crate::model::record::Summary;

#[derive(Clone, Debug, PartialEq)]
pub struct HighScore {
    pub player: Player,
    pub game: Summary,
}

/// What the games of one table have in common: the game, the variant, and a daily's date.
type TableName = (String, String, Option<Date>);

/// The best ten of each table.
#[derive(Default, PartialEq)]
pub struct HighScores(BTreeMap<TableName, Vec<HighScore>>);

impl HighScores {
    /// Enters one player's best games. Of two equal scores, the earlier stays ahead.
    pub fn add(&mut self, player: &Player, scores: &Scoreboard) {
        for game in scores.tables().flatten() {
            let name = (game.game.clone(), game.variant.clone(), game.daily);
            let table = self.0.entry(name).or_default();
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

    /// The scores of one variant, or of its daily of one date, the best first.
    pub fn table(&self, game: &str, variant: &str, daily: Option<Date>) -> &[HighScore] {
        self.0
            .get(&(game.into(), variant.into(), daily))
            .map_or(&[], Vec::as_slice)
    }

    /// Every table, but of the dailies only `today`'s.
    pub fn tables(&self, today: Date) -> impl Iterator<Item = &[HighScore]> {
        let current = self
            .0
            .iter()
            .filter(move |((.., daily), _)| daily.is_none_or(|date| date == today));
        current.map(|(_, table)| table.as_slice())
    }
}
