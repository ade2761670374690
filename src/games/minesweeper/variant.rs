//! A board's size and deal, written as `30x16/99 no-guess` or `30x16/99 no-guess chains`.

use std::fmt;
use std::str::FromStr;

use super::engine::dealer::Deal;
use super::engine::solver::Reasoning;
use super::grid::Grid;
use super::settings::Settings;
use crate::config::schema::Settings as _;
use crate::model::message::{Message, msg};
use crate::model::variant;

/// What a variant has in place of the deal, for a board from a file.
const GIVEN_BOARD: &str = "board";
/// The same for a game from another program.
const IMPORTED: &str = "imported";

pub struct Variant {
    pub grid: Grid,
    pub mines: usize,
    /// How the board was dealt. It is `None` for a board from a file.
    pub deal: Option<Deal>,
    pub logic: Reasoning,
    pub is_imported: bool,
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
    /// The name of the preset of this size. A board from a file is of no level.
    fn level(&self) -> Option<Message> {
        self.deal?;
        let preset = Settings::PRESETS.iter().find(|preset| {
            let mut settings = Settings::default();
            (preset.apply)(&mut settings);
            settings.grid() == self.grid && settings.mines() == self.mines
        })?;
        Some(msg!(format!("level-{}", preset.name)))
    }

    /// What sets it apart from the usual board of its size.
    fn difference(&self) -> Option<Message> {
        match self.deal {
            None if self.is_imported => Some(msg!("ms-deal-imported")),
            None => Some(msg!("ms-deal-given")),
            Some(Deal::NoGuess) => logic_label(self.logic),
            Some(deal) => Some(deal_label(deal)),
        }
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
                GIVEN_BOARD | IMPORTED => None,
                name => Some(name.parse().ok()?),
            },
            logic: logic.parse().ok()?,
            is_imported: deal == IMPORTED,
        })
    }
}

impl variant::Variant for Variant {
    fn label(&self) -> Message {
        let Grid { width, height } = self.grid;
        let mut board = msg!(
            "ms-variant",
            width = width,
            height = height,
            mines = self.mines
        );
        if let Some(difference) = self.difference() {
            board = msg!("ms-comma", first = board, second = difference);
        }
        match self.level() {
            Some(level) => msg!("ms-variant-level", level = level, board = board),
            None => board,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let origin = if self.is_imported {
            IMPORTED
        } else {
            GIVEN_BOARD
        };
        let deal = self.deal.map_or(origin, Deal::name);
        let Grid { width, height } = self.grid;
        write!(f, "{width}x{height}/{} {deal}", self.mines)?;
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
