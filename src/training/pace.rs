//! Where the time goes, over one game or many.

use std::cmp::Reverse;

use itertools::Itertools;

use super::ledger::Ledger;
use crate::model::pace::{Clicks, Pace, Pause};
use crate::model::puzzle::Topic;
use crate::model::record::Id;

/// A report goes by this many of the latest games.
pub const GAMES_IN_A_REPORT: usize = 100;
const PAUSES_SHOWN: usize = 3;
/// A topic that costs less than this in a game is not worth a drill.
const LEAST_COST_MS: u64 = 100;
/// Fewer slow moves than this may be chance, such as a look away from the screen.
const LEAST_SLOW_MOVES: usize = 3;

#[derive(Default)]
pub struct PaceReport {
    pub games: usize,
    /// The median time of a move of the easiest topic, if there was one.
    usual_ms: Option<u64>,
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
    /// What its moves took beyond the usual time of a move of the easiest topic. The easiest has a
    /// cost too, which comes of its long pauses.
    pub cost_ms: u64,
    /// How many of its moves took longer than that usual time.
    slow_moves: usize,
}

impl PaceReport {
    /// `topics` have the easiest first.
    pub fn of(topics: &'static [Topic], paces: &[&Pace]) -> Self {
        let times_of = |topic: &Topic| {
            let times = paces.iter().filter_map(|pace| pace.times.get(topic.name));
            times.flatten().map(|&ms| u64::from(ms)).collect_vec()
        };
        let usual_ms = topics.first().and_then(|it| median(&mut times_of(it)));
        let time_of = |topic: &'static Topic| {
            let mut times = times_of(topic);
            let median_ms = median(&mut times)?;
            let total_ms: u64 = times.iter().sum();
            // Without a usual time to go by, no move can be called slow.
            let usual_ms = usual_ms.unwrap_or(total_ms);
            Some(TopicTime {
                topic,
                moves: times.len(),
                median_ms,
                total_ms,
                cost_ms: total_ms.saturating_sub(usual_ms * times.len() as u64),
                slow_moves: times.iter().filter(|&&ms| ms > usual_ms).count(),
            })
        };
        let mut topics = topics.iter().filter_map(time_of).collect_vec();
        topics.sort_by_key(|time| Reverse(time.cost_ms));
        let pauses = paces.iter().flat_map(|pace| &pace.pauses);
        let mut clicks = Clicks::new();
        for (kind, &count) in paces.iter().flat_map(|pace| &pace.clicks) {
            let total = clicks.entry(kind.clone()).or_default();
            *total = total.saturating_add(count);
        }
        Self {
            games: paces.len(),
            usual_ms,
            topics,
            pauses: pauses
                .k_largest_by_key(PAUSES_SHOWN, |pause| pause.ms)
                .cloned()
                .collect(),
            clicks,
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

    /// The topic that cost the most, if its cost matters and comes of moves enough.
    pub fn costliest(&self) -> Option<&TopicTime> {
        let first = self.topics.first()?;
        (!self.is_even() && first.slow_moves >= LEAST_SLOW_MOVES).then_some(first)
    }

    /// Whether no topic took much longer than the usual time.
    pub fn is_even(&self) -> bool {
        let is_cheap = |time: &TopicTime| self.per_game(time.cost_ms) < LEAST_COST_MS;
        self.usual_ms.is_some() && self.topics.iter().all(is_cheap)
    }

    /// A total, as the mean of one game.
    pub fn per_game(&self, total: u64) -> u64 {
        let games = self.games.max(1) as u64;
        (total + games / 2) / games
    }
}

pub(super) fn median(times: &mut [u64]) -> Option<u64> {
    times.sort_unstable();
    let lower = times.get(times.len().checked_sub(1)? / 2)?;
    Some(lower.midpoint(times[times.len() / 2]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn topic(name: &'static str) -> Topic {
        let ratings = 0..=0;
        Topic { name, ratings }
    }

    const TOPICS: &[Topic] = &[topic("easy"), topic("hard")];

    fn report(easy: &[u32], hard: &[u32]) -> PaceReport {
        let pace = Pace {
            times: [("easy".into(), easy.into()), ("hard".into(), hard.into())].into(),
            ..Pace::default()
        };
        PaceReport::of(TOPICS, &[&pace])
    }

    fn costliest(easy: &[u32], hard: &[u32]) -> Option<(&'static str, u64)> {
        let report = report(easy, hard);
        report.costliest().map(|it| (it.topic.name, it.cost_ms))
    }

    #[test]
    fn the_easiest_topic_is_the_costliest_when_its_pauses_are() {
        let hard = [1000, 1000, 1250];
        assert_eq!(costliest(&[500; 7], &hard), Some(("hard", 1750)));
        let with_pauses = [500, 500, 500, 500, 4500, 6500, 6500];
        assert_eq!(costliest(&with_pauses, &hard), Some(("easy", 16_000)));
    }

    #[test]
    fn one_slow_move_names_no_topic_and_is_no_even_pace() {
        for hard in [&[9000][..], &[400, 500, 9000]] {
            assert_eq!(costliest(&[500; 7], hard), None);
            assert!(!report(&[500; 7], hard).is_even());
        }
        assert!(report(&[500; 7], &[510; 3]).is_even());
    }

    #[test]
    fn nothing_is_judged_without_an_easy_move() {
        assert_eq!(costliest(&[], &[100, 100, 100, 900, 900, 900]), None);
        assert!(!report(&[], &[9000]).is_even());
    }
}
