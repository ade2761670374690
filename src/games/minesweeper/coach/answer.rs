//! What a puzzle asks, its solution, and why an answer fails. None of it looks at the mines.

use std::sync::Arc;

use itertools::Itertools;

use super::comment::{Chord, MoveComment, MoveEval};
use super::hint::Hint;
use super::legend::{Legend, then};
use super::walk::Walk;
use crate::games::minesweeper::engine::proof::Number;
use crate::games::minesweeper::engine::suggestion::Adviser;
use crate::games::minesweeper::engine::{Content, Known, Odds, Risk};
use crate::games::minesweeper::grid::{Cell, Grid};
use crate::games::minesweeper::marks::{Mark, Marks};
use crate::games::minesweeper::moves::{Click, Move};
use crate::games::minesweeper::position::{Cover, Minefield};
use crate::model::explanation::{Explained, Explanation, Sentence, Tone};
use crate::model::message::msg;
use crate::support::stop::Stop;
use crate::ui::format::percent;

pub struct PuzzleTask {
    pub grid: Grid,
    pub mines: usize,
    /// No cell is safe, and the least risky is wanted.
    pub is_guess: bool,
    /// The cells to choose from, the first of which gets the cursor. With none, any cell will do.
    pub choices: Vec<Cell>,
    /// Where the cursor starts if there are no such cells.
    pub cursor: Option<Cell>,
}

impl Explanation<Marks> for PuzzleTask {
    fn sentence(&self) -> Sentence {
        let legend = Legend {
            grid: self.grid,
            marks: &self.marks(),
        };
        let task = if self.is_guess {
            msg!("ms-puzzle-task-odds")
        } else if self.choices.is_empty() {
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
        marks.subject = self.choices.first().copied().or(self.cursor);
        marks.counts_mines = true;
        marks.put(Mark::Choice, &self.choices);
        marks
    }
}

/// The proof of a safe cell, shown by its hardest step.
struct Solution {
    grid: Grid,
    mines: usize,
    walk: Arc<Walk>,
    /// The mine that the player opened in its place.
    hit: Option<Cell>,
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
        let total = walk
            .counts_mines()
            .then(|| msg!("ms-puzzle-total", mines = self.mines));
        let hit = self
            .hit
            .map(|mine| msg!("ms-puzzle-hit", mine = legend.cell(mine)));
        let proof = then(walk.text(walk.key_index()), rest);
        Tone::Plain.says(
            [hit, total]
                .into_iter()
                .flatten()
                .rfold(proof, |rest, first| then(first, rest)),
        )
    }

    fn marks(&self) -> Marks {
        let walk = &self.walk;
        let mut marks = walk.marks(walk.key_index(), walk.cell);
        marks.put(walk.conclusion(), &[walk.cell]);
        if let Some(mine) = self.hit.filter(|&mine| marks.at(mine).is_none()) {
            marks.put(Mark::Hit, &[mine]);
        }
        marks
    }

    fn step(&self, index: usize) -> Option<Explained<Marks>> {
        self.walk.stage(index, self.walk.cell)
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
            Some(walk) => Arc::new(Solution {
                grid,
                mines: field.mines,
                walk,
                hit: None,
            }),
            None => Arc::new(Hint::new(adviser.about(*safe.first()?), grid, &is_flagged)),
        });
    };

    if let (Some(MoveEval::Mine(mine)), Some(walk), Click::Open) =
        (MoveEval::of_certain(&stake), &solution, made.click)
    {
        return Some(Arc::new(Solution {
            grid,
            mines: field.mines,
            walk: walk.clone(),
            hit: Some(mine),
        }));
    }
    let chance = stake.chance;
    let mut comment = MoveComment {
        grid,
        clicked: near,
        chord: None,
        opened,
        hit: Vec::new(),
        eval: MoveEval::of_certain(&stake).unwrap_or(MoveEval::NeedlessGuess { chance }),
        better: if solution.is_none() {
            safe.first().copied()
        } else {
            None
        },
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

/// The answer to a puzzle in which no cell is safe.
pub struct LeastRisk {
    grid: Grid,
    safest: Risk,
    /// The numbers that the safest cell touches.
    numbers: Vec<Number>,
    /// A riskier cell that the player chose.
    chosen: Option<Risk>,
}

impl LeastRisk {
    pub fn of(
        field: &Minefield,
        answers: &[Cell],
        made: Option<Move>,
        stop: &Stop,
    ) -> Option<Self> {
        let grid = field.grid;
        let seen = field.seen().logic;
        let mut solved = seen.clone();
        let chances = Odds::deduce(&mut solved, stop)?.map(&solved);
        let risk = |cell| {
            Some(Risk {
                cell,
                chance: chances[cell]?,
            })
        };
        let opened = made
            .and_then(|made| field.targets(made).ok())
            .unwrap_or_default();
        let (right, wrong): (Vec<_>, Vec<_>) =
            opened.into_iter().partition(|cell| answers.contains(cell));
        let safest = risk(*right.first().or(answers.first())?)?;
        let around = grid
            .neighbours(safest.cell)
            .filter(|&cell| seen.is_number(cell));
        Some(Self {
            grid,
            numbers: around.map(|cell| Number::as_seen(&seen, cell)).collect(),
            safest,
            chosen: wrong.first().and_then(|&cell| risk(cell)),
        })
    }
}

impl Explanation<Marks> for LeastRisk {
    fn sentence(&self) -> Sentence {
        let legend = Legend {
            grid: self.grid,
            marks: &self.marks(),
        };
        let numbers = self.numbers.iter().map(|number| number.cell).collect_vec();
        let id = if numbers.is_empty() {
            "ms-odds-far"
        } else {
            "ms-odds-near"
        };
        let Risk { cell, chance } = self.safest;
        let safest = msg!(
            id,
            cell = legend.cell(cell),
            chance = percent(chance),
            numbers = legend.numbers(&numbers)
        );
        Tone::Plain.says(match self.chosen {
            Some(Risk { cell, chance }) => then(
                msg!(
                    "ms-odds-chosen",
                    cell = legend.cell(cell),
                    chance = percent(chance)
                ),
                safest,
            ),
            None => safest,
        })
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks::about(self.safest.cell);
        marks.put_numbers(&self.numbers);
        marks.put(Mark::SaferGuess, &[self.safest.cell]);
        marks.put(
            Mark::Guess,
            &Vec::from_iter(self.chosen.map(|risk| risk.cell)),
        );
        marks
    }
}
