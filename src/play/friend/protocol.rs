//! The messages between two machines, each one JSON value. `docs/network.md` describes them.
use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::friend::MatchScore;
use crate::model::message::{Message, msg};
use crate::model::name::Name;
use crate::model::record::{Id, StoredRules, limits};

/// It goes up with any change that the other side would misread.
pub const VERSION: u32 = 1;

/// The first message from each side. Every version of the protocol has its `version`.
#[derive(Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub name: Option<Name>,
    /// The guest's own id. The host sends it back, or nothing if another guest has the seat.
    pub guest: Option<Id>,
}

pub enum BadHello {
    /// The message says which side must upgrade.
    OtherVersion(Message),
    Malformed,
}

impl Hello {
    pub fn read(bytes: &[u8]) -> Result<Self, BadHello> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let Versioned { version } =
            serde_json::from_slice(bytes).map_err(|_| BadHello::Malformed)?;
        match version.cmp(&VERSION) {
            Ordering::Equal => serde_json::from_slice(bytes).map_err(|_| BadHello::Malformed),
            Ordering::Less => Err(BadHello::OtherVersion(msg!("friend-version-older"))),
            Ordering::Greater => Err(BadHello::OtherVersion(msg!("friend-version-newer"))),
        }
    }
}

/// What follows the hellos. Each side sends everything about the current game again on each
/// connection, so any of these may come twice.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Packet {
    Game(Offer),
    /// The sender's moves, the first of which has the index `from` among them.
    Moves {
        round: u32,
        from: usize,
        moves: Vec<String>,
    },
    /// The sender has stopped playing, when its clock showed `ms`.
    Done {
        round: u32,
        ms: u64,
    },
    /// The sender wants the game after this one. A guest who has had none yet sends 0.
    Another {
        round: u32,
    },
    Bye {
        for_good: bool,
    },
}

/// A game, as the host sends it to the guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub round: u32,
    #[serde(deserialize_with = "limits::name")]
    pub game: String,
    #[serde(deserialize_with = "limits::table")]
    pub rules: StoredRules,
    #[serde(deserialize_with = "limits::value")]
    pub setup: Value,
    pub host_starts: bool,
    /// The match so far, as the host counts it.
    pub score: MatchScore,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).unwrap_or_default()
}
