//! A board's size and deal, written as `30x16/99 no-guess`.

use std::fmt;
use std::str::FromStr;

use super::engine::dealer::Deal;
use super::grid::Grid;
use crate::model::message::{Message, msg};
use crate::model::variant;

/// In place of the deal, for a board from a file.
const GIVEN_BOARD: &str = "board";

pub struct Variant {
    pub grid: Grid,
    pub mines: usize,
    /// `None` for a board from a file.
    pub deal: Option<Deal>,
}

pub fn deal_label(deal: Deal) -> Message {
    match deal {
        Deal::NoGuess => msg!("ms-deal-no-guess"),
        Deal::Opening => msg!("ms-deal-opening"),
        Deal::Classic => msg!("ms-deal-classic"),
    }
}

impl Variant {
    fn size(&self) -> String {
        format!("{}x{}/{}", self.grid.width, self.grid.height, self.mines)
    }

    fn read(text: &str) -> Option<Self> {
        let (width, rest) = text.split_once('x')?;
        let (height, rest) = rest.split_once('/')?;
        let (mines, deal) = rest.split_once(' ')?;
        Some(Self {
            grid: Grid {
                width: width.parse().ok()?,
                height: height.parse().ok()?,
            },
            mines: mines.parse().ok()?,
            deal: match deal {
                GIVEN_BOARD => None,
                name => Some(name.parse().ok()?),
            },
        })
    }
}

impl variant::Variant for Variant {
    fn label(&self) -> Message {
        let deal = self.deal.map_or(msg!("ms-deal-given"), deal_label);
        msg!("ms-variant", size = self.size(), deal = deal)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let deal = self.deal.map_or(GIVEN_BOARD, Deal::name);
        write!(f, "{} {deal}", self.size())
    }
}

impl FromStr for Variant {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Self::read(text).ok_or(())
    }
}
