//! A board's size and deal, written as `30x16/99 no-guess` or `30x16/99 no-guess chains`.

use std::fmt;
use std::str::FromStr;

use super::engine::dealer::Deal;
use super::engine::graded::Reasoning;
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
    pub logic: Reasoning,
}

pub fn deal_label(deal: Deal) -> Message {
    match deal {
        Deal::NoGuess => msg!("ms-deal-no-guess"),
        Deal::Opening => msg!("ms-deal-opening"),
        Deal::Classic => msg!("ms-deal-classic"),
    }
}

pub fn logic_label(logic: Reasoning) -> Option<Message> {
    match logic {
        Reasoning::Any => None,
        Reasoning::Basic => Some(msg!("ms-logic-basic")),
        Reasoning::Pairs => Some(msg!("ms-logic-pairs")),
        Reasoning::Chains => Some(msg!("ms-logic-chains")),
    }
}

impl Variant {
    fn size(&self) -> String {
        format!("{}x{}/{}", self.grid.width, self.grid.height, self.mines)
    }

    fn read(text: &str) -> Option<Self> {
        let (width, rest) = text.split_once('x')?;
        let (height, rest) = rest.split_once('/')?;
        let (mines, rest) = rest.split_once(' ')?;
        let (deal, logic) = rest
            .split_once(' ')
            .unwrap_or((rest, Reasoning::Any.name()));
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
            logic: logic.parse().ok()?,
        })
    }
}

impl variant::Variant for Variant {
    fn label(&self) -> Message {
        let deal = self.deal.map_or(msg!("ms-deal-given"), deal_label);
        let size = self.size();
        match logic_label(self.logic) {
            Some(logic) => msg!("ms-variant-logic", size = size, deal = deal, logic = logic),
            None => msg!("ms-variant", size = size, deal = deal),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let deal = self.deal.map_or(GIVEN_BOARD, Deal::name);
        write!(f, "{} {deal}", self.size())?;
        match self.logic {
            Reasoning::Any => Ok(()),
            logic => write!(f, " {}", logic.name()),
        }
    }
}

impl FromStr for Variant {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Self::read(text).ok_or(())
    }
}
