//! What a piece of the screen is for.

use strum::IntoStaticStr;

use crate::model::explanation::Tone;
use crate::model::message::{Chip, Message};

/// `assets/themes/dark.toml` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Page,
    Panel,
    Bar,
    Selected,
    Alert,
    Success,
    Dim,
    Accent,
    Good,
    Bad,
    Warn,
    Frame,
    Cursor,
    Tile,
    Mark1,
    Mark2,
    Mark3,
    MarkArea,
    Letters,
    Logo1,
    Logo2,
    Logo3,
    Logo4,
    Logo5,
    Logo6,
    /// One of a game's own roles, by its key in the themes.
    Game(&'static str),
}

impl Role {
    pub fn of(tone: Tone) -> Self {
        match tone {
            Tone::Plain => Self::Page,
            Tone::Quiet => Self::Dim,
            Tone::Good => Self::Good,
            Tone::Warning => Self::Warn,
            Tone::Request => Self::Accent,
        }
    }

    /// A mark in this style, for a sentence. `words` stand for it where there is no board.
    pub fn chip(self, face: impl Into<String>, words: Message) -> Chip {
        Chip {
            face: face.into(),
            role: self.name(),
            words,
        }
    }

    /// The role's key in a theme file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Game(name) => name,
            shared => shared.into(),
        }
    }
}
