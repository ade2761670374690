//! What a record holds of how its board was dealt.

use serde::{Deserialize, Serialize};

use super::boards::from_rows;
use super::engine::dealer::Deal;
use super::engine::solver::Reasoning;
use super::grid::Point;
use super::layout::Layout;
use super::settings::Settings;
use crate::model::message::{Message, msg};
use crate::support::random::Seed;

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub seed: Seed,
    /// The cell that must be opened first, so that a seed is one board for everyone.
    pub start: Option<Point>,
    /// The deal that was really used, or none for a board from a file.
    pub deal: Option<Deal>,
    /// What the board was really chosen to need.
    #[serde(default, skip_serializing_if = "Reasoning::is_any")]
    pub logic: Reasoning,
    /// The board is from another program's replay, and is played by that program's rules.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub imported: bool,
    /// The mines, which are empty until the first cell is opened.
    pub rows: Vec<String>,
}

impl Setup {
    /// The setup for mines that were given, and not dealt.
    pub fn of_board(layout: &Layout) -> Self {
        Self {
            seed: Seed(0),
            start: None,
            deal: None,
            logic: Reasoning::Any,
            imported: false,
            rows: layout.rows(),
        }
    }

    /// The layout, which has no mine until it has been dealt.
    pub fn layout(&self, settings: &Settings) -> Result<Layout, Message> {
        if self.rows.is_empty() {
            return Ok(Layout::new(settings.grid(), []));
        }
        let layout = from_rows(self.rows.iter().map(String::as_str))?;
        if layout.grid != settings.grid() || layout.mines() != settings.mines() {
            return Err(msg!("record-setup"));
        }
        Ok(layout)
    }
}
