//! The `[connect_four]` table.

use serde::{Deserialize, Serialize};

use super::board::{SIDES, Size};
use super::engine::opponent::Level;
use crate::config::schema::{Field, Kind, Preset, Section};
use crate::model::message::{Message, msg};
use crate::model::record::Values;

const SIDE: Kind = Kind::number(*SIDES.start() as i64, *SIDES.end() as i64);
pub const OPPONENTS: &[&str] = &["random", "easy", "medium", "hard", "perfect", "human"];

pub static SECTION: Section = Section {
    name: "connect_four",
    fields: &[
        Field {
            key: "width",
            aliases: &["columns", "cols"],
            kind: SIDE,
            default: "7",
            about: "Columns, 4 to 10",
        },
        Field {
            key: "height",
            aliases: &["rows"],
            kind: SIDE,
            default: "6",
            about: "Rows, 4 to 10",
        },
        Field {
            key: "opponent",
            aliases: &[],
            kind: Kind::Choice(OPPONENTS),
            default: "medium",
            about: "Who plays the other side",
        },
        Field {
            key: "first",
            aliases: &[],
            kind: Kind::Choice(&["you", "opponent", "alternate"]),
            default: "you",
            about: "Who starts",
        },
    ],
    presets: &[],
};

pub const LEVELS: &[Preset] = &[
    Preset {
        name: "easy",
        values: &[("opponent", "easy")],
    },
    Preset {
        name: "medium",
        values: &[("opponent", "medium")],
    },
    Preset {
        name: "hard",
        values: &[("opponent", "hard")],
    },
    Preset {
        name: "perfect",
        values: &[("opponent", "perfect")],
    },
    Preset {
        name: "human",
        values: &[("opponent", "human")],
    },
];

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Human,
    #[serde(untagged)]
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum First {
    You,
    Opponent,
    Alternate,
}

#[derive(Deserialize)]
pub struct Settings {
    width: u8,
    height: u8,
    pub opponent: Opponent,
    pub first: First,
}

impl Settings {
    pub fn read(values: &Values) -> Result<Self, Message> {
        SECTION.typed(values)
    }

    pub fn size(&self) -> Result<Size, Message> {
        Size::new(self.width, self.height).ok_or(msg!(
            "allowed-number",
            min = *SIDES.start(),
            max = *SIDES.end()
        ))
    }
}
