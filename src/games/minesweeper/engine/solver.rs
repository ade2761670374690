//! Plays a given layout by logic, to see how far that gets.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::logic::Logic;
use super::odds::Odds;
use super::proof::chain;
use crate::games::minesweeper::grid::Cell;
use crate::games::minesweeper::layout::Layout;
use crate::support::stop::Stop;

/// Opens cells for as long as the local rules find safe ones.
pub fn open_safe_cells(logic: &mut Logic, layout: &Layout) {
    while let Some(cell) = logic.next_safe() {
        logic.reveal(cell, layout.number(cell));
    }
}

/// Whether the board is cleared from a safe `start`. Where logic ends, `guess` may name a cell.
pub fn clears(
    layout: &Layout,
    start: Cell,
    stop: &Stop,
    guess: impl Fn(&Logic, &Odds) -> Option<Cell>,
) -> bool {
    let mut logic = Logic::new(layout.grid, layout.mines());
    logic.reveal(start, layout.number(start));
    loop {
        open_safe_cells(&mut logic, layout);
        if logic.is_settled() {
            return true;
        }
        let Some(odds) = Odds::deduce(&mut logic, stop) else {
            return false;
        };
        if !logic.has_safe_cell() {
            match guess(&logic, &odds) {
                Some(cell) if !layout.is_mine(cell) => logic.reveal(cell, layout.number(cell)),
                _ => return false,
            }
        }
    }
}

/// May be false for a fair board, once stopped.
pub fn needs_no_guess(layout: &Layout, start: Cell, stop: &Stop) -> bool {
    clears(layout, start, stop, |_, _| None)
}

/// The hardest step that a board needs. None but `Any` ever needs the mine count.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Reasoning {
    #[default]
    Any,
    Basic,
    Pairs,
    Chains,
}

impl Reasoning {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_any(&self) -> bool {
        *self == Self::Any
    }
}

/// The hardest reasoning that clearing the board takes, if that is no harder than `ceiling`.
pub fn hardest(layout: &Layout, start: Cell, ceiling: Reasoning, stop: &Stop) -> Option<Reasoning> {
    let mut logic = Logic::new(layout.grid, layout.mines());
    logic.reveal(start, layout.number(start));
    let mut hardest = Reasoning::Basic;
    for _ in 1..layout.grid.area() - layout.mines() {
        let cell = if let Some(cell) = logic.next_safe_by_one_number() {
            cell
        } else if ceiling >= Reasoning::Pairs
            && let Some(cell) = logic.next_safe()
        {
            hardest = hardest.max(Reasoning::Pairs);
            cell
        } else if ceiling == Reasoning::Chains {
            hardest = Reasoning::Chains;
            settle_by_chains(&mut logic, stop);
            logic.next_safe()?
        } else {
            return None;
        };
        logic.reveal(cell, layout.number(cell));
    }
    Some(hardest)
}

/// Adds all that the numbers prove together, without the mine count.
pub fn settle_by_chains(logic: &mut Logic, stop: &Stop) {
    let numbers: Vec<_> = logic.numbers().collect();
    for (cell, content) in chain::certainties(logic, &numbers, stop).cells {
        logic.settle(cell, content);
    }
}
