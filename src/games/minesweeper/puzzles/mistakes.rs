//! Turns the mistakes of a game into puzzles, each posed round the cell that was opened.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::puzzle::{LARGEST_AREA, Puzzle, Region};
use super::topics::{rating, topic_of};
use crate::games::minesweeper::coach::{Allowance, MoveComment, MoveEval, review};
use crate::games::minesweeper::engine::proof::{Level, Proof};
use crate::games::minesweeper::engine::suggestion::Adviser;
use crate::games::minesweeper::engine::{Content, Known};
use crate::games::minesweeper::game::{BBBV, SPEED, bbbv};
use crate::games::minesweeper::game::{EFFICIENCY, TIME};
use crate::games::minesweeper::grid::{Cell, Point};
use crate::games::minesweeper::position::{Cover, Minefield};
use crate::model::gauge::{Better, Gauge, Unit};
use crate::model::judgement::Verdict;
use crate::model::line::TimedLine;
use crate::model::puzzle::Topic;
use crate::model::record::Figures;
use crate::play::puzzles::{Examined, Rated};
use crate::support::stop::Stop;

/// Each takes a count of the whole board, so only a game's last so many are looked into.
const MOST_MISTAKES: usize = 30;
/// An obvious mine that is opened by hand sooner than this after the last move is a slip of the hand.
const SLIP_MS: u64 = 1000;
/// A region is widened by up to this much, until it has enough cells to choose from.
const MOST_WIDENING: u8 = 2;
const FEWEST_CHOICES: usize = 4;

struct Mistake {
    /// What the player did not see.
    topic: &'static Topic,
    level: Level,
    is_blunder: bool,
    drill: Option<Rated<Puzzle>>,
}

pub fn examine(game: &TimedLine<Minefield>, stop: &Stop) -> Examined<Puzzle> {
    let mut faults = BTreeMap::new();
    review(game, Allowance::VERDICTS_ONLY, stop, |index, comment| {
        if comment.eval.is_against_logic() {
            faults.insert(index, comment);
        }
    });
    let is_guess = |comment: &&MoveComment| matches!(comment.eval, MoveEval::NeedlessGuess { .. });
    let guesses = faults.values().filter(is_guess).count();
    while faults.len() > MOST_MISTAKES {
        faults.pop_first();
    }

    let mut mistakes = Vec::new();
    game.line.walk(|step| {
        if let Some(comment) = faults.get(&step.index) {
            let pause_ms = game.pauses_ms.get(step.index);
            let is_hasty = pause_ms.is_some_and(|&ms| ms < SLIP_MS);
            mistakes.extend(look_into(step.before, comment, is_hasty, stop));
        }
    });
    mistakes.sort_by_key(|mistake| {
        let is_hard_to_see = mistake.level >= Level::Chain;
        (is_hard_to_see, !mistake.is_blunder, mistake.level)
    });

    let missed = mistakes.iter().map(|mistake| mistake.topic).collect();
    let drills = mistakes.into_iter().filter_map(|mistake| mistake.drill);
    // Guesses in a row often pass over the same safe cells.
    let drills = drills.unique_by(|drill| drill.puzzle.answers.clone());
    Examined {
        mistakes: drills.collect(),
        missed,
        figures: Figures::from([
            (BBBV.into(), bbbv(&game.line.start)),
            (NEEDLESS_GUESSES.into(), guesses as u32),
        ]),
    }
}

/// Finds the topic of a mistake, and its puzzle. It gives `None` if no proof is within the limits, or
/// once stopped.
fn look_into(
    before: &Minefield,
    comment: &MoveComment,
    is_hasty: bool,
    stop: &Stop,
) -> Option<Mistake> {
    let grid = before.grid;
    let seen = before.seen().logic;
    let mut adviser = Adviser::new(&seen, &|_| false, stop)?;
    let mine = match comment.eval {
        MoveEval::Mine(cell) => Some(cell),
        _ => None,
    };
    let puzzle = pose_round(mine.unwrap_or(comment.clicked), before, &adviser);
    let answers = puzzle.answers.iter().map(|&point| grid.nearest(point));
    let answers = answers.sorted_by_key(|&cell| grid.distance_squared(cell, comment.clicked));
    let solution = adviser.prove(&answers.collect_vec(), Content::Safe);
    let unseen = match mine {
        Some(cell) => adviser.prove(&[cell], Content::Mine)?,
        None => solution.clone()?,
    };

    let level = unseen.key_step()?.pattern.level();
    let takes_one_number = level == Level::OneNumber && unseen.steps.len() == 1;
    let is_by_hand = |cell| comment.chord.is_none() && !is_misled(before, cell);
    let is_slip = mine.is_some_and(is_by_hand) && takes_one_number && is_hasty;
    let is_drilled = !is_slip && grid.area() <= LARGEST_AREA;
    let drill = |proof: Proof| Rated {
        topic: topic_of(&proof),
        rating: rating(&puzzle, &seen, &proof),
        puzzle,
    };
    Some(Mistake {
        topic: topic_of(&unseen),
        level,
        is_blunder: comment.verdict() == Verdict::Blunder,
        drill: if is_drilled {
            solution.map(drill)
        } else {
            None
        },
    })
}

/// Whether a number beside the mine has a wrong flag, which the player may have trusted.
fn is_misled(field: &Minefield, mine: Cell) -> bool {
    let grid = field.grid;
    let numbers = grid
        .neighbours(mine)
        .filter(|&near| field.cover[near] == Cover::Open);
    let mut around = numbers.flat_map(|number| grid.neighbours(number));
    around.any(|cell| field.cover[cell] == Cover::Flag && !field.layout.is_mine(cell))
}

/// Poses a position round the cell that was opened. It has no answers if no cell was safe.
fn pose_round(opened: Cell, before: &Minefield, adviser: &Adviser) -> Puzzle {
    let grid = before.grid;
    let solved = adviser.solved();
    let mut puzzle = Puzzle::of(before);
    puzzle.region = region_round(grid.point(opened), &puzzle.safe_points(solved), before);
    puzzle.answers = puzzle.safe_points(solved);
    let is_proved_flag =
        |&cell: &Cell| before.cover[cell] == Cover::Flag && solved.known(cell) == Known::Mine;
    let flags = grid.cells().filter(is_proved_flag);
    puzzle.flags = flags.map(|cell| grid.point(cell)).collect();
    puzzle
}

/// The smallest that has a safe cell and, if it can, no easy odds for a blind click. `None` if
/// that leaves no hidden cell out.
fn region_round(centre: Point, safe: &[Point], field: &Minefield) -> Option<Region> {
    let reaching = safe.iter().map(|&point| Region::reaching(centre, point));
    let smallest = reaching.min_by_key(|region| region.radius)?;
    let widened = |more| Region {
        radius: smallest.radius.saturating_add(more),
        centre,
    };
    let needs_thought = |region: &Region| {
        let answers = safe.iter().filter(|&&point| region.contains(point)).count();
        let hidden = region.hidden_cells(field).into_iter();
        let choices = hidden.filter(|&cell| field.cover[cell] == Cover::Hidden);
        choices.count() >= FEWEST_CHOICES.max(2 * answers)
    };
    let region = (0..=MOST_WIDENING).map(widened).find(needs_thought);
    let region = region.unwrap_or(widened(1));
    let hidden = field.grid.area() - field.opened().len();
    (region.hidden_cells(field).len() < hidden).then_some(region)
}

/// The name under which an examined game's figures count its needless guesses.
pub const NEEDLESS_GUESSES: &str = "needless_guesses";

pub const GAUGES: &[Gauge] = &[
    TIME,
    SPEED,
    EFFICIENCY,
    Gauge {
        label: "ms-gauge-guesses",
        unit: Unit::Number { decimals: 1 },
        better: Better::Lower,
        of: |game| game.figure(NEEDLESS_GUESSES),
    },
];
