//! What the menu and the games need to know of the history.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::model::record::{Id, Outcome, Summary};

const PLACES: usize = 10;

/// By game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scoreboard(BTreeMap<String, Standing>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Standing {
    played: u64,
    /// By variant, best first.
    best: BTreeMap<String, Vec<Summary>>,
    /// Each daily that was tried, and whether a ranked try won it.
    dailies: BTreeMap<Date, bool>,
}

impl Scoreboard {
    pub fn of(history: &[Summary]) -> Self {
        let mut scoreboard = Self::default();
        history.iter().for_each(|game| scoreboard.add(game));
        scoreboard
    }

    pub fn add(&mut self, game: &Summary) {
        let standing = self.0.entry(game.game.clone()).or_default();
        standing.played = standing.played.saturating_add(1);
        if let Some(date) = game.daily {
            *standing.dailies.entry(date).or_default() |=
                game.ranked && game.outcome == Outcome::Won;
        }
        if game.score().is_some() {
            let best = standing.best.entry(game.variant.clone()).or_default();
            let place = best.partition_point(|other| other.score() <= game.score());
            if place < PLACES {
                best.insert(place, game.clone());
                best.truncate(PLACES);
            }
        }
    }

    pub fn played(&self, game: &str) -> u64 {
        self.0.get(game).map_or(0, |standing| standing.played)
    }

    pub fn best(&self, game: &str, variant: &str) -> &[Summary] {
        self.0
            .get(game)
            .and_then(|standing| standing.best.get(variant))
            .map_or(&[], Vec::as_slice)
    }

    /// The best games of each variant in turn.
    pub fn tables(&self) -> impl Iterator<Item = &[Summary]> {
        self.0
            .values()
            .flat_map(|standing| standing.best.values())
            .map(Vec::as_slice)
    }

    /// A game's place in its table, from 1.
    pub fn rank(&self, id: &Id) -> Option<usize> {
        self.tables()
            .find_map(|table| table.iter().position(|game| game.id == *id))
            .map(|index| index + 1)
    }

    /// Whether the daily of that date was won, if it was tried.
    pub fn daily(&self, game: &str, date: Date) -> Option<bool> {
        self.0.get(game)?.dailies.get(&date).copied()
    }

    /// Dailies won on consecutive days. A today that is still to be played does not end the run.
    pub fn streak(&self, game: &str, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let pending = usize::from(self.daily(game, today).is_none());
        days.skip(pending)
            .take_while(|&day| self.daily(game, day) == Some(true))
            .count()
    }
}
