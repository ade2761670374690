//! No-guess boards, chosen by the hardest reasoning that they need.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::super::grid::{Cell, Grid};
use super::super::layout::Layout;
use super::dealer::{self, Deal};
use super::proof::chain;
use super::{Logic, repair};
use crate::support::random::Random;
use crate::support::stop::Stop;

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

/// Far more than a preset needs, from any first cell.
const FRESH_TRIES: usize = 100_000;
/// The cells of all the boards that are repaired, before giving up.
const MOST_REPAIRED_CELLS: usize = 2_000_000;
const MOST_REPAIRS: usize = 300;

/// `None` if no such board was found, or the work was stopped.
///
/// On the presets, what a seed gives is fixed for good: the first opening drawn that needs
/// exactly this reasoning.
pub fn deal(
    grid: Grid,
    mines: usize,
    wanted: Reasoning,
    start: Cell,
    random: &mut Random,
    stop: &Stop,
) -> Option<Layout> {
    let mut free = dealer::free_cells(grid, Deal::Opening, start);
    if free.len() < mines {
        return None;
    }
    let mut draw =
        |random: &mut Random| Layout::new(grid, random.draw(&mut free, mines).iter().copied());
    let fits = |layout: &Layout| hardest(layout, start, wanted, stop) == Some(wanted);
    if dealer::is_like_a_preset(grid, mines) {
        let tries = (0..FRESH_TRIES).take_while(|_| !stop.is_raised());
        if let Some(layout) = tries.map(|_| draw(random)).find(fits) {
            return Some(layout);
        }
    }
    for _ in 0..MOST_REPAIRS.min(MOST_REPAIRED_CELLS / grid.area()) {
        let layout = repair::make_fair(draw(random), start, wanted, random, stop)?;
        if fits(&layout) {
            return Some(layout);
        }
    }
    None
}

/// The hardest reasoning that clearing the board takes, if that is no harder than `ceiling`.
fn hardest(layout: &Layout, start: Cell, ceiling: Reasoning, stop: &Stop) -> Option<Reasoning> {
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
