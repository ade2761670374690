//! One run of Rush, as it is stored. `docs/files.md` describes the format.

use std::cmp::Reverse;
use std::fmt::Debug;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format::{Format, this_release};
use super::record::Id;
use crate::support::random::Seed;

/// The `game` of a run in which the games take turns.
pub const MIXED: &str = "mixed";
pub const LIVES: usize = 3;
/// Each so many right answers in a row earn more time.
const ROW_FOR_A_BONUS: usize = 5;
const START_MS: u64 = 180_000;
pub const BONUS_MS: u64 = 5_000;

/// It is also kept in a binary cache, so no field may be left out when it is written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub version: u32,
    /// See [`this_release`].
    pub release: Option<String>,
    pub id: Id,
    pub game: String,
    pub topic: Option<String>,
    pub seed: Seed,
    /// The player chose neither the seed nor a topic.
    pub ranked: bool,
    /// Whether each puzzle in turn was solved.
    pub answers: Vec<bool>,
    /// The time of its last answer.
    pub finished: Timestamp,
}

impl Run {
    pub fn new(game: Option<&str>, topic: Option<&str>, seed: Option<u64>) -> Self {
        Self {
            version: Self::VERSION,
            release: this_release(),
            id: Id::fresh(),
            game: game.unwrap_or(MIXED).into(),
            topic: topic.map(Into::into),
            seed: Seed::given_or_fresh(seed),
            ranked: topic.is_none() && seed.is_none(),
            answers: Vec::new(),
            finished: Timestamp::UNIX_EPOCH,
        }
    }

    pub fn solved(&self) -> usize {
        self.answers.iter().filter(|&&is_right| is_right).count()
    }

    pub fn missed(&self) -> usize {
        self.answers.len() - self.solved()
    }

    /// How many right answers the player has towards the next bonus, and how many that takes.
    pub fn towards_a_bonus(&self) -> (usize, usize) {
        let row = self
            .answers
            .iter()
            .rev()
            .take_while(|&&is_right| is_right)
            .count();
        (row % ROW_FOR_A_BONUS, ROW_FOR_A_BONUS)
    }

    /// The time that the run may last, with the bonuses so far.
    pub fn allowed_ms(&self) -> u64 {
        let rows = self.answers.split(|&is_right| !is_right);
        START_MS
            + BONUS_MS
                * rows
                    .map(|row| (row.len() / ROW_FOR_A_BONUS) as u64)
                    .sum::<u64>()
    }

    /// What the run is ranked by. Lower is better. It gives `None` for practice, and for a run that solved
    /// nothing.
    pub fn score(&self) -> Option<(Reverse<usize>, usize)> {
        (self.ranked && self.solved() > 0).then(|| (Reverse(self.solved()), self.missed()))
    }
}

impl From<&Self> for Run {
    fn from(run: &Self) -> Self {
        run.clone()
    }
}

impl Format for Run {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}
