//! What an engine says of a move that has been played.

use serde::Serialize;

use super::message::{Message, msg};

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

/// `Reason` is the game's own explanation, or outside the game its sentence.
#[derive(Clone, Debug)]
pub struct Judgement<Reason> {
    /// The index of the move in the record, from 0.
    pub index: usize,
    /// The number of the move as the player counts them, from 1.
    pub number: u32,
    pub verdict: Verdict,
    /// What the screens say in its place, where the game weighs an error by what a person could see.
    pub verdict_on_screen: Option<Verdict>,
    /// Who is winning after the move: from 1 for the first seat to -1 for the second.
    pub lead: Option<f32>,
    /// How long the player hesitated, if this is one of the pauses that are worth a look.
    pub long_pause_ms: Option<u64>,
    /// What to aim for, if the player plays on from before the move.
    pub goal: Option<Message>,
    /// How much there is to learn from the move. A review that has no takeaway opens on the heaviest.
    pub weight: Option<f64>,
    pub reason: Reason,
}

impl<Reason> Judgement<Reason> {
    /// For a game that counts every move, and in which nobody leads.
    pub fn new(index: usize, verdict: Verdict, reason: Reason) -> Self {
        Self {
            index,
            number: index as u32 + 1,
            verdict,
            verdict_on_screen: None,
            lead: None,
            long_pause_ms: None,
            goal: None,
            weight: None,
            reason,
        }
    }

    pub fn with_reason<Other>(&self, reason: Other) -> Judgement<Other> {
        Judgement {
            index: self.index,
            number: self.number,
            verdict: self.verdict,
            verdict_on_screen: self.verdict_on_screen,
            lead: self.lead,
            long_pause_ms: self.long_pause_ms,
            goal: self.goal.clone(),
            weight: self.weight,
            reason,
        }
    }
}
