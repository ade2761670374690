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
pub struct HighScores {
    tables: BTreeMap<TableName, Vec<HighScore>>,
    /// What the tables were made from.
    scoreboards: Vec<(Player, Scoreboard)>,
}

impl HighScores {
    /// Enters one player's best games. Of two equal scores, the earlier stays ahead.
    pub fn add(&mut self, player: &Player, scores: &Scoreboard) {
        for game in scores.tables().flatten() {
            let name = (game.game.clone(), game.variant.clone(), game.daily);
            let table = self.tables.entry(name).or_default();
            // Two players have the same game if their machines shared it before either was named.
            if table.iter().any(|other| other.game.id == game.id) {
                continue;
            }
            let order = |game: &Summary| (game.score(), game.finished);
            let place = table.partition_point(|other| order(&other.game) <= order(game));
            let score = HighScore {
                player: player.clone(),
                game: game.clone(),
            };
            table.insert(place, score);
            table.truncate(PLACES);
        }
        self.scoreboards.push((player.clone(), scores.clone()));
    }

    pub fn scoreboard_of(&self, player: &Player) -> Option<&Scoreboard> {
        self.scoreboards
            .iter()
            .find(|(owner, _)| owner == player)
            .map(|(_, scores)| scores)
    }

    /// The scores of one variant, or of its daily of one date, the best first.
    pub fn table(&self, game: &str, variant: &str, daily: Option<Date>) -> &[HighScore] {
        self.tables
            .get(&(game.into(), variant.into(), daily))
            .map_or(&[], Vec::as_slice)
    }

    /// The wins of a game's daily of one date, the best first.
    pub fn of_daily(&self, game: &str, date: Date) -> &[HighScore] {
        let mut tables = self.tables.iter();
        let found = tables.find(|((name, _, daily), _)| name == game && *daily == Some(date));
        found.map_or(&[], |(_, table)| table)
    }

    /// The tables that are not a daily's.
    pub fn tables_of_levels(&self) -> impl Iterator<Item = &[HighScore]> {
        let of_levels = self
            .tables
            .iter()
            .filter(|((.., daily), _)| daily.is_none());
        of_levels.map(|(_, table)| table.as_slice())
    }

    /// Every table, but of the dailies only `today`'s.
    pub fn tables(&self, today: Date) -> impl Iterator<Item = &[HighScore]> {
        let current = self
            .tables
            .iter()
            .filter(move |((.., daily), _)| daily.is_none_or(|date| date == today));
        current.map(|(_, table)| table.as_slice())
    }
}
