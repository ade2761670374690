//! What training leaves on disk. `docs/files.md` describes the formats.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::format::{Format, this_release};
use super::pace::Pace;
use super::puzzle::Puzzle;
use super::record::{Figures, Id};

/// What the player did with one puzzle, once.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub version: u32,
    /// See [`this_release`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub release: Option<String>,
    pub id: Id,
    pub at: Timestamp,
    /// The place in time of the latest entry that it follows, if its own clock was not past that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<Timestamp>,
    pub game: String,
    pub topic: String,
    pub puzzle: Id,
    /// The rating of the puzzle.
    pub rating: u16,
    pub result: AttemptResult,
    pub ms: u64,
    /// The puzzle was chosen by the rating, and not by a topic, a seed or the schedule.
    pub rated: bool,
    /// The attempt is the wrong answer to a puzzle whose hint was stored, and counted, before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hinted: bool,
    /// A failed puzzle is kept whole, so that it can come back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failed: Option<Puzzle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AttemptResult {
    Solved,
    /// The solution was shown before any answer.
    Hinted,
    Failed,
    /// The player never wants to see it again.
    Dismissed,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle, result: AttemptResult, at: Timestamp) -> Self {
        Self {
            version: Self::VERSION,
            release: this_release(),
            id: Id::fresh(),
            at,
            after: None,
            game: puzzle.game.clone(),
            topic: puzzle.topic.clone(),
            puzzle: puzzle.id.clone(),
            rating: puzzle.rating,
            result,
            ms: 0,
            rated: false,
            hinted: false,
            failed: (result == AttemptResult::Failed).then(|| puzzle.clone()),
        }
    }

    /// Where it stands among attempts and games: at its time, or just after what it follows.
    pub fn place(&self) -> Timestamp {
        const MOMENT: SignedDuration = SignedDuration::from_nanos(1);
        let just_after = |other: Timestamp| other.checked_add(MOMENT).unwrap_or(other);
        self.after.map_or(self.at, just_after)
    }
}

impl Format for Attempt {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

/// What examining one finished game found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Findings {
    pub version: u32,
    /// The edition of the rules by which the game was searched. A later one takes its place.
    #[serde(default)]
    pub edition: u32,
    /// The id of the game.
    pub id: Id,
    pub game: String,
    pub finished: Timestamp,
    pub mistakes: Vec<Puzzle>,
    /// The topic of each mistake, whether or not it became a puzzle.
    pub missed: Vec<String>,
    pub figures: Figures,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
    /// The game was played in another program.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub imported: bool,
}

impl Findings {
    /// This goes up when the rules for mistakes change, so that every game is searched again.
    pub const EDITION: u32 = 2;

    pub fn nothing(id: Id, game: &str, finished: Timestamp) -> Self {
        Self {
            version: Self::VERSION,
            edition: Self::EDITION,
            id,
            game: game.into(),
            finished,
            mistakes: Vec::new(),
            missed: Vec::new(),
            figures: Figures::new(),
            pace: None,
            imported: false,
        }
    }
}

impl Format for Findings {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}
