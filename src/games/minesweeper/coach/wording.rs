//! A step of a proof in words: at length, or as the clause that a review has room for.

use itertools::Itertools;

use super::legend::{Legend, then};
use crate::games::minesweeper::engine::proof::{Number, Pattern, ProofStep, Tally};
use crate::games::minesweeper::grid::Cell;
use crate::games::minesweeper::marks::Mark;
use crate::games::minesweeper::marks::pattern_name;
use crate::model::message::{Message, msg};

/// The cells that both numbers of a pair have still to settle.
pub fn shared_cells(step: &ProofStep) -> Vec<Cell> {
    match (step.pattern, &step.numbers[..]) {
        (Pattern::OneOne | Pattern::OneTwo, [one, other]) => {
            let cells = one.unknown.iter().copied();
            cells.filter(|cell| other.unknown.contains(cell)).collect()
        }
        _ => Vec::new(),
    }
}

/// The mines of earlier steps that this one takes off.
pub fn known_mines(step: &ProofStep) -> Vec<Cell> {
    if let Some(tally) = &step.tally {
        return tally.known_mines.clone();
    }
    let mines = step.numbers.iter().flat_map(|number| &number.known_mines);
    mines.copied().sorted().dedup().collect()
}

pub struct Wording<'a> {
    pub step: &'a ProofStep,
    pub legend: &'a Legend<'a>,
}

impl Wording<'_> {
    pub fn in_full(&self) -> Message {
        let step = self.step;
        let reasoning = match (&step.tally, step.pattern, &step.numbers[..]) {
            (Some(tally), ..) => self.mine_count(tally),
            (_, Pattern::Basic, [number]) => self.basic(number),
            (_, Pattern::OneOne, [inner, outer]) => self.one_one(inner, outer),
            (_, Pattern::OneTwo, [smaller, larger]) => self.one_two(smaller, larger),
            (_, Pattern::OneTwoOne | Pattern::OneTwoTwoOne, [first, inner @ .., last]) => {
                self.line(first, inner, last)
            }
            _ => self.chain(),
        };
        let pattern = pattern_name(step.pattern);
        match self.taken_off() {
            Some(known) => msg!(
                "ms-step-reduced",
                count = known_mines(step).len(),
                pattern = pattern,
                known = known,
                reasoning = reasoning
            ),
            None => msg!("ms-step", pattern = pattern, reasoning = reasoning),
        }
    }

    pub fn in_brief(&self) -> Message {
        let step = self.step;
        let numbers = self.numbers();
        let known = known_mines(step);
        let clause = match (&step.tally, step.pattern) {
            (Some(tally), _) => msg!("ms-brief-count", left = tally.mines_left),
            (_, Pattern::Basic) if step.safe.is_empty() => msg!("ms-brief-full", number = numbers),
            (_, Pattern::Basic) => msg!(
                "ms-brief-satisfied",
                number = numbers,
                count = known.len(),
                known = self.legend.cells(&known)
            ),
            (_, Pattern::Chain) => msg!("ms-brief-chain", numbers = numbers),
            (_, pattern) => msg!(
                "ms-brief-pattern",
                numbers = numbers,
                digits = pattern.name()
            ),
        };
        match self.taken_off() {
            Some(known) => msg!("ms-brief-reduced", clause = clause, known = known),
            None => clause,
        }
    }

    /// The mines without which the numbers would not show the pattern. One number's sentence, and
    /// that of a mine count, name theirs themselves.
    fn taken_off(&self) -> Option<Message> {
        let known = known_mines(self.step);
        let names_them = matches!(self.step.pattern, Pattern::Basic | Pattern::MineCount);
        (!known.is_empty() && !names_them).then(|| self.legend.cells(&known))
    }

    fn numbers(&self) -> Message {
        self.legend.numbers(&self.step.number_cells())
    }

    /// "... is safe"
    fn are_safe(&self) -> Message {
        let cells = &self.step.safe;
        msg!(
            "ms-are-safe",
            cells = self.legend.cells(cells),
            count = cells.len()
        )
    }

    /// "... is a mine"
    fn are_mines(&self) -> Message {
        let cells = &self.step.mines;
        msg!(
            "ms-are-mines",
            cells = self.legend.cells(cells),
            count = cells.len()
        )
    }

    fn conclusion(&self) -> Message {
        if self.step.safe.is_empty() {
            self.are_mines()
        } else {
            self.are_safe()
        }
    }

    fn basic(&self, number: &Number) -> Message {
        let id = match (number.need(), number.known_mines.len()) {
            (0, _) => "ms-basic-satisfied",
            (_, 0) => "ms-basic-full",
            _ => "ms-basic-rest",
        };
        msg!(
            id,
            number = self.legend.cell(number.cell),
            digit = number.digit,
            need = number.need(),
            known = self.legend.cells(&number.known_mines),
            so = self.conclusion()
        )
    }

    fn one_one(&self, inner: &Number, outer: &Number) -> Message {
        msg!(
            "ms-one-one",
            inner = self.legend.cell(inner.cell),
            outer = self.legend.cell(outer.cell),
            need = inner.need(),
            shared = self.legend.cells(&shared_cells(self.step)),
            so = self.are_safe()
        )
    }

    fn one_two(&self, smaller: &Number, larger: &Number) -> Message {
        let mines = msg!(
            "ms-one-two",
            smaller = self.legend.cell(smaller.cell),
            larger = self.legend.cell(larger.cell),
            few = smaller.need(),
            many = larger.need(),
            shared = self.legend.cells(&shared_cells(self.step)),
            so = self.are_mines()
        );
        let safe = msg!(
            "ms-one-two-safe",
            smaller = self.legend.cell(smaller.cell),
            few = smaller.need(),
            so = self.are_safe()
        );
        then(mines, (!self.step.safe.is_empty()).then_some(safe))
    }

    fn line(&self, first: &Number, inner: &[Number], last: &Number) -> Message {
        let inner = inner.iter().map(|number| number.cell).collect_vec();
        let mines = msg!(
            "ms-line",
            ends = self.legend.cells(&[first.cell, last.cell]),
            inner = self.legend.cells(&inner),
            count = inner.len(),
            so = self.are_mines()
        );
        let safe = msg!("ms-line-safe", so = self.are_safe());
        then(mines, (!self.step.safe.is_empty()).then_some(safe))
    }

    fn chain(&self) -> Message {
        let id = if self.step.safe.is_empty() {
            "ms-chain-mine"
        } else {
            "ms-chain-safe"
        };
        let cell = self.legend.cells(&self.step.proved().collect_vec());
        msg!(
            id,
            cell = cell,
            numbers = self.numbers(),
            so = self.conclusion()
        )
    }

    fn mine_count(&self, tally: &Tally) -> Message {
        let left = tally.mines_left;
        let is_flagged = |cell: &&Cell| self.legend.marks.at(**cell) == Some(Mark::RightFlag);
        let (flagged, bare): (Vec<Cell>, Vec<Cell>) =
            tally.known_mines.iter().partition(is_flagged);
        let known = match (flagged.len(), self.legend.cells(&bare)) {
            (0, cells) => cells,
            (_, cells) => msg!("ms-count-flagged", cells = cells, count = bare.len()),
        };
        let count = msg!(
            "ms-count",
            found = tally.known_mines.len(),
            known = known,
            left = left
        );
        let id = match (self.step.numbers.is_empty(), self.step.safe.is_empty()) {
            (true, true) => "ms-count-no-room",
            (true, false) => "ms-count-none-left",
            _ if tally.is_used_up => "ms-count-used-up",
            _ => "ms-count-exact",
        };
        let so = self.conclusion();
        then(
            count,
            msg!(id, numbers = self.numbers(), left = left, so = so),
        )
    }
}
