//! No-guess boards, chosen by the hardest reasoning that they need.

use super::dealer::{self, Deal};
use super::repair;
use super::solver::{Reasoning, hardest};
use crate::games::minesweeper::grid::{Cell, Grid};
use crate::games::minesweeper::layout::Layout;
use crate::support::random::Random;
use crate::support::stop::Stop;

/// The boards to draw afresh, which are far more than a preset needs, from any first cell.
const FRESH_TRIES: usize = 100_000;
/// The cells of all the boards that are repaired, before giving up.
const MOST_REPAIRED_CELLS: usize = 2_000_000;
const MOST_REPAIRS: usize = 300;

/// Deals a board that needs the reasoning that is wanted. It gives `None` if none was found, or the
/// work was stopped. On the presets, what a seed gives is fixed for good: the first opening drawn that
/// needs exactly this reasoning.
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
