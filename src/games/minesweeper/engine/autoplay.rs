//! The engine as a player: where it begins, and whether it wins.

use super::super::grid::{Cell, Grid};
use super::super::layout::Layout;
use super::dealer::Deal;
use super::{guess, solver};
use crate::support::stop::Stop;

/// How far from the corner to begin, where the first cell is sure to be blank.
const BEST_INSET: i32 = 3;

/// The first click that wins most often: a corner is likeliest to be blank, unless the deal
/// sees to that.
pub fn first_cell(grid: Grid, deal: Deal) -> Cell {
    if deal == Deal::Classic {
        return grid.clamp(0, 0);
    }
    let inset = |side: u8| i32::from(side / 2).min(BEST_INSET);
    grid.clamp(inset(grid.width), inset(grid.height))
}

/// Whether following the hints wins.
pub fn wins(layout: &Layout, start: Cell) -> bool {
    let stop = Stop::never();
    solver::clears(layout, start, &stop, |logic, odds| {
        Some(guess::best(logic, odds, &stop)?.cell)
    })
}
