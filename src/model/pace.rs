//! Where the time of a game against the clock went.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    /// For each topic, the milliseconds of every move that took it to prove.
    pub times: BTreeMap<String, Vec<u32>>,
    /// The longest pauses, longest first.
    pub pauses: Vec<Pause>,
    pub clicks: Clicks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pause {
    pub ms: u32,
    /// The number of the move that ended it, from 1.
    pub number: u32,
    /// What that move took to prove. A guess has none.
    pub topic: Option<String>,
}

/// How many clicks there were of each kind. The kinds are the game's own, and [`WASTED`].
pub type Clicks = BTreeMap<String, u32>;

/// The clicks of any kind that did nothing.
pub const WASTED: &str = "wasted";
