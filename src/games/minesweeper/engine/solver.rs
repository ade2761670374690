//! Plays a given layout by logic, to see how far that gets.

use super::super::grid::Cell;
use super::super::layout::Layout;
use super::logic::Logic;
use super::odds::Odds;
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
