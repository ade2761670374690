//! A board's size and the opponent, written as `7x6 medium`.

use std::fmt;
use std::str::FromStr;

use super::engine::is_solvable;
use super::position::Size;
use super::settings::Opponent;
use crate::model::message::{Message, msg};
use crate::model::variant;

/// What `perfect` is called on a board that is too large for it to be.
const STRONGEST: &str = "strongest";

pub struct Variant {
    pub size: Size,
    pub opponent: Opponent,
}

impl Variant {
    fn opponent_name(&self) -> &'static str {
        if self.opponent == Opponent::Perfect && !is_solvable(self.size) {
            STRONGEST
        } else {
            self.opponent.name()
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (width, rest) = text.split_once('x')?;
        let (height, opponent) = rest.split_once(' ')?;
        Some(Self {
            size: Size::new(width.parse().ok()?, height.parse().ok()?)?,
            opponent: match opponent {
                STRONGEST => Opponent::Perfect,
                name => name.parse().ok()?,
            },
        })
    }
}

impl variant::Variant for Variant {
    fn label(&self) -> Message {
        let level = match self.opponent_name() {
            STRONGEST => msg!("c4-level-strongest"),
            _ if self.opponent == Opponent::Random => msg!("c4-level-random"),
            name => msg!(format!("level-{name}")),
        };
        let (width, height) = (self.size.width(), self.size.height());
        msg!("c4-variant", level = level, width = width, height = height)
    }

    fn has_two_people(&self) -> bool {
        self.opponent == Opponent::Human
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.size, self.opponent_name())
    }
}

impl FromStr for Variant {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Self::read(text).ok_or(())
    }
}
