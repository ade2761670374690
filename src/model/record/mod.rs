//! One game, finished or not: its setup and timed moves. `docs/files.md` describes the format.

mod id;
pub mod limits;
mod summary;

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::challenge::Challenger;
use super::format::{Format, this_release};
use super::friend::{Access, Remote};
use super::message::{Message, msg};
use super::people::{Match, Tally};
use crate::support::disk::Readers;

pub use self::id::Id;
pub use self::limits::MAX_MOVES;
pub use self::summary::{Ending, Figures, Outcome, RankBy, Summary};

/// The largest record that is read.
pub const MAX_BYTES: usize = 16 << 20;

/// A game's settings as a record holds them: by their keys in the config file.
pub type StoredRules = serde_json::Map<String, Value>;

/// Anything here makes a game unranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Assistance {
    /// The seed, board, secret or opening moves were given. A daily has this if it was begun late.
    Given,
    /// A daily puzzle or a board, tried before.
    Retry,
    Hint,
    Analysis,
    Undo,
}

impl Assistance {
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub version: u32,
    /// See [`this_release`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub release: Option<String>,
    pub id: Id,
    #[serde(deserialize_with = "limits::name")]
    pub game: String,
    #[serde(deserialize_with = "limits::name")]
    pub variant: String,
    /// The settings that were asked for.
    #[serde(deserialize_with = "limits::table")]
    pub rules: StoredRules,
    /// What was dealt: the mines, the secret, who starts.
    #[serde(deserialize_with = "limits::value")]
    pub setup: Value,
    /// How many of the first moves belong to the setup, as in a daily. Releases 1.0 and 1.1 did not
    /// store it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// The state of two people's match, before this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tally: Option<Match>,
    /// The game is against a friend on another machine.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remote: Option<Box<Remote>>,
    /// The game is a challenge from this friend.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenger: Option<Box<Challenger>>,
    /// A hash of the game's table in the config file when the game began, unless that had the
    /// defaults. It tells whether the player has changed the settings since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub config: Option<Id>,
    /// The program in which the game was played, if it was imported.
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "limits::some_name"
    )]
    pub source: Option<String>,
    pub help: BTreeSet<Assistance>,
    /// The player's own jottings, which are not help.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
    /// The game goes on from a move of another.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub branched: bool,
    /// How many of the player's moves the rules refused.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub refused: u32,
    pub ms: u64,
    #[serde(deserialize_with = "limits::moves")]
    pub moves: Vec<TimedMove>,
    /// Where the mouse went, in an imported game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pointer: Vec<PointerStop>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Ending>,
}

/// When the pointer came to a cell, and that cell's column and row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PointerStop(pub u32, pub u8, pub u8);

fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// One step in the life of a record, small enough to save on every key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Move(TimedMove),
    /// An undo, leaving this many moves.
    Keep(usize),
    Help(Assistance),
    Notes(String),
    /// The new count of refused moves.
    Refused(u32),
    Clock(u64),
    End(Box<Ending>),
}

impl Record {
    /// A game that has no setup yet, and no moves.
    pub fn new(game: &str, variant: String, rules: StoredRules) -> Self {
        Self {
            version: Self::VERSION,
            release: this_release(),
            id: Id::fresh(),
            game: game.into(),
            variant,
            rules,
            setup: Value::Null,
            given: Some(0),
            daily: None,
            tally: None,
            remote: None,
            challenger: None,
            config: None,
            source: None,
            help: BTreeSet::new(),
            notes: String::new(),
            branched: false,
            refused: 0,
            ms: 0,
            moves: Vec::new(),
            pointer: Vec::new(),
            result: None,
        }
    }

    /// How to reach the friend again, in an unfinished game over the network.
    pub fn access_mut(&mut self) -> Option<&mut Access> {
        self.remote.as_mut()?.access.as_mut()
    }

    pub fn with_setup(mut self, setup: &impl Serialize) -> Self {
        self.setup = serde_json::to_value(setup).unwrap_or_default();
        self
    }

    /// Adds moves that were made before the clock started.
    pub fn with_moves(mut self, moves: impl IntoIterator<Item = impl ToString>) -> Self {
        self.moves
            .extend(moves.into_iter().map(|made| TimedMove::new(0, made)));
        self
    }

    pub fn is_daily_of(&self, game: &str, date: Date) -> bool {
        self.game == game && self.daily == Some(date)
    }

    /// Whether anyone has made a move, besides those that were given.
    pub fn has_own_moves(&self) -> bool {
        self.moves.len() > self.given.unwrap_or(0)
    }

    /// The match of two people with this game counted, if it has ended. A game that goes on from
    /// another adds no point, since that one has had it.
    pub fn tally_after(&self) -> Option<Match> {
        let before = self.tally?;
        let is_counted = |ending: &&Ending| {
            !self.branched && (ending.winner.is_some() || ending.outcome == Outcome::Draw)
        };
        let ending = self.result.as_ref().filter(is_counted);
        Some(ending.map_or(before, |ending| before.after(ending.winner)))
    }

    /// The tally to show with this game, which counts once it has ended.
    pub fn shown_tally(&self) -> Option<Tally> {
        match &self.remote {
            Some(remote) => Some(remote.tally(self.result.as_ref().map(|ending| ending.outcome))),
            None => Some(self.tally_after()?.tally()),
        }
    }

    /// The file of a game over a network holds its code, or a secret that was never shown.
    pub fn readers(&self) -> Readers {
        if self.remote.is_some() {
            Readers::Owner
        } else {
            Readers::Usual
        }
    }

    /// What it takes to carry this game on over a network, if it is such a game and unfinished.
    pub fn access(&self) -> Option<&Access> {
        self.remote.as_ref()?.access.as_ref()
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Move(made) => {
                self.ms = made.ms;
                self.moves.push(made);
            }
            Change::Keep(count) => {
                self.moves.truncate(count);
                self.help.insert(Assistance::Undo);
            }
            Change::Help(help) => drop(self.help.insert(help)),
            Change::Notes(notes) => self.notes = notes,
            Change::Refused(count) => self.refused = count,
            Change::Clock(ms) => self.ms = ms,
            Change::End(ending) => {
                self.result = Some(*ending);
                self.remote
                    .iter_mut()
                    .for_each(|remote| remote.access = None);
            }
        }
    }

    /// A new, unranked game that goes on from the first `count` moves of this one.
    pub fn branch(&self, count: usize) -> Self {
        let mut branch = Self {
            release: this_release(),
            id: Id::fresh(),
            result: None,
            branched: true,
            source: None,
            pointer: Vec::new(),
            tally: self.tally_after(),
            ..self.clone()
        };
        branch.given = self.given.map(|given| given.min(count));
        branch.apply(Change::Keep(count));
        branch.ms = self.moves.get(count).map_or(self.ms, |next| next.ms);
        if branch.daily.is_some() {
            branch.mark_as_retry();
        }
        branch
    }

    /// A record for playing the same game from its start, as practice.
    pub fn second_try(&self) -> Self {
        let mut record = Self::new(&self.game, self.variant.clone(), self.rules.clone());
        record.setup = self.setup.clone();
        record.daily = self.daily;
        record.mark_as_retry();
        record
    }

    /// Whether nothing but help that the player asked for can have made it unranked.
    pub fn began_ranked(&self) -> bool {
        let is_from_the_start =
            |help: &Assistance| matches!(help, Assistance::Given | Assistance::Retry);
        !self.branched && !self.help.iter().any(is_from_the_start)
    }

    /// Whether the game was imported from a mode in which the board was known or its mines could move.
    pub fn has_practice_mode(&self) -> bool {
        self.source.is_some() && self.help.contains(&Assistance::Given)
    }

    /// Makes this a later try at its daily, which is neither ranked nor shared.
    pub fn mark_as_retry(&mut self) {
        self.help.insert(Assistance::Retry);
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
            helped,
            opponent_rating,
            winner,
            figures,
        } = self.result.clone()?;
        Some(Summary {
            version: Summary::VERSION,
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
            source: self.source.clone(),
            practice_mode: self.has_practice_mode(),
            opponent: self.remote.as_ref().map(|remote| remote.plain_name()),
            challenger: self
                .challenger
                .as_ref()
                .map(|challenger| challenger.plain_name()),
            called_off: self
                .remote
                .as_ref()
                .is_some_and(|remote| remote.called_off.is_some()),
            helped,
            opponent_rating,
            winner,
            figures,
        })
    }
}

impl Format for Record {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

/// A move with its time, which is stored as `[ms, text]`.
#[derive(Clone, Debug, PartialEq)]
pub struct TimedMove {
    /// What the game's clock showed.
    pub ms: u64,
    /// The move in its game's notation.
    pub text: String,
}

impl TimedMove {
    pub fn new(ms: u64, made: impl ToString) -> Self {
        let text = made.to_string();
        Self { ms, text }
    }
}

impl Serialize for TimedMove {
    fn serialize<S: Serializer>(&self, target: S) -> Result<S::Ok, S::Error> {
        (self.ms, &self.text).serialize(target)
    }
}

impl<'de> Deserialize<'de> for TimedMove {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let (ms, text) = Deserialize::deserialize(source)?;
        Ok(Self { ms, text })
    }
}
