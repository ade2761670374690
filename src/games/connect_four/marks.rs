//! What the coach puts on the board.

use super::board::Column;
use super::engine::advice::Prospect;

#[derive(Default)]
pub struct Marks {
    /// The column that the engine recommends.
    pub better: Option<Column>,
}

/// What each column leads to, as far as that has been worked out.
#[derive(Clone, Default)]
pub struct Overlay {
    pub columns: Vec<ColumnOutlook>,
}

#[derive(Clone, Copy)]
pub struct ColumnOutlook {
    pub column: Column,
    /// `None` past the solver's limit.
    pub prospect: Option<Prospect>,
}
