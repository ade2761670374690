//! Clues that no secret can have given.

use itertools::Itertools;

use super::super::marks::Marks;
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::message::msg;

pub struct Conflict {
    /// In order, and none of them needless.
    pub rows: Vec<usize>,
}

impl Explanation<Marks> for Conflict {
    fn sentence(&self) -> Sentence {
        let mut numbers: Vec<_> = self.rows.iter().map(|row| row + 1).collect();
        let last = numbers.pop().unwrap_or_default();
        let others = numbers.iter().join(", ");
        Tone::Warning.says(msg!("hb-prompt-conflict", others = others, last = last))
    }

    fn marks(&self) -> Marks {
        Marks {
            conflict: self.rows.clone(),
            ..Marks::default()
        }
    }
}
