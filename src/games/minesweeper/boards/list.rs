//! The boards that have been read from a file.

use itertools::Itertools;

use crate::games::minesweeper::grid::{Grid, SIDES};
use crate::games::minesweeper::layout::Layout;
use crate::games::minesweeper::settings::checked_grid;
use crate::model::message::{Message, msg};

/// The limit on boards, which is more beginner's boards than fit in the largest file. Tiny ones take
/// far more memory than text.
const MOST_BOARDS: usize = 200_000;
/// The limit on cells, which is more than the expert boards of the largest MBF file have. There, six
/// bytes can be any size.
const MOST_CELLS: usize = 50_000_000;

/// Checks a size as [`checked_grid`] does. That takes far longer than reading a small board, and is
/// therefore asked only about a size that is in doubt.
pub(super) fn grid_of(width: usize, height: usize, mines: usize) -> Result<Grid, Message> {
    let side = |cells| u8::try_from(cells).ok().filter(|side| SIDES.contains(side));
    match (side(width), side(height)) {
        (Some(across), Some(down)) if (1..width * height).contains(&mines) => {
            Ok(Grid::new(across, down))
        }
        _ => checked_grid(width, height, mines),
    }
}

/// All the boards of a file.
#[derive(Debug, Default)]
pub struct Boards {
    pub layouts: Vec<Layout>,
    /// Some have the same width and only a gap between them, so they may have been meant as one.
    pub could_be_fewer: bool,
    cells: usize,
}

impl Boards {
    /// Takes the next board, or says which one is at fault.
    pub(super) fn add(&mut self, layout: Result<Layout, Message>) -> Result<(), Message> {
        let number = self.layouts.len() + 1;
        if number > MOST_BOARDS {
            return Err(msg!("ms-too-many-boards", most = MOST_BOARDS));
        }
        self.cells += layout.as_ref().map_or(0, |layout| layout.grid.area());
        if self.cells > MOST_CELLS {
            return Err(msg!("ms-too-many-cells", most = MOST_CELLS));
        }
        match layout {
            Ok(layout) => self.layouts.push(layout),
            Err(problem) if number == 1 => return Err(problem),
            Err(problem) => return Err(msg!("ms-in-board", number = number, problem = problem)),
        }
        Ok(())
    }

    pub fn of(layout: Layout) -> Self {
        Self {
            layouts: vec![layout],
            ..Self::default()
        }
    }

    /// The board to play, which must be the only one.
    pub fn only(self) -> Result<Layout, Message> {
        let id = if self.could_be_fewer {
            "ms-gap-between-boards"
        } else {
            "ms-several-boards"
        };
        let boards = self.layouts.len();
        let only = self.layouts.into_iter().exactly_one();
        only.map_err(|_| msg!(id, boards = boards))
    }
}
