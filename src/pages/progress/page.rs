//! The figures of one game's page.

use jiff::Timestamp;

use crate::model::gauge::{Better, Gauge, Measured, Unit};
use crate::model::record::Id;
use crate::play::GameList;
use crate::play::puzzles::AnyPuzzles;
use crate::store::Statistics;
use crate::training::{
    Course, GAMES_IN_A_REPORT, Ledger, PaceReport, PuzzleSource, Series, TopicRecord, topic_records,
};

/// Every game has this one, after its own.
const WON: Gauge = Gauge {
    label: "progress-won",
    unit: Unit::Percent,
    better: Better::Higher,
    of: |game| Some(if game.is_won() { 100.0 } else { 0.0 }),
};

pub struct Tile {
    pub gauge: &'static Gauge,
    pub series: Series,
}

#[derive(Default)]
pub struct GameFigures {
    /// The first is charted.
    pub tiles: Vec<Tile>,
    /// The weakest first.
    pub topics: Vec<TopicRecord>,
    /// The player's rating at puzzles. It is `None` until a puzzle has been rated.
    pub rating: Option<u16>,
    pub due: usize,
    /// The latest games of the level, and where their time went.
    pub latest: Vec<Id>,
    pub pace: PaceReport,
    /// How many games are still to be searched for mistakes.
    pub backlog: usize,
}

impl GameFigures {
    pub fn new(
        game_list: GameList,
        puzzles: &dyn AnyPuzzles,
        variant: Option<&Statistics>,
        ledger: &Ledger,
        now: Timestamp,
    ) -> Self {
        let game = puzzles.game();
        let summaries = variant.into_iter().flat_map(|variant| &variant.latest);
        let findings: Vec<_> = summaries
            .clone()
            .map(|game| ledger.findings(&game.id)?.whole())
            .collect();
        let games: Vec<_> = summaries
            .zip(&findings)
            .map(|(summary, findings)| Measured {
                summary,
                examined: findings.as_ref().map(|it| &it.figures),
            })
            .collect();
        let tile = |gauge| Tile {
            gauge,
            series: Series::of(gauge, &games),
        };
        let mut topics = topic_records(ledger, game, puzzles.topics());
        topics.sort_by(|a, b| b.weakness.total_cmp(&a.weakness));
        let due = game_list.due_mistakes(&Course::of(game, PuzzleSource::DueMistakes), ledger, now);
        let latest = games.iter().rev().take(GAMES_IN_A_REPORT);
        let latest: Vec<_> = latest.map(|game| game.summary.id.clone()).collect();
        Self {
            pace: PaceReport::of_games(puzzles.topics(), &latest, ledger),
            latest,
            tiles: puzzles.gauges().iter().chain([&WON]).map(tile).collect(),
            topics,
            rating: ledger.is_rated(game).then(|| ledger.rating(game)),
            due: due.len(),
            backlog: ledger.backlog,
        }
    }
}
