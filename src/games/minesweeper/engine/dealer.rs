//! Lays the mines, once the first cell is known.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::repair;
use super::solver::{Reasoning, needs_no_guess};
use crate::games::minesweeper::grid::{Cell, Grid};
use crate::games::minesweeper::layout::Layout;
use crate::support::random::Random;
use crate::support::stop::Stop;

/// What is promised of the first click, from the most to the least.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Deal {
    /// An opening, from which logic clears the whole board. Such a board is called fair.
    NoGuess,
    /// A blank cell.
    Opening,
    /// A safe cell.
    Classic,
}

impl Deal {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A layout, and the promise that it keeps.
pub struct Dealt {
    pub layout: Layout,
    pub deal: Deal,
    pub logic: Reasoning,
}

/// The boards to draw afresh, which are far more than a preset needs, from any first cell.
const FRESH_TRIES: usize = 2000;
/// Up to this many cells, fresh draws are worth trying at any density.
const TINY_AREA: usize = 64;
const EXPERT_AREA: usize = 30 * 16;
const EXPERT_MINE_PERCENT: usize = 21;

/// Whether a board is no larger or denser than expert, so that any deal takes next to no time.
pub fn is_like_a_preset(grid: Grid, mines: usize) -> bool {
    grid.area() <= EXPERT_AREA && 100 * mines <= EXPERT_MINE_PERCENT * grid.area()
}

/// The cells that may hold a mine, row by row.
pub fn free_cells(grid: Grid, deal: Deal, start: Cell) -> Vec<Cell> {
    let opening = grid.around(start);
    let may_hold_a_mine =
        |cell: &Cell| *cell != start && (deal == Deal::Classic || !opening.contains(cell));
    grid.cells().filter(may_hold_a_mine).collect()
}

/// Deals a board. It gives `None` if there is no room for the deal, no such board was found, or the
/// work was stopped. On the presets, what a seed gives is fixed for good: the first layout drawn that
/// full logic clears. That does not depend on how the logic is written.
pub fn deal(
    grid: Grid,
    mines: usize,
    deal: Deal,
    start: Cell,
    random: &mut Random,
    stop: &Stop,
) -> Option<Layout> {
    let mut free = free_cells(grid, deal, start);
    if free.len() < mines || stop.is_raised() {
        return None;
    }
    let mut draw =
        |random: &mut Random| Layout::new(grid, random.draw(&mut free, mines).iter().copied());
    if deal != Deal::NoGuess {
        return Some(draw(random));
    }
    // Drawing afresh keeps all fair boards equally likely, but stalls on large or dense ones.
    if grid.area() <= TINY_AREA || is_like_a_preset(grid, mines) {
        for _ in 0..FRESH_TRIES {
            if stop.is_raised() {
                break;
            }
            let layout = draw(random);
            if needs_no_guess(&layout, start, stop) {
                return Some(layout);
            }
        }
    }
    repair::make_fair(draw(random), start, Reasoning::Any, random, stop)
}

/// The deal that was asked for, or else the strongest that can be made.
pub fn deal_or_weaker(
    grid: Grid,
    mines: usize,
    asked: Deal,
    start: Cell,
    random: &mut Random,
    stop: &Stop,
) -> Option<Dealt> {
    for &tried in Deal::VARIANTS
        .iter()
        .skip_while(|&&stronger| stronger != asked)
    {
        if let Some(layout) = deal(grid, mines, tried, start, random, stop) {
            return Some(Dealt {
                layout,
                deal: tried,
                logic: Reasoning::Any,
            });
        }
    }
    None
}
