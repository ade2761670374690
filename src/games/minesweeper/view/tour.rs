//! Where Tab goes: from one unsolved cell to the nearest that it has not been to.

use crate::games::minesweeper::grid::Cell;
use crate::games::minesweeper::position::{Cover, Minefield};

#[derive(Default)]
pub struct Tour {
    /// The cells that Tab has gone to, oldest first. It begins anew unless the cursor is still on the
    /// last.
    visited: Vec<Cell>,
}

/// Hidden, without a flag, and beside a number.
fn is_unsolved(cell: Cell, field: &Minefield) -> bool {
    let mut neighbours = field.grid.neighbours(cell);
    field.cover[cell] == Cover::Hidden && neighbours.any(|near| field.cover[near] == Cover::Open)
}

impl Tour {
    /// Finds the next unsolved cell. It gives `None` if no cell is unsolved.
    pub fn onward(&mut self, from: Cell, field: &Minefield) -> Option<Cell> {
        if self.visited.last() != Some(&from) || !is_unsolved(from, field) {
            self.visited = vec![from];
        }
        let mut unsolved: Vec<_> = field
            .grid
            .cells()
            .filter(|&cell| is_unsolved(cell, field))
            .collect();
        let first = self
            .visited
            .iter()
            .copied()
            .find(|cell| unsolved.contains(cell));
        unsolved.retain(|cell| !self.visited.contains(cell));
        let distance = |&cell: &Cell| field.grid.distance_squared(from, cell);
        let nearest = unsolved.into_iter().min_by_key(distance);
        if nearest.is_none() {
            self.visited.clear();
        }
        self.visited.extend(nearest.or(first));
        nearest.or(first)
    }

    /// Retraces the tour, and at its start goes to the nearest cell.
    pub fn back(&mut self, from: Cell, field: &Minefield) -> Option<Cell> {
        if self.visited.pop() != Some(from) {
            self.visited.clear();
        }
        self.visited.retain(|&cell| is_unsolved(cell, field));
        self.visited
            .last()
            .copied()
            .or_else(|| self.onward(from, field))
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::model::position::Position;

    #[test]
    fn a_tour_visits_every_unsolved_cell_once_and_can_be_retraced() {
        let mut field = Minefield::of_rows(&["...*.", "...*.", ".....", "**...", "....."]);
        for made in ["o0,0", "f3,0"] {
            field.play(&made.parse().unwrap()).unwrap();
        }
        let mut tour = Tour::default();
        let mut cell = field.grid.clamp(0, 2);
        let mut path = Vec::new();
        for _ in 0..7 {
            cell = tour.onward(cell, &field).unwrap();
            path.push(field.grid.point(cell));
        }
        assert_eq!(path.iter().join(" "), "0,3 1,3 2,3 3,3 3,2 3,1 0,3");
        let second = tour.onward(cell, &field).unwrap();
        assert_eq!(tour.back(second, &field), Some(cell));
    }
}
