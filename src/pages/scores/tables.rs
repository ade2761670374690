//! Works out the tables of the high-score page from every player's history.

use itertools::Itertools;
use jiff::civil::Date;

use crate::model::gauge::{Better, Gauge, Measured};
use crate::model::record::{RankBy, Summary};
use crate::play::AnyGame;
use crate::store::{HighScore, PLACES, Player};

/// A player, with their finished games, oldest first.
pub struct PlayerHistory {
    pub player: Player,
    pub games: Vec<Summary>,
}

pub struct GameTables {
    pub game: &'static dyn AnyGame,
    pub levels: Vec<LevelTables>,
}

pub struct LevelTables {
    pub variant: String,
    /// The usual table, and then one for each of the game's further rankings.
    pub views: Vec<Vec<Entry>>,
}

impl LevelTables {
    pub fn has_scores(&self) -> bool {
        !self.views[0].is_empty()
    }
}

pub struct Entry {
    pub score: HighScore,
    /// The figure that it is ranked by.
    pub value: f64,
}

impl GameTables {
    /// The levels that rise in difficulty come first, even without a score. A daily has only
    /// the scores of `today`.
    pub fn of(game: &'static dyn AnyGame, histories: &[PlayerHistory], today: Date) -> Self {
        let wins = histories.iter().flat_map(|history| {
            let games = history
                .games
                .iter()
                .filter(|it| it.daily.is_none_or(|date| date == today));
            let wins = games.filter(|it| it.game == game.name() && it.score().is_some());
            wins.map(|win| (&history.player, win))
        });
        let mut wins = wins.into_group_map_by(|(_, win)| win.variant.clone());
        let levels = game.levels(&game.default_settings());
        let rising = levels.into_iter().filter(|level| level.is_rising);
        let with_scores = wins.keys().cloned().sorted();
        let variants = rising
            .map(|level| level.variant)
            .chain(with_scores)
            .unique();
        let tables_of = |variant: String| {
            let mut wins = wins.remove(&variant).unwrap_or_default();
            wins.sort_by_key(|(_, win)| (win.score(), win.finished));
            let rankings = game.info().further_rankings.iter().map(Some);
            let views = [None].into_iter().chain(rankings);
            LevelTables {
                variant,
                views: views.map(|ranking| best_of(&wins, ranking)).collect(),
            }
        };
        let levels = variants.collect_vec().into_iter().map(tables_of).collect();
        Self { game, levels }
    }
}

/// `wins` are in their usual order, which also breaks the ties of another `ranking`.
fn best_of(wins: &[(&Player, &Summary)], ranking: Option<&Gauge>) -> Vec<Entry> {
    let value_of = |summary: &Summary| match (ranking, summary.rank_by) {
        (Some(ranking), _) => (ranking.of)(&Measured {
            summary,
            examined: None,
        }),
        (None, RankBy::Time) => Some(summary.ms as f64),
        (None, RankBy::Moves) => Some(summary.moves.into()),
    };
    let valued = wins.iter().filter_map(|&win| Some((value_of(win.1)?, win)));
    let mut valued = valued.collect_vec();
    let is_higher_better = ranking.is_some_and(|ranking| ranking.better == Better::Higher);
    let sign = if is_higher_better { -1.0 } else { 1.0 };
    valued.sort_by(|a, b| (sign * a.0).total_cmp(&(sign * b.0)));
    let best = valued.into_iter().take(PLACES);
    best.map(|(value, (player, game))| Entry {
        score: HighScore {
            player: player.clone(),
            game: game.clone(),
        },
        value,
    })
    .collect()
}
