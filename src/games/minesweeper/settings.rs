//! The `[minesweeper]` table.

use serde::Deserialize;

use super::engine::dealer::Deal;
use super::grid::{Grid, SIDES};
use crate::config::schema::{Field, Kind, Preset, Section};
use crate::model::message::{Message, msg};
use crate::model::record::Values;

const SIDE: Kind = Kind::number(*SIDES.start() as i64, *SIDES.end() as i64);
const MINES: Kind = Kind::Number {
    min: 1,
    max: (*SIDES.end() as i64).pow(2) - 1,
    ceiling: Some(most_mines),
};

pub const PRESETS: &[Preset] = &[
    Preset {
        name: "beginner",
        values: &[("width", "9"), ("height", "9"), ("mines", "10")],
    },
    Preset {
        name: "intermediate",
        values: &[("width", "16"), ("height", "16"), ("mines", "40")],
    },
    Preset {
        name: "expert",
        values: &[("width", "30"), ("height", "16"), ("mines", "99")],
    },
];

pub static SECTION: Section = Section {
    name: "minesweeper",
    fields: &[
        Field {
            key: "width",
            aliases: &["columns", "cols"],
            kind: SIDE,
            default: "9",
            about: "Columns, 2 to 255",
        },
        Field {
            key: "height",
            aliases: &["rows"],
            kind: SIDE,
            default: "9",
            about: "Rows, 2 to 255",
        },
        Field {
            key: "mines",
            aliases: &["bombs"],
            kind: MINES,
            default: "10",
            about: "Mines, from 1 to one fewer than the cells",
        },
        Field {
            key: "deal",
            aliases: &[],
            kind: Kind::Choice(Deal::NAMES),
            default: "no-guess",
            about: "What the first click is promised",
        },
    ],
    presets: PRESETS,
};

fn most_mines(values: &Values) -> Option<(i64, Message)> {
    let (width, height) = (
        values.get("width")?.as_i64()?,
        values.get("height")?.as_i64()?,
    );
    Some((
        width.checked_mul(height)? - 1,
        msg!("ms-most-mines", width = width, height = height),
    ))
}

#[derive(Clone, Copy, Deserialize)]
pub struct Settings {
    width: u8,
    height: u8,
    pub mines: usize,
    pub deal: Deal,
}

impl Settings {
    pub fn read(values: &Values) -> Result<Self, Message> {
        SECTION.typed(values)
    }

    pub fn grid(&self) -> Grid {
        Grid {
            width: self.width,
            height: self.height,
        }
    }
}

/// A size as settings.
pub fn sized(width: usize, height: usize, mines: usize) -> Values {
    [("width", width), ("height", height), ("mines", mines)]
        .into_iter()
        .map(|(key, value)| (key.into(), value.into()))
        .collect()
}

/// A size that a file gives, held to the same limits as one in the config.
pub fn checked_grid(width: usize, height: usize, mines: usize) -> Result<Grid, Message> {
    Ok(Settings::read(&sized(width, height, mines))?.grid())
}
