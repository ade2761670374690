//! A game that a friend has shared: the same board or secret, with their result and pace to race.

mod code;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use super::friend::label_of;
use super::message::Message;
use super::name::Name;
use super::record::{Outcome, RankBy, Summary};

/// It is what a code holds, field by field, so a change to it needs a new version of the code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    /// The rules and the setup, as their game has packed them. The first byte says which game that is.
    pub puzzle: Vec<u8>,
    pub challenger: Challenger,
}

/// The sender of a challenge, and how they did. None of it can be trusted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenger {
    pub name: Option<Name>,
    pub won: bool,
    pub ms: u32,
    pub moves: u32,
    pub helped: bool,
    /// How they got on as the game went, in a form that is their game's own.
    pub pace: Vec<u8>,
}

/// Who has won a challenge, and by how much.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Won(Margin),
    Lost(Margin),
    Tied,
    NeitherFinished,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Margin {
    Moves(u32),
    Ms(u64),
    /// The other did not win their game.
    Finishing,
}

impl Challenger {
    pub fn label(&self) -> Message {
        label_of(self.name)
    }

    /// The name for scripts, which is the same in every language.
    pub fn plain_name(&self) -> Name {
        self.name.unwrap_or_else(|| Name::from("Friend".to_owned()))
    }

    /// The challenger's game as a line of the history, given the player's `own` try at it.
    pub fn game_like(&self, own: &Summary) -> Summary {
        let outcome = if self.won {
            Outcome::Won
        } else {
            Outcome::Lost
        };
        Summary {
            outcome,
            ms: self.ms.into(),
            moves: self.moves,
            ..own.clone()
        }
    }

    /// Two wins are compared as in the high scores.
    pub fn verdict(&self, own: &Summary) -> Verdict {
        let ms = u64::from(self.ms);
        let (order, margin) = match (own.outcome == Outcome::Won, self.won) {
            (false, false) => return Verdict::NeitherFinished,
            (true, true) if own.rank_by == RankBy::Moves && own.moves != self.moves => (
                own.moves.cmp(&self.moves),
                Margin::Moves(own.moves.abs_diff(self.moves)),
            ),
            // Times are shown in hundredths of a second, and a margin that cannot be shown is none.
            (true, true) => (
                (own.ms / 10).cmp(&(ms / 10)),
                Margin::Ms(10 * (own.ms / 10).abs_diff(ms / 10)),
            ),
            (has_won, _) => (self.won.cmp(&has_won), Margin::Finishing),
        };
        match order {
            Ordering::Less => Verdict::Won(margin),
            Ordering::Greater => Verdict::Lost(margin),
            Ordering::Equal => Verdict::Tied,
        }
    }
}
