//! What a puzzle asks, its solution, and why an answer fails. None of it looks at the mines.

use std::sync::Arc;

use itertools::Itertools;

use super::super::engine::suggestion::Adviser;
use super::super::engine::{Content, Known};
use super::super::grid::{Cell, Grid};
use super::super::marks::{Mark, Marks};
use super::super::moves::{Click, Move};
use super::super::position::{Cover, Minefield};
use super::comment::{Chord, MoveComment, MoveEval};
use super::hint::Hint;
use super::legend::{Legend, then};
use super::walk::Walk;
use crate::model::explanation::{Explained, Explanation, Sentence, Tone};
use crate::model::message::msg;
use crate::support::stop::Stop;

pub struct PuzzleTask {
    pub grid: Grid,
    pub mines: usize,
    /// The cells to choose from, the first of which gets the cursor. With none, any cell will do.
    pub choices: Vec<Cell>,
}

impl Explanation<Marks> for PuzzleTask {
    fn sentence(&self) -> Sentence {
        let legend = Legend {
            grid: self.grid,
            marks: &self.marks(),
        };
        let task = if self.choices.is_empty() {
            msg!("ms-puzzle-task")
        } else {
            msg!("ms-puzzle-task-here", cells = legend.cells(&self.choices))
        };
        // Always said, so that it does not give a mine count away.
        let total = msg!("ms-puzzle-total", mines = self.mines);
        Tone::Plain.says(then(task, total))
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks::default();
        marks.subject = self.choices.first().copied();
        marks.counts_mines = true;
        marks.put(Mark::Choice, &self.choices);
        marks
    }
}

/// The proof of a safe cell, shown by its hardest step.
struct Solution {
    grid: Grid,
    walk: Arc<Walk>,
}

impl Explanation<Marks> for Solution {
    fn sentence(&self) -> Sentence {
        let walk = &self.walk;
        let legend = Legend {
            grid: self.grid,
            marks: &self.marks(),
        };
        let goes_on = walk.key_index() < walk.last_index();
        let rest = goes_on.then(|| msg!("ms-puzzle-and-on", cell = legend.cell(walk.cell)));
        Tone::Plain.says(then(walk.text(walk.key_index()), rest))
    }

    fn marks(&self) -> Marks {
        let walk = &self.walk;
        let mut marks = walk.marks(walk.key_index(), walk.cell);
        marks.put(walk.conclusion(), &[walk.cell]);
        marks
    }

    fn step(&self, index: usize) -> Option<Explained<Marks>> {
        let walk = Some(&self.walk).filter(|walk| walk.last_index() > 0)?;
        walk.step(index, walk.cell)
    }
}

/// Why `made` is right or wrong, or without a move, the simplest of the `answers`. `None` once
/// stopped.
pub fn answer(
    field: &Minefield,
    answers: &[Cell],
    made: Option<Move>,
    stop: &Stop,
) -> Option<Explained<Marks>> {
    let grid = field.grid;
    let seen = field.seen().logic;
    let is_flagged = |cell| field.cover[cell] == Cover::Flag;
    let mut adviser = Adviser::new(&seen, &is_flagged, stop)?;
    let opened = made.and_then(|made| field.targets(made).ok());
    let opened = opened.unwrap_or_default();
    let stake = adviser.stake(&opened).filter(|stake| stake.chance > 0.0);

    let is_right = stake.is_none() && !opened.is_empty();
    let mut safe = if is_right { &opened } else { answers }.to_vec();
    let near = made.map_or(grid.centre(), |made| grid.nearest(made.at));
    safe.sort_by_key(|&cell| (grid.distance_squared(cell, near), cell));
    let mut prove = |targets: &[Cell], content| {
        let proof = adviser.prove(targets, content)?;
        Some(Walk::new(proof, grid, &is_flagged))
    };
    let solution = prove(&safe, Content::Safe);
    let (Some(made), Some(stake)) = (made, stake) else {
        return Some(match solution {
            Some(walk) => Arc::new(Solution { grid, walk }),
            None => Arc::new(Hint::new(adviser.about(*safe.first()?), grid, &is_flagged)),
        });
    };

    let chance = stake.chance;
    let mut comment = MoveComment {
        grid,
        clicked: near,
        chord: None,
        opened,
        hit: Vec::new(),
        eval: MoveEval::of_certain(&stake).unwrap_or(MoveEval::NeedlessGuess { chance }),
        better: safe.first().copied().filter(|_| solution.is_none()),
        walk: solution,
        pause_ms: None,
    };
    if let MoveEval::Mine(cell) = comment.eval {
        comment.hit = vec![cell];
        comment.better = comment.better.or(comment.walk.map(|walk| walk.cell));
        comment.walk = prove(&[cell], Content::Mine);
    }
    if made.click == Click::Chord {
        // A flag is only blamed together with a mine, and where it is provably wrong.
        let is_safe = |cell| adviser.solved().known(cell) == Known::Safe;
        let is_to_blame =
            |&cell: &Cell| is_flagged(cell) && is_safe(cell) && !comment.hit.is_empty();
        comment.chord = Some(Chord {
            digit: field.layout.number(near),
            wrong_flags: grid.neighbours(near).filter(is_to_blame).collect_vec(),
        });
    }
    Some(Arc::new(comment))
}
