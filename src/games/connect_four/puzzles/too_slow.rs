//! The explanation of a move that wins, but not in the turns that the puzzle allows.

use super::super::coach::wording;
use super::super::marks::Marks;
use crate::model::explanation::{Explained, Explanation, Sentence};
use crate::model::message::msg;

/// The coach finds no fault with such a move, so its words alone would not say why it fails.
pub struct TooSlow {
    pub remark: Explained<Marks>,
}

impl Explanation<Marks> for TooSlow {
    fn sentence(&self) -> Sentence {
        let Sentence { message, tone } = self.remark.sentence();
        tone.says(wording::joined([msg!("c4-too-slow"), message]))
    }

    fn marks(&self) -> Marks {
        self.remark.marks()
    }

    fn step(&self, index: usize) -> Option<Explained<Marks>> {
        self.remark.step(index)
    }
}
