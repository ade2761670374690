//! Where the time goes, over one game or many.

use std::cmp::Reverse;

use itertools::Itertools;

use super::ledger::Ledger;
use super::topics::median;
use crate::model::pace::{Clicks, Pace, Pause};
use crate::model::puzzle::Topic;
use crate::model::record::Id;
use crate::support::sort::Arrange;

/// A report goes by this many of the latest games.
pub const GAMES_IN_A_REPORT: usize = 100;
const PAUSES_SHOWN: usize = 3;
/// A topic that costs less than this in a game is not worth a drill.
const LEAST_COST_MS: u64 = 100;

#[derive(Default)]
pub struct PaceReport {
    pub games: usize,
    /// The topics that came up, the costliest first.
    pub topics: Vec<TopicTime>,
    pub pauses: Vec<Pause>,
    /// The clicks of all the games together.
    pub clicks: Clicks,
}

pub struct TopicTime {
    pub topic: &'static Topic,
    pub moves: usize,
    pub median_ms: u64,
    pub total_ms: u64,
    /// What its moves took beyond the usual time of the easiest topic. The easiest itself has none,
    /// since the hand needs that time anyway.
    pub cost_ms: u64,
}

impl PaceReport {
    /// `topics` have the easiest first.
    pub fn of(topics: &'static [Topic], paces: &[&Pace]) -> Self {
        let time_of = |topic: &'static Topic| {
            let times = paces.iter().filter_map(|pace| pace.times.get(topic.name));
            let mut times = times.flatten().map(|&ms| u64::from(ms)).collect_vec();
            Some(TopicTime {
                topic,
                moves: times.len(),
                median_ms: median(&mut times)?,
                total_ms: times.iter().sum(),
                cost_ms: 0,
            })
        };
        let mut topics = topics.iter().filter_map(time_of).collect_vec();
        if let [easiest, others @ ..] = &mut topics[..] {
            for other in others {
                let anyway = easiest.median_ms * other.moves as u64;
                other.cost_ms = other.total_ms.saturating_sub(anyway);
            }
        }
        topics.arrange_by_key(|time| Reverse(time.cost_ms));
        let pauses = paces.iter().flat_map(|pace| &pace.pauses);
        let total = |kind: fn(Clicks) -> u32| {
            let counts = paces.iter().map(|pace| kind(pace.clicks));
            counts.fold(0, u32::saturating_add)
        };
        Self {
            games: paces.len(),
            topics,
            pauses: pauses
                .k_largest_by_key(PAUSES_SHOWN, |pause| pause.ms)
                .cloned()
                .collect(),
            clicks: Clicks {
                left: total(|clicks| clicks.left),
                right: total(|clicks| clicks.right),
                chord: total(|clicks| clicks.chord),
                wasted: total(|clicks| clicks.wasted),
            },
        }
    }

    /// The report on those of some games that have been examined.
    pub fn of_games(topics: &'static [Topic], ids: &[Id], ledger: &Ledger) -> Self {
        let findings = ids
            .iter()
            .filter_map(|id| ledger.findings(id)?.whole())
            .collect_vec();
        let paces = findings
            .iter()
            .filter_map(|findings| findings.pace.as_ref());
        Self::of(topics, &paces.collect_vec())
    }

    pub fn costliest(&self) -> Option<&TopicTime> {
        let matters = |time: &&TopicTime| self.per_game(time.cost_ms) >= LEAST_COST_MS;
        self.topics.first().filter(matters)
    }

    /// A total, as the mean of one game.
    pub fn per_game(&self, total: u64) -> u64 {
        let games = self.games.max(1) as u64;
        (total + games / 2) / games
    }
}
