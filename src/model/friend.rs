//! What the record of a game against a friend on another machine adds.
use jiff::Timestamp;
use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::invitation::AccessCode;
use super::message::{Message, msg};
use super::name::Name;
use super::people::Tally;
use super::position::Status;
use super::record::{Id, Outcome};

/// The part of a record that only a game over a network has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remote {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// The match as it stood before this game.
    pub score: MatchScore,
    /// It is dropped when the game ends, so that an exported record gives nothing away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub access: Option<Access>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decision: Option<Decision>,
    /// Why the game ended without a result, if it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub called_off: Option<CallOff>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CallOff {
    /// The player ended it while the friend was away, or owed a time or a secret.
    ByThePlayer,
    ByTheFriend,
    BothGaveUp,
    /// The two machines no longer have the same moves.
    MovesDiffer,
    /// The friend's machine says that a move of the player's broke the rules.
    MoveRefused,
}

impl CallOff {
    pub fn cause(self, friend: Option<Name>) -> Message {
        let id = match self {
            Self::ByThePlayer => "called-off-by-you",
            Self::ByTheFriend => "called-off-by-friend",
            Self::BothGaveUp => "called-off-by-both",
            Self::MovesDiffer => "called-off-moves-differ",
            Self::MoveRefused => "called-off-move-refused",
        };
        msg!(id, name = label_of(friend))
    }
}

/// What it takes to carry on an unfinished game over a network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Access {
    pub is_host: bool,
    /// Where the host listens, or where the guest reaches it.
    pub address: String,
    pub code: AccessCode,
    /// Tells the guest of this game from anyone else who has the code.
    pub guest: Id,
    /// The game's number in its match, from 1.
    pub round: u32,
    /// The salts for this side's secrets are made from it. It is never sent.
    pub salt: Salt,
    /// When a race started, or will. Its clock runs from then on, even while the player is away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started: Option<Timestamp>,
}

pub type Salt = [u8; 16];

/// The games of a match, as this side counts them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MatchScore {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl MatchScore {
    pub fn after(mut self, outcome: Outcome) -> Self {
        let count = match outcome {
            Outcome::Won => &mut self.wins,
            Outcome::Lost | Outcome::Abandoned => &mut self.losses,
            Outcome::Draw => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }

    pub fn tally(self, friend: Option<Name>) -> Tally {
        Tally {
            sides: [(msg!("you"), self.wins), (label_of(friend), self.losses)],
            draws: self.draws,
        }
    }

    /// The same score, as the other side counts it.
    pub fn reversed(self) -> Self {
        Self {
            wins: self.losses,
            losses: self.wins,
            ..self
        }
    }
}

/// What the friend did to decide a game, where the moves of the record do not tell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Decision {
    GaveUp,
    BrokeRules,
    /// In a race, the friend finished after this long.
    Finished {
        ms: u64,
    },
    /// In a race, the friend went out after this long.
    Failed {
        ms: u64,
    },
    /// In a race, the friend had come this far when the player's own game ended.
    Stopped {
        percent: usize,
    },
}

impl Decision {
    /// The outcome for a player whose own game stopped at `status`, after `own_ms`.
    pub fn outcome(self, status: Status, own_ms: u64) -> Outcome {
        let by_order = |order| match order {
            Ordering::Less => Outcome::Won,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Lost,
        };
        match (self, status) {
            (Self::Finished { ms }, Status::Won(_)) => by_order(own_ms.cmp(&ms)),
            (Self::Failed { ms }, Status::Lost) => by_order(ms.cmp(&own_ms)),
            (Self::Finished { .. }, _) | (Self::Stopped { .. }, Status::Lost) => Outcome::Lost,
            _ => Outcome::Won,
        }
    }
}

impl Remote {
    /// The name for scripts, which is the same in every language.
    pub fn plain_name(&self) -> Name {
        self.name.unwrap_or_else(|| Name::from("Friend".to_owned()))
    }

    /// The tally, with this game counted if it has an outcome and was not called off.
    pub fn tally(&self, outcome: Option<Outcome>) -> Tally {
        let score = match (outcome, self.called_off) {
            (Some(outcome), None) => self.score.after(outcome),
            _ => self.score,
        };
        score.tally(self.name)
    }
}

/// What screens call a friend, who may have no name.
pub fn label_of(name: Option<Name>) -> Message {
    match name {
        Some(name) => msg!("verbatim", text = String::from(name)),
        None => msg!("friend"),
    }
}

pub fn waiting_for(name: Option<Name>) -> Message {
    match name {
        Some(name) => msg!("friend-awaited", name = name.as_str()),
        None => msg!("host-waiting"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::position::Seat;

    #[test]
    fn both_sides_of_a_race_agree_on_its_outcome() {
        let ends = [
            Status::Won(Seat::First),
            Status::Lost,
            Status::ToMove(Seat::First),
        ];
        let outcome = |(own, own_ms), (other, ms)| {
            let decision = match other {
                Status::Won(_) => Decision::Finished { ms },
                Status::Lost => Decision::Failed { ms },
                _ => Decision::Stopped { percent: 50 },
            };
            decision.outcome(own, own_ms)
        };
        for (&first, second, ms) in itertools::iproduct!(&ends[..2], ends, [1, 2, 3]) {
            let wanted = match (first, second, ms) {
                _ if first == second && ms == 2 => [Outcome::Draw; 2],
                (Status::Won(_), Status::Won(_), 1) => [Outcome::Lost, Outcome::Won],
                (Status::Won(_), ..) | (_, Status::Lost, 1) => [Outcome::Won, Outcome::Lost],
                _ => [Outcome::Lost, Outcome::Won],
            };
            let [one, other] = [(first, 2), (second, ms)];
            assert_eq!(
                [outcome(one, other), outcome(other, one)],
                wanted,
                "{one:?} {other:?}"
            );
        }
    }
}
