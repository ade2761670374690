//! The `[hit_and_blow]` table.

use serde::Deserialize;

use super::code::{LONGEST, Space};
use super::engine::advice::Level;
use crate::config::schema::{Field, Kind, Preset, Section};
use crate::model::message::{Message, msg};
use crate::model::record::Values;

const LENGTH: Kind = Kind::Number {
    min: 1,
    max: LONGEST as i64,
    ceiling: Some(longest),
};

const THREE: Preset = Preset {
    name: "three",
    values: &[("length", "3"), ("symbols", "10"), ("repeats", "false")],
};
pub const CLASSIC: Preset = Preset {
    name: "classic",
    values: &[("length", "4"), ("symbols", "10"), ("repeats", "false")],
};
const MASTERMIND: Preset = Preset {
    name: "mastermind",
    values: &[("length", "4"), ("symbols", "6"), ("repeats", "true")],
};

pub static SECTION: Section = Section {
    name: "hit_and_blow",
    fields: &[
        Field {
            key: "length",
            aliases: &["digits"],
            kind: LENGTH,
            default: "4",
            about: "Digits in the secret, 1 to 10",
        },
        Field {
            key: "symbols",
            aliases: &[],
            kind: Kind::number(2, 10),
            default: "10",
            about: "10 for the digits 0 to 9, or N for 1 to N",
        },
        Field {
            key: "repeats",
            aliases: &[],
            kind: Kind::Switch,
            default: "false",
            about: "Let a digit stand more than once",
        },
        Field {
            key: "max_guesses",
            aliases: &[],
            kind: Kind::number(0, 9999),
            default: "0",
            about: "Guesses allowed, up to 9999; 0 for no limit",
        },
        Field {
            key: "mode",
            aliases: &[],
            kind: Kind::Choice(&["solo", "duel", "reverse"]),
            default: "solo",
            about: "Who guesses: you, both, or the computer",
        },
        Field {
            key: "opponent",
            aliases: &[],
            kind: Kind::Choice(&["easy", "medium", "perfect"]),
            default: "medium",
            about: "The computer's strength in a duel",
        },
    ],
    presets: &[CLASSIC, THREE, MASTERMIND],
};

pub const LEVELS: &[Preset] = &[
    Preset {
        name: "three",
        values: &[
            ("length", "3"),
            ("symbols", "10"),
            ("repeats", "false"),
            ("mode", "solo"),
        ],
    },
    Preset {
        name: "classic",
        values: &[
            ("length", "4"),
            ("symbols", "10"),
            ("repeats", "false"),
            ("mode", "solo"),
        ],
    },
    Preset {
        name: "mastermind",
        values: &[
            ("length", "4"),
            ("symbols", "6"),
            ("repeats", "true"),
            ("mode", "solo"),
        ],
    },
    Preset {
        name: "duel",
        values: &[("mode", "duel")],
    },
    Preset {
        name: "reverse",
        values: &[("mode", "reverse")],
    },
];

fn longest(values: &Values) -> Option<(i64, Message)> {
    let symbols = values
        .get("symbols")?
        .as_i64()
        .filter(|&symbols| symbols < LONGEST.into())?;
    (values.get("repeats")? == false).then(|| (symbols, msg!("hb-longest", symbols = symbols)))
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Solo,
    Duel,
    Reverse,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Settings {
    length: u8,
    symbols: u8,
    repeats: bool,
    max_guesses: usize,
    pub mode: Mode,
    pub opponent: Level,
}

impl Settings {
    pub fn read(values: &Values) -> Result<Self, Message> {
        SECTION.typed(values)
    }

    pub fn space(&self) -> Space {
        Space {
            length: self.length,
            symbols: self.symbols,
            repeats: self.repeats,
        }
    }

    pub fn limit(&self) -> Option<usize> {
        Some(self.max_guesses).filter(|&limit| limit > 0)
    }
}
