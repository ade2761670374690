//! One layout, of the many that may fit what a player sees.

use super::{Content, Known, Logic, Odds};
use crate::games::minesweeper::layout::Layout;
use crate::support::stop::{Budget, Stop};

/// The limit on work, in the units of [`Odds::work`]. Far more than any position on a preset takes.
const MOST_WORK: u64 = 100_000_000;

/// Finds one layout that fits what a player sees. It gives `None` if no layout fits, or the position is
/// too tangled.
pub fn any_layout(mut logic: Logic) -> Option<Layout> {
    let mut budget = Budget::new(MOST_WORK);
    loop {
        let odds = Odds::deduce(&mut logic, &Stop::never())?;
        budget.spend(odds.work as u64);
        if !odds.is_exact || budget.is_spent() {
            return None;
        }
        // What is certain has been settled, so some layout has a mine on any cell that is left.
        let mut frontier = odds.frontier.iter().map(|risk| risk.cell);
        match frontier.find(|&cell| logic.is_unknown(cell)) {
            Some(cell) => logic.settle(cell, Content::Mine),
            None => break,
        }
    }
    let grid = logic.grid;
    let settled = grid
        .cells()
        .filter(|&cell| logic.known(cell) == Known::Mine);
    let inland = logic.unknown_cells().take(logic.mines_left()?);
    Some(Layout::new(grid, settled.chain(inland)))
}
