//! Attempts and findings in brief: what ratings, topics and the schedule need of each, in a few words
//! of memory, so that a hundred thousand of them are quick to load and to go through.
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::record::Id;
use super::training::{Attempt, AttemptResult, Findings};
use crate::model::format::stable_hash;

/// The hash of an id, which stands for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct IdKey(u64);

impl IdKey {
    pub fn of(id: &Id) -> Self {
        Self(stable_hash(id.as_str().bytes()))
    }

    pub fn of_stem(id: &Id) -> Self {
        Self(stable_hash(id.stem().bytes()))
    }
}

/// The hash of the name of a game or a topic, which stands for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NameKey(u32);

impl NameKey {
    pub fn of(name: &str) -> Self {
        Self((stable_hash(name.bytes()) >> 32) as u32)
    }
}

/// Nanoseconds since 1970, which reach from 1678 to 2262.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Nanos(i64);

impl Nanos {
    pub fn of(time: Timestamp) -> Self {
        Self(time.as_nanosecond().clamp(i64::MIN.into(), i64::MAX.into()) as i64)
    }

    pub fn timestamp(self) -> Timestamp {
        const IN_A_SECOND: i64 = 1_000_000_000;
        Timestamp::new(self.0 / IN_A_SECOND, (self.0 % IN_A_SECOND) as i32).unwrap_or_default()
    }
}

/// See [`Attempt`] for each field.
#[derive(Clone, Serialize, Deserialize)]
pub struct AttemptBrief {
    pub id: IdKey,
    pub at: Nanos,
    pub place: Nanos,
    pub game: NameKey,
    pub topic: NameKey,
    pub puzzle: IdKey,
    pub rating: u16,
    pub result: AttemptResult,
    pub ms: u32,
    pub rated: bool,
    pub hinted: bool,
    pub has_failed_puzzle: bool,
}

impl From<&Attempt> for AttemptBrief {
    fn from(attempt: &Attempt) -> Self {
        Self {
            id: IdKey::of(&attempt.id),
            at: Nanos::of(attempt.at),
            place: Nanos::of(attempt.place()),
            game: NameKey::of(&attempt.game),
            topic: NameKey::of(&attempt.topic),
            puzzle: IdKey::of(&attempt.puzzle),
            rating: attempt.rating,
            result: attempt.result,
            ms: attempt.ms.try_into().unwrap_or(u32::MAX),
            rated: attempt.rated,
            hinted: attempt.hinted,
            has_failed_puzzle: attempt.failed.is_some(),
        }
    }
}

/// See [`Findings`] for each field.
#[derive(Clone, Serialize, Deserialize)]
pub struct FindingsBrief {
    pub edition: u32,
    pub id: IdKey,
    pub game: NameKey,
    pub finished: Nanos,
    /// The id and the topic of each puzzle.
    pub mistakes: Box<[(IdKey, NameKey)]>,
    pub missed: Box<[NameKey]>,
    pub has_pace: bool,
    pub imported: bool,
}

impl From<&Findings> for FindingsBrief {
    fn from(findings: &Findings) -> Self {
        Self {
            edition: findings.edition,
            id: IdKey::of(&findings.id),
            game: NameKey::of(&findings.game),
            finished: Nanos::of(findings.finished),
            mistakes: findings
                .mistakes
                .iter()
                .map(|it| (IdKey::of(&it.id), NameKey::of(&it.topic)))
                .collect(),
            missed: findings
                .missed
                .iter()
                .map(|topic| NameKey::of(topic))
                .collect(),
            has_pace: findings.pace.is_some(),
            imported: findings.imported,
        }
    }
}
