//! What the coach puts on the board.

use super::grid::{Cell, Map};

#[derive(Default)]
pub struct Marks {
    /// The cell that the sentence is about, where the cursor goes.
    pub subject: Option<Cell>,
    /// A cell that is proved safe.
    pub safe: Option<Cell>,
    /// A cell to try when none is safe.
    pub guess: Option<Cell>,
    /// The numbers of a proof.
    pub numbers: Vec<Cell>,
    /// The mines that the proof takes as found.
    pub mines: Vec<Cell>,
}

/// Each hidden cell's chance of a mine.
pub struct Overlay {
    pub chances: Map<Option<f64>>,
    /// What the cells that touch no number have in common.
    pub elsewhere: Option<f64>,
    pub is_exact: bool,
}
