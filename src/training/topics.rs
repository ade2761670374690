//! How the player has done at each topic.

use jiff::Timestamp;

use super::ledger::Ledger;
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
    /// The median time of the moves in games that took it to prove.
    pub game_ms: Option<u64>,
    /// The share of failures, from 0 to 1, in which recent puzzles and games count most.
    pub weakness: f64,
}

struct Trial {
    at: Timestamp,
    is_failure: bool,
}

/// One for each of `topics`, in their order.
pub fn topic_records(ledger: &Ledger, game: &str, topics: &'static [Topic]) -> Vec<TopicRecord> {
    topics
        .iter()
        .map(|topic| record_of(ledger, game, topic))
        .collect()
}

/// The topic that most needs practice. It gives `None` if the player has never failed at any.
pub fn weakest(records: &[TopicRecord]) -> Option<&TopicRecord> {
    let has_failure = |record: &&TopicRecord| record.missed > 0 || record.solved < record.tried;
    let failed = records.iter().filter(has_failure);
    failed.max_by(|a, b| a.weakness.total_cmp(&b.weakness))
}

fn record_of(ledger: &Ledger, game: &str, topic: &'static Topic) -> TopicRecord {
    let mut trials = Vec::new();
    let mut solving_times = Vec::new();
    for attempt in ledger.attempts() {
        let is_about = attempt.topic == topic.name && attempt.game == game;
        if is_about && attempt.result != AttemptResult::Dismissed && !attempt.hinted {
            let is_failure = attempt.result != AttemptResult::Solved;
            trials.push(Trial {
                at: attempt.place(),
                is_failure,
            });
            solving_times.extend((!is_failure).then_some(attempt.ms));
        }
    }
    let tried = trials.len();
    let mut game_times = Vec::new();
    for findings in ledger
        .all_findings()
        .filter(|findings| findings.game == game)
    {
        let times = findings
            .pace
            .iter()
            .filter_map(|pace| pace.times.get(topic.name));
        game_times.extend(times.flatten().map(|&ms| u64::from(ms)));
        let missed = findings.missed.iter().filter(|&name| name == topic.name);
        trials.extend(missed.map(|_| Trial {
            at: findings.finished,
            is_failure: true,
        }));
    }
    trials.sort_by_key(|trial| trial.at);
    let weigh = |weakness: f64, trial: &Trial| {
        weakness + LATEST_SHARE * (f64::from(trial.is_failure) - weakness)
    };
    TopicRecord {
        topic,
        tried,
        solved: solving_times.len(),
        missed: trials.len() - tried,
        median_ms: median(&mut solving_times),
        game_ms: median(&mut game_times),
        weakness: trials.iter().fold(FIRST_WEAKNESS, weigh),
    }
}

pub(super) fn median(times: &mut [u64]) -> Option<u64> {
    times.sort_unstable();
    let lower = times.get(times.len().checked_sub(1)? / 2)?;
    Some(lower.midpoint(times[times.len() / 2]))
}
