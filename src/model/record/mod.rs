//! One game, finished or not: its setup and timed moves. `docs/files.md` describes the format.

mod limits;

use std::collections::BTreeSet;
use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;
pub use limits::MAX_MOVES;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::message::{Message, excerpt, msg};
use crate::support::random::Random;

/// The version of every stored format.
pub const VERSION: u32 = 1;
/// The largest record that is read.
pub const MAX_BYTES: usize = 16 << 20;

/// A table of settings, as in the config file.
pub type Values = serde_json::Map<String, Value>;

/// Lower-case letters and digits only, so that it is never a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(String);

impl Id {
    pub fn fresh() -> Self {
        let mut random = Random::fresh();
        Self::spelt_by(|symbols| random.below(symbols))
    }

    /// The id for a game that ended with these moves, and found its own id taken. It is the same on
    /// every machine and in every release, so that the game is not stored twice.
    pub fn for_ending(&self, moves: &[TimedMove]) -> Self {
        let fnv_1a = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        let mut hash = self
            .0
            .bytes()
            .chain(line(&moves))
            .fold(0xCBF2_9CE4_8422_2325, fnv_1a);
        Self::spelt_by(|symbols| {
            let digit = hash % symbols as u64;
            hash /= symbols as u64;
            digit as usize
        })
    }

    /// `choose` picks each symbol, given how many there are.
    fn spelt_by(mut choose: impl FnMut(usize) -> usize) -> Self {
        const SYMBOLS: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
        Self(
            (0..10)
                .map(|_| char::from(SYMBOLS[choose(SYMBOLS.len())]))
                .collect(),
        )
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let plain = text
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        if plain && (6..=32).contains(&text.len()) {
            Ok(Self(text))
        } else {
            Err("not a game id")
        }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Draw,
    Abandoned,
}

impl Outcome {
    pub fn label(self) -> Message {
        match self {
            Self::Won => msg!("outcome-won"),
            Self::Lost => msg!("outcome-lost"),
            Self::Draw => msg!("outcome-draw"),
            Self::Abandoned => msg!("outcome-abandoned"),
        }
    }
}

/// Anything here makes a game unranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    /// The seed, board, secret or opening moves were given.
    Given,
    /// A daily puzzle, tried before.
    Retry,
    Hint,
    Analysis,
    Undo,
}

impl Help {
    pub fn label(self) -> Message {
        match self {
            Self::Given => msg!("unranked-given"),
            Self::Retry => msg!("unranked-retry"),
            Self::Hint => msg!("unranked-hint"),
            Self::Analysis => msg!("unranked-analysis"),
            Self::Undo => msg!("unranked-undo"),
        }
    }
}

/// What makes one win better than another. Time breaks a tie in moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RankBy {
    Time,
    Moves,
}

/// The clock in milliseconds, and the move in its game's notation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimedMove(pub u64, pub String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub moves: u32,
    pub ranked: bool,
    pub rank_by: RankBy,
    pub finished: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub version: u32,
    pub id: Id,
    #[serde(deserialize_with = "limits::name")]
    pub game: String,
    #[serde(deserialize_with = "limits::name")]
    pub variant: String,
    /// The settings that were asked for.
    #[serde(deserialize_with = "limits::table")]
    pub rules: Values,
    /// What was dealt: the mines, the secret, who starts.
    #[serde(deserialize_with = "limits::value")]
    pub setup: Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    pub help: BTreeSet<Help>,
    /// The player's own jottings, which are not help.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
    pub ms: u64,
    #[serde(deserialize_with = "limits::moves")]
    pub moves: Vec<TimedMove>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Ending>,
}

/// One step in the life of a record, small enough to save on every key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Move(TimedMove),
    /// An undo, leaving this many moves.
    Keep(usize),
    Help(Help),
    Notes(String),
    Clock(u64),
    End(Ending),
}

/// A finished game, without its moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub version: u32,
    pub id: Id,
    pub game: String,
    pub variant: String,
    pub outcome: Outcome,
    pub ms: u64,
    pub moves: u32,
    pub ranked: bool,
    pub rank_by: RankBy,
    pub finished: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
}

impl Summary {
    /// What this game counts for as a score, if it is one. Lower is better.
    pub fn score(&self) -> Option<(u32, u64)> {
        let moves = if self.rank_by == RankBy::Moves {
            self.moves
        } else {
            0
        };
        (self.ranked && self.outcome == Outcome::Won).then_some((moves, self.ms))
    }
}

impl Record {
    pub fn new(game: &str, rules: Values, setup: &impl Serialize) -> Self {
        Self {
            version: VERSION,
            id: Id::fresh(),
            game: game.into(),
            variant: String::new(),
            rules,
            setup: serde_json::to_value(setup).unwrap_or_default(),
            daily: None,
            help: BTreeSet::new(),
            notes: String::new(),
            ms: 0,
            moves: Vec::new(),
            result: None,
        }
    }

    /// Whether play is under way. A new record has no variant yet, even if it was given moves.
    pub fn has_begun(&self) -> bool {
        !self.variant.is_empty() && !self.moves.is_empty()
    }

    /// Adds moves that were made before the clock started.
    pub fn with_moves(mut self, moves: impl IntoIterator<Item = impl ToString>) -> Self {
        self.moves
            .extend(moves.into_iter().map(|made| TimedMove(0, made.to_string())));
        self
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Move(made) => {
                self.ms = made.0;
                self.moves.push(made);
            }
            Change::Keep(count) => {
                self.moves.truncate(count);
                self.help.insert(Help::Undo);
            }
            Change::Help(help) => drop(self.help.insert(help)),
            Change::Notes(notes) => self.notes = notes,
            Change::Clock(ms) => self.ms = ms,
            Change::End(ending) => self.result = Some(ending),
        }
    }

    /// A new, unranked game that goes on from the first `count` moves of this one.
    pub fn branch(&self, count: usize) -> Self {
        let mut branch = Self {
            id: Id::fresh(),
            result: None,
            ..self.clone()
        };
        branch.apply(Change::Keep(count));
        branch.ms = self.moves.get(count).map_or(self.ms, |next| next.0);
        if branch.daily.is_some() {
            branch.mark_as_retry();
        }
        branch
    }

    /// Makes this a later try at its daily, which is neither ranked nor shared.
    pub fn mark_as_retry(&mut self) {
        self.help.insert(Help::Retry);
        if let Some(ending) = &mut self.result {
            ending.ranked = false;
        }
    }

    /// Whether two records of one game have the same moves, at the same times, and the same outcome.
    pub fn ended_like(&self, other: &Self) -> bool {
        let outcome = |record: &Self| record.result.as_ref().map(|ending| ending.outcome);
        self.moves == other.moves && outcome(self) == outcome(other)
    }

    pub fn summary(&self) -> Option<Summary> {
        let Ending {
            outcome,
            moves,
            ranked,
            rank_by,
            finished,
        } = self.result.clone()?;
        Some(Summary {
            version: VERSION,
            id: self.id.clone(),
            game: self.game.clone(),
            variant: self.variant.clone(),
            outcome,
            ms: self.ms,
            moves,
            ranked,
            rank_by,
            finished,
            daily: self.daily,
        })
    }
}

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Newer,
    Damaged(String),
}

impl Unreadable {
    pub fn cause(&self) -> Message {
        match self {
            Self::Newer => msg!("record-newer"),
            Self::Damaged(detail) => msg!("record-damaged", detail = excerpt(detail)),
        }
    }
}

/// Parses a JSON object that has a `version`. The rest of a newer one is not looked at.
pub fn parse<T: DeserializeOwned>(
    bytes: &[u8],
    version_of: fn(&T) -> u32,
) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    match serde_json::from_slice(bytes) {
        Ok(value) if version_of(&value) == VERSION => Ok(value),
        _ if serde_json::from_slice(bytes)
            .is_ok_and(|any: Versioned| any.version > VERSION.into()) =>
        {
            Err(Unreadable::Newer)
        }
        Ok(_) => Err(Unreadable::Damaged("unknown version".into())),
        Err(error) => Err(Unreadable::Damaged(error.to_string())),
    }
}

pub fn parse_record(bytes: &[u8]) -> Result<Record, Unreadable> {
    parse(bytes, |record: &Record| record.version)
}

/// A value as one line of JSON.
pub fn line(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec(value).unwrap_or_default();
    bytes.push(b'\n');
    bytes
}
