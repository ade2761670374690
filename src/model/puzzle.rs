//! A puzzle, whichever game it is of.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::message::{Message, msg};
use super::record::Id;

/// A kind of reasoning that can be practised.
#[derive(Debug, PartialEq)]
pub struct Topic {
    /// The topic's name for `--topic`, and in stored attempts. A released name never changes.
    pub name: &'static str,
    /// The ratings of its puzzles, from an easy one to a hard one.
    pub ratings: RangeInclusive<u16>,
}

impl Topic {
    pub fn label(&self, game: &str) -> Message {
        msg!(format!("topic-{game}-{}", self.name))
    }

    pub fn lesson(&self, game: &str) -> Message {
        msg!(format!("lesson-{game}-{}", self.name))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    /// The id follows from the content, so a position that comes up twice is one puzzle.
    pub id: Id,
    pub game: String,
    pub topic: String,
    pub rating: u16,
    /// The position and the answers, as an object that only the game can read.
    pub content: Box<RawValue>,
}

impl Puzzle {
    pub fn new(game: &str, topic: &str, rating: u16, content: &impl Serialize) -> Self {
        let content = serde_json::value::to_raw_value(content).unwrap_or_default();
        Self {
            id: Id::of_bytes(game.bytes().chain(content.get().bytes())),
            game: game.into(),
            topic: topic.into(),
            rating,
            content,
        }
    }
}
