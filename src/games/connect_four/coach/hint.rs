//! A hint as a sentence and as marks.

use super::super::engine::advice::{Advice, Prospect, Reason};
use super::super::marks::Marks;
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::message::{Message, msg};

/// "wins in 3", to follow the name of a column.
pub fn phrase(prospect: Prospect) -> Message {
    match prospect {
        Prospect::Win(turns) => msg!("c4-wins", turns = turns),
        Prospect::Draw => msg!("c4-draws"),
        Prospect::Loss(turns) => msg!("c4-loses", turns = turns),
    }
}

impl Explanation<Marks> for Advice {
    fn sentence(&self) -> Sentence {
        let column = self.column.number();
        Tone::Good.says(match self.reason {
            Reason::Blocks => msg!("c4-hint-blocks", column = column),
            Reason::TwoThreats => msg!("c4-hint-two-threats", column = column),
            Reason::Leads(lost @ Prospect::Loss(_)) => {
                msg!("c4-hint-lost", column = column, result = phrase(lost))
            }
            Reason::Leads(prospect) => msg!("c4-hint", column = column, result = phrase(prospect)),
            Reason::LooksBest => msg!("c4-hint-unproved", column = column),
        })
    }

    fn marks(&self) -> Marks {
        let better = Some(self.column);
        Marks { better }
    }
}
