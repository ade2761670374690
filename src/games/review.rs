//! What an engine says of a move that has been played.

use serde::Serialize;

use crate::model::message::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Best,
    Good,
    Forced,
    Mistake,
    Blunder,
    Unknown,
}

impl Verdict {
    pub fn is_error(self) -> bool {
        matches!(self, Self::Mistake | Self::Blunder)
    }

    pub fn label(self) -> Message {
        match self {
            Self::Best => msg!("verdict-best"),
            Self::Good => msg!("verdict-good"),
            Self::Forced => msg!("verdict-forced"),
            Self::Mistake => msg!("verdict-mistake"),
            Self::Blunder => msg!("verdict-blunder"),
            Self::Unknown => msg!("verdict-unknown"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Remark {
    /// Of the move in the record.
    pub index: usize,
    /// Of the move as the player counts them, from 1.
    pub number: u32,
    pub verdict: Verdict,
    pub note: Message,
    /// In the game's notation.
    pub better: Option<String>,
    /// Who is winning after the move: from 1 for the first player to -1 for the second.
    pub lead: Option<f32>,
}
