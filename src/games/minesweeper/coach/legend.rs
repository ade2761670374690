//! Names cells in a sentence by the marks that they have on the board.

use itertools::Itertools;

use crate::games::minesweeper::grid::{Cell, Grid};
use crate::games::minesweeper::marks::{Mark, Marks};
use crate::model::message::{Message, msg};

/// A longer list is given by its length.
const LONGEST_LIST: usize = 6;

pub struct Legend<'a> {
    pub grid: Grid,
    pub marks: &'a Marks,
}

impl Legend<'_> {
    pub fn cell(&self, cell: Cell) -> Message {
        self.cells(&[cell])
    }

    /// One chip for each mark that the cells have.
    pub fn cells(&self, cells: &[Cell]) -> Message {
        let marks = cells.iter().filter_map(|&cell| self.marks.at(cell));
        let chip = |mark| {
            let has_it = |&cell: &Cell| self.marks.at(cell) == Some(mark);
            self.chip(mark, &cells.iter().copied().filter(has_it).collect_vec())
        };
        list(marks.unique().map(chip).collect())
    }

    pub fn numbers(&self, cells: &[Cell]) -> Message {
        match cells {
            &[first, .., last] if cells.len() > LONGEST_LIST => msg!(
                "ms-many-numbers",
                count = cells.len(),
                first = self.cell(first),
                last = self.cell(last)
            ),
            _ => self.cells(cells),
        }
    }

    fn chip(&self, mark: Mark, cells: &[Cell]) -> Message {
        let place = |&cell: &Cell| msg!("verbatim", text = format!("({})", self.grid.point(cell)));
        let places = if cells.len() > LONGEST_LIST {
            msg!("ms-many-cells", count = cells.len())
        } else {
            list(cells.iter().map(place).collect())
        };
        let words = match mark {
            Mark::Number { digit, .. } | Mark::Chord { digit } => {
                msg!("ms-number-at", digit = digit, place = places)
            }
            _ => places,
        };
        // As wide as the smallest tile.
        let face = format!("{}{}", mark.symbol(), mark.tag().unwrap_or(' '));
        msg!("verbatim", text = mark.role().chip(face, words))
    }
}

/// "a, b and c"
fn list(mut items: Vec<Message>) -> Message {
    let last = items.pop().unwrap_or(msg!("verbatim", text = ""));
    let with_comma = |first, second| msg!("ms-comma", first = first, second = second);
    match items.into_iter().reduce(with_comma) {
        Some(first) => msg!("ms-and", first = first, second = last),
        None => last,
    }
}

/// One sentence after another, if there is another.
pub fn then(first: Message, second: impl Into<Option<Message>>) -> Message {
    match second.into() {
        Some(second) => msg!("ms-then", first = first, second = second),
        None => first,
    }
}
