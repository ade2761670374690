//! A hint, or the answer about one cell, as a sentence and as marks.

use std::slice;
use std::sync::Arc;

use itertools::Itertools;

use super::legend::{Legend, then};
use super::walk::Walk;
use crate::games::minesweeper::engine::Risk;
use crate::games::minesweeper::engine::guess::GuessMethod;
use crate::games::minesweeper::engine::proof::Number;
use crate::games::minesweeper::engine::suggestion::{Reason, Suggestion};
use crate::games::minesweeper::grid::{Cell, Grid};
use crate::games::minesweeper::marks::{Mark, Marks};
use crate::model::explanation::{Explained, Explanation, Sentence, Tone};
use crate::model::message::{Message, msg};
use crate::ui::format::percent;

/// Where to begin.
pub struct FirstClick(pub Cell);

impl Explanation<Marks> for FirstClick {
    fn sentence(&self) -> Sentence {
        Tone::Good.says("ms-first-is-safe")
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks::about(self.0);
        marks.put(Mark::Safe, &[self.0]);
        marks
    }
}

pub struct Hint {
    grid: Grid,
    hint: Suggestion,
    /// The walk through its proof, if it has one.
    pub walk: Option<Arc<Walk>>,
}

impl Hint {
    pub fn new(hint: Suggestion, grid: Grid, is_flagged: &dyn Fn(Cell) -> bool) -> Self {
        let walk = match &hint.reason {
            Reason::Proof(proof) => Some(Walk::new(proof.clone(), grid, is_flagged)),
            _ => None,
        };
        Self { grid, hint, walk }
    }

    fn without_proof(&self, legend: &Legend) -> Sentence {
        let cell = legend.cell(self.hint.cell);
        let chance = percent(self.hint.risk);
        match &self.hint.reason {
            Reason::Proof(_) | Reason::TooLong => {
                let id = if self.hint.risk == 0.0 {
                    "ms-are-safe"
                } else {
                    "ms-are-mines"
                };
                Tone::Plain.says(msg!("ms-too-long", so = msg!(id, cells = cell, count = 1)))
            }
            &Reason::Guess { tactic, safer } => {
                let guess = msg!("ms-hint-guess", cell = cell, chance = chance);
                Tone::Warning.says(then(guess, why_this_guess(tactic, safer, legend)))
            }
            Reason::TooTangled => {
                Tone::Warning.says(msg!("ms-hint-estimate", cell = cell, chance = chance))
            }
            Reason::FiftyFifty(cells) => {
                Tone::Plain.says(msg!("ms-cell-fifty-fifty", cells = legend.cells(cells)))
            }
            Reason::Uncertain {
                numbers,
                has_safe_cell,
            } => {
                let numbers = numbers.iter().map(|number| number.cell).collect_vec();
                let id = if numbers.is_empty() {
                    "ms-cell-far"
                } else {
                    "ms-cell-uncertain"
                };
                let risk = msg!(
                    id,
                    cell = cell,
                    chance = chance,
                    numbers = legend.numbers(&numbers)
                );
                let outlook = if *has_safe_cell {
                    msg!("ms-cell-look-on")
                } else {
                    msg!("ms-cell-nothing-safe")
                };
                Tone::Plain.says(then(risk, outlook))
            }
            Reason::Open(number) => Tone::Plain.says(about_number(number, legend)),
        }
    }
}

fn why_this_guess(tactic: GuessMethod, safer: Option<Risk>, legend: &Legend) -> Message {
    let Some(Risk { cell, chance }) = safer else {
        return msg!("ms-guess-safest");
    };
    let id = match tactic {
        GuessMethod::Endgame => "ms-guess-endgame",
        GuessMethod::Unavoidable => "ms-guess-unavoidable",
        GuessMethod::LookAhead | GuessMethod::Safest => "ms-guess-look-ahead",
    };
    msg!(id, safer = legend.cell(cell), chance = percent(chance))
}

fn about_number(number: &Number, legend: &Legend) -> Message {
    if number.unknown.is_empty() {
        return msg!("ms-cell-blank", cell = legend.cell(number.cell));
    }
    msg!(
        "ms-cell-number",
        number = legend.cell(number.cell),
        digit = number.digit,
        count = number.unknown.len(),
        cells = legend.cells(&number.unknown)
    )
}

impl Explanation<Marks> for Hint {
    fn sentence(&self) -> Sentence {
        let legend = Legend {
            grid: self.grid,
            marks: &self.marks(),
        };
        let Some(walk) = &self.walk else {
            return self.without_proof(&legend);
        };
        let last_step = walk.text(walk.last_index());
        if walk.refutes_a_flag() {
            let wrong = msg!("ms-hint-wrong-flag", flag = legend.cell(walk.cell));
            Tone::Warning.says(then(wrong, last_step))
        } else {
            Tone::Plain.says(last_step)
        }
    }

    fn marks(&self) -> Marks {
        let cell = self.hint.cell;
        if let Some(walk) = &self.walk {
            return walk.marks(walk.last_index(), cell);
        }
        let mut marks = Marks::about(cell);
        marks.put(Mark::Guess, &[cell]);
        match &self.hint.reason {
            Reason::Proof(_) | Reason::TooLong if self.hint.risk == 0.0 => {
                marks.put(Mark::Safe, &[cell]);
            }
            Reason::Proof(_) | Reason::TooLong => marks.put(Mark::Mine, &[cell]),
            Reason::Guess {
                safer: Some(safer), ..
            } => marks.put(Mark::SaferGuess, &[safer.cell]),
            Reason::Guess { .. } | Reason::TooTangled => {}
            Reason::FiftyFifty(cells) => marks.put(Mark::Guess, cells),
            Reason::Uncertain { numbers, .. } => marks.put_numbers(numbers),
            Reason::Open(number) => {
                marks.put_numbers(slice::from_ref(number));
                marks.put(Mark::Area, &number.unknown);
            }
        }
        marks
    }

    fn step(&self, index: usize) -> Option<Explained<Marks>> {
        self.walk.as_ref()?.stage(index, self.hint.cell)
    }
}
