//! The stages in which a chain is played out on the board in pencil.

use itertools::Itertools;

use super::legend::{Legend, then};
use super::wording::known_mines;
use crate::games::minesweeper::engine::Content;
use crate::games::minesweeper::engine::proof::ProofStep;
use crate::games::minesweeper::engine::proof::supposition::{Need, Supposition};
use crate::games::minesweeper::grid::{Cell, Grid};
use crate::games::minesweeper::marks::{Mark, Marks};
use crate::model::message::{Message, msg};

/// A stage is the supposition itself, each step from it, or the break at its end.
pub fn stage_count(supposition: &Supposition) -> usize {
    supposition.steps.len() + 2
}

/// Adds the marks of one stage to `marks`, and returns its sentence.
pub fn stage(
    chain: &ProofStep,
    supposition: &Supposition,
    stage: usize,
    grid: Grid,
    marks: &mut Marks,
) -> Message {
    let is_mine = supposition.content == Content::Mine;
    marks.put(Mark::KnownMine, &known_mines(chain));
    for number in &chain.numbers {
        marks.put(Mark::KnownSafe, &number.known_safe);
    }
    marks.put(
        if is_mine {
            Mark::PencilMine
        } else {
            Mark::PencilSafe
        },
        &[supposition.cell],
    );
    for step in supposition.steps.iter().take(stage) {
        marks.put(Mark::PencilSafe, &step.safe);
        marks.put(Mark::PencilMine, &step.mines);
    }
    let Some(index) = stage.checked_sub(1) else {
        let cell = Legend { grid, marks }.cell(supposition.cell);
        return msg!(
            "ms-pencil-suppose",
            cell = cell,
            mine = usize::from(is_mine)
        );
    };
    let step = supposition.steps.get(index);
    let needs = step.map_or(&supposition.breaks, |step| &step.numbers);
    let is_used = |cell: Cell| needs.iter().any(|need| need.cell == cell);
    marks.put_numbers(
        &chain
            .numbers
            .iter()
            .filter(|it| is_used(it.cell))
            .cloned()
            .collect_vec(),
    );
    marks.glance = needs.first().map(|need| need.cell);
    let Some(step) = step else {
        // The supposed cell is named apart from the other pencil marks.
        marks.put(Mark::Guess, &[supposition.cell]);
        let legend = Legend { grid, marks };
        let verdict = msg!(
            "ms-pencil-refuted",
            cell = legend.cell(supposition.cell),
            mine = usize::from(is_mine)
        );
        return then(why_broken(needs, &legend), verdict);
    };
    let legend = Legend { grid, marks };
    let numbers = legend.cells(&needs.iter().map(|need| need.cell).collect_vec());
    let (safe, mines) = (legend.cells(&step.safe), legend.cells(&step.mines));
    match (&needs[..], step.safe.is_empty(), step.mines.is_empty()) {
        ([_], false, _) => msg!("ms-pencil-satisfied", number = numbers, safe = safe),
        ([need], true, _) => msg!(
            "ms-pencil-full",
            number = numbers,
            count = need.mines as i64,
            mines = mines
        ),
        (_, false, true) => msg!("ms-pencil-pair-safe", numbers = numbers, safe = safe),
        (_, true, _) => msg!("ms-pencil-pair-mines", numbers = numbers, mines = mines),
        _ => msg!(
            "ms-pencil-pair-both",
            numbers = numbers,
            safe = safe,
            mines = mines
        ),
    }
}

fn why_broken(needs: &[Need], legend: &Legend) -> Message {
    match needs {
        [larger, smaller] => msg!(
            "ms-pencil-clash",
            larger = legend.cell(larger.cell),
            many = larger.mines as i64,
            smaller = legend.cell(smaller.cell),
            few = smaller.mines as i64
        ),
        [need, ..] if need.mines < 0 => msg!("ms-pencil-too-many", number = legend.cell(need.cell)),
        _ => msg!(
            "ms-pencil-too-few",
            number = legend.cells(&needs.iter().map(|need| need.cell).collect_vec())
        ),
    }
}
