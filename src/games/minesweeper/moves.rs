//! The three moves, written as `o3,4`, `f3,4` and `c3,4`.

use std::fmt;
use std::str::FromStr;

use super::grid::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Click {
    Open,
    /// Puts a flag on, or takes it off. Where there are question marks, one comes between.
    Flag,
    /// Opens the unflagged neighbours of a number that has all its flags.
    Chord,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub click: Click,
    pub at: Point,
}

impl Move {
    pub fn open(at: Point) -> Self {
        let click = Click::Open;
        Self { click, at }
    }

    pub fn flag(at: Point) -> Self {
        let click = Click::Flag;
        Self { click, at }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = match self.click {
            Click::Open => 'o',
            Click::Flag => 'f',
            Click::Chord => 'c',
        };
        write!(f, "{letter}{}", self.at)
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (letter, point) = text.split_at_checked(1).ok_or(())?;
        let click = match letter {
            "o" => Click::Open,
            "f" => Click::Flag,
            "c" => Click::Chord,
            _ => return Err(()),
        };
        let (x, y) = point.split_once(',').ok_or(())?;
        let at = Point {
            x: x.parse().map_err(drop)?,
            y: y.parse().map_err(drop)?,
        };
        Ok(Self { click, at })
    }
}
