//! The engine at the controls.

use super::super::grid::{Cell, Grid};
use super::super::layout::Layout;
use super::dealer::Deal;
use super::guess;
use super::logic::Logic;
use super::odds::Odds;
use crate::support::stop::Stop;

/// The first click that wins most often: a corner is likeliest to be blank, unless the deal
/// sees to that.
pub fn first_cell(grid: Grid, deal: Deal) -> Cell {
    let inset = |side: u8| {
        if deal == Deal::Classic {
            0
        } else {
            i32::from(side / 2).min(3)
        }
    };
    grid.clamp(inset(grid.width), inset(grid.height))
}

/// Opens cells for as long as the local rules find safe ones.
pub fn open_safe_cells(logic: &mut Logic, layout: &Layout) {
    while let Some(cell) = logic.next_safe() {
        logic.reveal(cell, layout.number(cell));
    }
}

/// Whether the board is cleared from a safe `start`. Where logic ends, `stuck` may name a guess.
fn play(
    layout: &Layout,
    start: Cell,
    stop: &Stop,
    stuck: impl Fn(&Logic, &Odds) -> Option<Cell>,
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
        if logic.safe_cells().next().is_none() {
            match stuck(&logic, &odds).filter(|&cell| !layout.is_mine(cell)) {
                Some(cell) => logic.reveal(cell, layout.number(cell)),
                None => return false,
            }
        }
    }
}

/// May be false for a fair board, once stopped.
pub fn needs_no_guess(layout: &Layout, start: Cell, stop: &Stop) -> bool {
    play(layout, start, stop, |_, _| None)
}

/// Whether following the hints wins.
pub fn wins(layout: &Layout, start: Cell) -> bool {
    let stop = Stop::never();
    play(layout, start, &stop, |logic, odds| {
        guess::best(logic, odds, &stop)
    })
}
