//! How a game ended, and the line that stands for it in the history.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::id::Id;
use crate::model::format::Format;
use crate::model::message::{Message, msg};
use crate::model::name::Name;
use crate::model::people::Person;

/// Counts that are a game's own, by their names in `history --json`.
pub type Figures = BTreeMap<String, u32>;

/// How a game ended for the player; between two people, for the first.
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

/// What makes one win better than another. Time breaks a tie in moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RankBy {
    Time,
    Moves,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub moves: u32,
    pub ranked: bool,
    pub rank_by: RankBy,
    pub finished: Timestamp,
    /// The game began ranked, and the player then took help.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    /// The rating of a computer that played at the player's strength.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opponent_rating: Option<u16>,
    /// Which of two people won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<Person>,
    #[serde(default, skip_serializing_if = "Figures::is_empty")]
    pub figures: Figures,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// The game was imported, and its file says that the board was known or its mines could move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice_mode: bool,
    /// The name of the friend on another machine whom it was played against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opponent: Option<Name>,
    /// The name of the friend whose challenge it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenger: Option<Name>,
    /// A game against a friend on another machine ended without a result, and nobody gave it up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub called_off: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opponent_rating: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<Person>,
    #[serde(default, skip_serializing_if = "Figures::is_empty")]
    pub figures: Figures,
}

/// What a win is ranked by, in this order. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    moves: u32,
    ms: u64,
}

impl Summary {
    /// The outcome, with any friend whom it was against, or between two people who won.
    pub fn outcome_label(&self) -> Message {
        match self.winner {
            Some(person) => msg!("outcome-winner", name = person.label()),
            None if let Some(name) = self.opponent => {
                msg!(
                    "outcome-against",
                    outcome = if self.called_off {
                        msg!("outcome-called-off")
                    } else {
                        self.outcome.label()
                    },
                    name = String::from(name)
                )
            }
            None => self.outcome.label(),
        }
    }

    /// Whether the game counts in no figure. An imported one does count, though it is no high score,
    /// unless it was played in a practice mode.
    pub fn is_practice(&self) -> bool {
        self.practice_mode || (!self.ranked && self.source.is_none())
    }

    /// Whether the game was given up within three moves, so that it counts in no figure.
    pub fn is_false_start(&self) -> bool {
        self.outcome == Outcome::Abandoned && self.moves <= 3
    }

    /// What the game is ranked by. It gives `None` unless it is a ranked win.
    pub fn score(&self) -> Option<Score> {
        let moves = match self.rank_by {
            RankBy::Moves => self.moves,
            RankBy::Time => 0,
        };
        let is_score = self.ranked && self.outcome == Outcome::Won;
        is_score.then_some(Score { moves, ms: self.ms })
    }
}

impl Format for Summary {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}
