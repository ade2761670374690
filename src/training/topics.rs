//! How the player has done at each topic.

use itertools::Itertools;

use super::ledger::Ledger;
use super::pace::{GAMES_IN_A_REPORT, median};
use crate::model::briefs::{NameKey, Nanos};
use crate::model::puzzle::Topic;
use crate::model::training::AttemptResult;

/// The weakness of a topic that has not come up yet.
const FIRST_WEAKNESS: f64 = 0.3;
/// How much the latest result counts, against all before it.
const LATEST_SHARE: f64 = 0.1;

pub struct TopicRecord {
    pub topic: &'static Topic,
    pub tried: usize,
    /// The puzzles that were solved without a hint.
    pub solved: usize,
    /// Mistakes in games.
    pub missed: usize,
    /// The median time that it took to solve one.
    pub median_ms: Option<u64>,
    /// The median time of the moves, in the latest games, that took it to prove.
    pub game_ms: Option<u64>,
    /// The share of failures, from 0 to 1, in which recent puzzles and games count most.
    pub weakness: f64,
}

/// What has happened with one topic.
#[derive(Clone, Default)]
struct Trials {
    /// When each puzzle was tried or each mistake was made, and whether it was a failure.
    results: Vec<(Nanos, bool)>,
    tried: usize,
    solving_times: Vec<u64>,
}

/// One for each of `topics`, in their order.
pub fn topic_records(ledger: &Ledger, game: &str, topics: &'static [Topic]) -> Vec<TopicRecord> {
    let game = NameKey::of(game);
    let keys = topics
        .iter()
        .map(|topic| NameKey::of(topic.name))
        .collect_vec();
    let index_of = |topic: NameKey| keys.iter().position(|&key| key == topic);
    let mut trials = vec![Trials::default(); topics.len()];

    for attempt in ledger
        .attempts()
        .iter()
        .filter(|it| it.game == game && it.result != AttemptResult::Dismissed && !it.hinted)
    {
        if let Some(index) = index_of(attempt.topic) {
            let is_failure = attempt.result != AttemptResult::Solved;
            trials[index].results.push((attempt.place, is_failure));
            trials[index].tried += 1;
            trials[index]
                .solving_times
                .extend((!is_failure).then_some(u64::from(attempt.ms)));
        }
    }
    let games = ledger
        .all_findings()
        .iter()
        .filter(|findings| findings.game == game);
    for findings in games.clone() {
        for index in findings.missed.iter().copied().filter_map(index_of) {
            trials[index].results.push((findings.finished, true));
        }
    }
    let timed = games.filter(|findings| findings.has_pace);
    let latest = timed.k_largest_by_key(GAMES_IN_A_REPORT, |findings| findings.finished);
    let latest = latest.filter_map(|findings| findings.whole()).collect_vec();

    let record_of = |(topic, mut trials): (&'static Topic, Trials)| {
        let times = latest
            .iter()
            .filter_map(|findings| findings.pace.as_ref()?.times.get(topic.name));
        let weigh = |weakness: f64, &(_, is_failure): &(Nanos, bool)| {
            weakness + LATEST_SHARE * (f64::from(is_failure) - weakness)
        };
        trials.results.sort_unstable();
        TopicRecord {
            topic,
            tried: trials.tried,
            solved: trials.solving_times.len(),
            missed: trials.results.len() - trials.tried,
            median_ms: median(&mut trials.solving_times),
            game_ms: median(&mut times.flatten().map(|&ms| u64::from(ms)).collect_vec()),
            weakness: trials.results.iter().fold(FIRST_WEAKNESS, weigh),
        }
    };
    topics.iter().zip(trials).map(record_of).collect()
}

/// The topic that most needs practice. It gives `None` if the player has never failed at any.
pub fn weakest(records: &[TopicRecord]) -> Option<&TopicRecord> {
    let has_failure = |record: &&TopicRecord| record.missed > 0 || record.solved < record.tried;
    let failed = records.iter().filter(has_failure);
    failed.max_by(|a, b| a.weakness.total_cmp(&b.weakness))
}
