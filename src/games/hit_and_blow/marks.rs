//! What the coach puts on the sheet. Rows count from 0, on the side that it speaks of.

use super::code::{Clue, Code, Turn};
use super::deduction::Deduction;
use super::engine::claim::Claim;
use super::engine::splits::Splits;
use super::engine::survey::Survey;
use crate::model::position::Seat;

#[derive(Default)]
pub struct Marks {
    /// Whose rows are meant, if not those of the coached seat.
    pub seat: Option<Seat>,
    /// The guess that a hint suggests, which goes into the row being entered.
    pub suggested: Option<Code>,
    /// The guess that is being explained.
    pub explained: Option<Code>,
    /// In a review, the turn that came next.
    pub played: Option<Turn>,
    /// In a review, the guess that should have been made.
    pub better: Option<Code>,
    /// In a puzzle, a code that fits every clue.
    pub answer: Option<Code>,
    /// The notes of a walk-through, which are shown in place of the player's own.
    pub notes: Vec<Claim>,
    /// The row whose clue the guess goes against.
    pub broken: Option<usize>,
    /// The rows that prove what is said.
    pub proof: Vec<usize>,
    /// The facts so far in a walk-through, or beside an `answer` all of them.
    pub deductions: Vec<Deduction>,
    pub own_splits: Option<Splits>,
    /// The clue that the guess of `own_splits` went on to get.
    pub received: Option<Clue>,
    pub advised_splits: Option<Splits>,
    /// In reverse, the rows whose clues contradict each other.
    pub conflict: Vec<usize>,
}

pub enum Analysis {
    Full {
        survey: Survey,
        /// What is certain. It is `None` past the engine's limit.
        deductions: Option<Vec<Deduction>>,
    },
    /// Only the number of secrets is shown between two people, since more could spell one out.
    CountAlone(u64),
}

impl Analysis {
    pub fn deductions(&self) -> &[Deduction] {
        match self {
            Self::Full {
                deductions: Some(all),
                ..
            } => all,
            _ => &[],
        }
    }
}
