//! A row of the sheet: something that a player has been told of the other side's secret.

use std::fmt;

use itertools::Itertools;

use super::item::{Half, Halves};
use super::packed::Code;
use super::turn::Turn;

/// It is written as `solve` takes it. Places count from 0 here, and from 1 in writing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Evidence {
    Turn(Turn),
    HighLow(Halves),
    /// The digit's place, if it has one.
    Target {
        digit: u8,
        place: Option<u8>,
    },
    /// What the other side's Double cost it.
    Shown {
        digit: u8,
        place: u8,
    },
    /// The largest digit less the smallest.
    Slash(u8),
    Shuffle,
    Change {
        place: u8,
        half: Half,
    },
}

impl Evidence {
    pub fn high_low(secret: Code) -> Self {
        Self::HighLow(Halves::of(secret))
    }

    pub fn target(secret: Code, digit: u8) -> Self {
        let place = (0..secret.length()).find(|&place| secret.digit(place) == digit);
        Self::Target { digit, place }
    }

    pub fn shown(secret: Code, place: u8) -> Self {
        let digit = secret.digit(place);
        Self::Shown { digit, place }
    }

    pub fn slash(secret: Code) -> Self {
        let extremes = secret.digits().minmax().into_option();
        Self::Slash(extremes.map_or(0, |(smallest, largest)| largest - smallest))
    }

    pub fn of_turns(turns: &[Turn]) -> Vec<Self> {
        turns.iter().copied().map(Self::Turn).collect()
    }

    /// Takes rows as plain turns. It gives `None` if an item has a part in the rows.
    pub fn as_turns(rows: &[Self]) -> Option<Vec<Turn>> {
        rows.iter().map(|row| row.turn()).collect()
    }

    pub fn turns_among(rows: &[Self]) -> impl Iterator<Item = Turn> {
        rows.iter().filter_map(|row| row.turn())
    }

    pub fn turn(self) -> Option<Turn> {
        match self {
            Self::Turn(turn) => Some(turn),
            _ => None,
        }
    }

    /// The rows before it speak of an earlier secret.
    pub fn is_defence(self) -> bool {
        matches!(self, Self::Shuffle | Self::Change { .. })
    }

    /// The index of the first row after the last defence. Those from there on hold as they stand.
    pub fn first_standing(rows: &[Self]) -> usize {
        let last_defence = rows.iter().rposition(|row| row.is_defence());
        last_defence.map_or(0, |index| index + 1)
    }

    /// Whether this could be said of `secret`.
    pub fn allows(self, secret: Code) -> bool {
        match self {
            Self::Turn(turn) => turn.allows(secret),
            Self::HighLow(_) => self == Self::high_low(secret),
            Self::Target { digit, .. } => self == Self::target(secret, digit),
            Self::Shown { place, .. } => self == Self::shown(secret, place),
            Self::Slash(_) => self == Self::slash(secret),
            Self::Shuffle => true,
            Self::Change { place, half } => Half::of(secret.digit(place)) == half,
        }
    }

    /// How a command names it: a turn by its guess, and an item in full.
    pub fn name(self) -> String {
        match self {
            Self::Turn(turn) => turn.guess.to_string(),
            item => item.to_string(),
        }
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Turn(turn) => turn.fmt(f),
            Self::HighLow(halves) => write!(f, "high-low={}", halves.by_place().join("")),
            Self::Target { digit, place } => {
                write!(f, "target={digit},{}", place.map_or(0, |place| place + 1))
            }
            Self::Shown { digit, place } => write!(f, "target={digit},{}", place + 1),
            Self::Slash(span) => write!(f, "slash={span}"),
            Self::Shuffle => write!(f, "shuffle"),
            Self::Change { place, half } => write!(f, "change={},{half}", place + 1),
        }
    }
}

impl From<Turn> for Evidence {
    fn from(turn: Turn) -> Self {
        Self::Turn(turn)
    }
}
