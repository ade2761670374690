//! Clues that a guess goes against, and clues that go against each other.

use itertools::Itertools;

use super::inquiry::Inquiry;
use crate::games::hit_and_blow::chips;
use crate::games::hit_and_blow::code::{Clue, Code, Evidence, Turn};
use crate::games::hit_and_blow::marks::Marks;
use crate::games::hit_and_blow::settings::Mode;
use crate::games::hit_and_blow::wording::{told, words_in};
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::message::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misfit {
    Clue(Objection),
    /// It goes against what an item told.
    Item {
        row: usize,
        told: Evidence,
    },
    /// This defence cannot have made it out of any secret that fitted the rows above.
    Defence {
        row: usize,
        told: Evidence,
    },
}

/// An earlier clue that a guess goes against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Objection {
    pub row: usize,
    pub turn: Turn,
    /// The clue that the row would have, were the guess the secret.
    pub would_get: Clue,
}

impl Objection {
    /// The clue that is easiest to check: one that found a different number of digits, or else
    /// one with other hits.
    pub fn to(guess: Code, rows: &[Evidence]) -> Option<Self> {
        let standing = Evidence::first_standing(rows)..rows.len();
        let all = standing.filter_map(|row| {
            let turn = rows[row].turn()?;
            let would_get = guess.clue(turn.guess);
            Some(Self {
                row,
                turn,
                would_get,
            })
        });
        all.filter(|objection| objection.would_get != objection.turn.clue)
            .min_by_key(|objection| objection.would_get.shared() == objection.turn.clue.shared())
    }
}

impl Misfit {
    /// Finds the row that a guess goes against. It gives `None` for a guess that could be the secret.
    pub fn of(inquiry: &Inquiry, guess: Code) -> Option<Self> {
        if inquiry.fits(guess) {
            return None;
        }
        let rows = inquiry.rows;
        if let Some(objection) = Objection::to(guess, rows) {
            return Some(Self::Clue(objection));
        }
        let first_standing = Evidence::first_standing(rows);
        let mut standing = first_standing..rows.len();
        if let Some(row) = standing.find(|&row| !rows[row].allows(guess)) {
            let told = rows[row];
            return Some(Self::Item { row, told });
        }
        let row = first_standing.checked_sub(1)?;
        let told = rows[row];
        Some(Self::Defence { row, told })
    }

    pub fn row(self) -> usize {
        match self {
            Self::Clue(Objection { row, .. })
            | Self::Item { row, .. }
            | Self::Defence { row, .. } => row,
        }
    }

    pub fn sentence(self, mode: Mode) -> Message {
        let chip = |evidence: Evidence| chips::row(chips::BROKEN, self.row(), evidence);
        match self {
            Self::Clue(objection) => {
                let clue = words_in(mode, objection.would_get);
                msg!(
                    "hb-objection",
                    row = chip(objection.turn.into()),
                    clue = clue
                )
            }
            Self::Item { told: item, .. } => {
                msg!("hb-objection-item", row = chip(item), told = told(item))
            }
            Self::Defence { told: defence, .. } => {
                msg!("hb-objection-defence", row = chip(defence))
            }
        }
    }
}

pub struct Conflict {
    /// The rows that contradict each other, in order. None of them is needless.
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
