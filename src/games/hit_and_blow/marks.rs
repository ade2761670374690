//! What the coach puts on the sheet. Its overlay is a [survey](super::engine::survey::Survey).

use super::code::Code;

#[derive(Default)]
pub struct Marks {
    /// The guess that a hint suggests, which goes into the row being entered.
    pub suggested: Option<Code>,
    /// In a review, the guess that should have been made.
    pub better: Option<Code>,
    /// In reverse, the rows whose clues contradict each other.
    pub conflict: Vec<usize>,
}
