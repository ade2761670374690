//! The messages between two machines, each one JSON value. `docs/network.md` describes them.
use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::contact::Report;
use crate::model::friend::MatchScore;
use crate::model::message::{Message, msg};
use crate::model::name::Name;
use crate::model::record::{Id, StoredRules, limits};

/// It goes up with any change that the other side would misread.
pub const VERSION: u32 = 2;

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

/// What follows the hellos. Each side sends everything about the latest game again on each
/// connection, in this order, so any of these may come twice.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Packet {
    Game(NewGame),
    /// The moves that the sender has had from the other side, so that it can check its file.
    Heard {
        round: u32,
        count: usize,
        /// It is empty if they are too many for one message.
        moves: Vec<String>,
        /// The proof that came with the last of them, unless the sender has restarted since.
        proof: Option<Proof>,
    },
    /// The sender's moves, the first of which has the index `from` among them.
    Moves {
        round: u32,
        from: usize,
        moves: Vec<String>,
        #[serde(default)]
        proof: Option<Proof>,
    },
    Stance(Stance),
    Bye {
        for_good: bool,
    },
}

/// A hash by which a side knows its own moves when it gets them back. Only that side can make it.
pub type Proof = [u8; 16];

/// All that a side has to say besides its moves. It is sent whole whenever any of it changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stance {
    /// The number of its latest game, from 1.
    pub round: u32,
    pub name: Option<Name>,
    /// The match with every game that has ended, as the sender counts it.
    pub score: MatchScore,
    pub is_ready: bool,
    pub finished_ms: Option<u64>,
    /// It has none while the game is in play.
    pub report: Option<Report>,
    pub wish: Option<Wish>,
}

/// What a side would like to play next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wish {
    /// A guest who has just joined takes whatever the host offers.
    Any,
    Game(Offer),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    #[serde(deserialize_with = "limits::name")]
    pub game: String,
    #[serde(deserialize_with = "limits::table")]
    pub rules: StoredRules,
}

/// A game, as the host sends it to the guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewGame {
    pub round: u32,
    pub offer: Offer,
    #[serde(deserialize_with = "limits::value")]
    pub setup: Value,
    pub host_starts: bool,
    /// The match so far, as the host counts it.
    pub score: MatchScore,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).unwrap_or_default()
}
