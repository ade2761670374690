//! Dealing a board, and what a record holds of that.

use serde::{Deserialize, Serialize};

use super::boards::from_rows;
use super::engine::dealer::{self, Deal, Dealt};
use super::engine::graded;
use super::engine::solver::Reasoning;
use super::grid::{Cell, Point};
use super::layout::Layout;
use super::settings::Settings;
use crate::model::message::{Message, msg};
use crate::support::random::{Random, Seed};
use crate::support::stop::Stop;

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

    /// The setup with the board that the settings ask for, or else the nearest that can be made.
    pub fn dealt(&self, settings: &Settings, start: Cell, stop: &Stop) -> Option<Self> {
        let (grid, mines, deal, logic) = (
            settings.grid(),
            settings.mines(),
            settings.deal,
            settings.logic(),
        );
        let random = &mut Random::new(self.seed.0);
        let graded =
            (!logic.is_any()).then(|| graded::deal(grid, mines, logic, start, random, stop));
        let dealt = match graded.flatten() {
            Some(layout) => Dealt {
                layout,
                deal,
                logic,
            },
            None => dealer::deal_or_weaker(grid, mines, deal, start, random, stop)?,
        };
        Some(Self {
            deal: Some(dealt.deal),
            logic: dealt.logic,
            rows: dealt.layout.rows(),
            ..self.clone()
        })
    }

    /// A race starts at the centre. The host deals its board, and the guest is sent that.
    pub fn make_a_race(&mut self, settings: &Settings, stop: &Stop) -> Result<(), Message> {
        let centre = settings.grid().centre();
        if self.rows.is_empty() {
            *self = self
                .dealt(settings, centre, stop)
                .ok_or(msg!("record-setup"))?;
        }
        self.start = Some(settings.grid().point(centre));
        self.imported = false;
        if self.layout(settings)?.is_mine(centre) {
            return Err(msg!("record-setup"));
        }
        Ok(())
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
