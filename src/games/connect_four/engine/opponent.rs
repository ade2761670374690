//! The computer's moves, at each level.

use super::super::board::{Board, Column};
use super::lookahead::{self, Wide};
use super::score::Score;
use super::shape::{Bits, Shape, fours};
use super::solver::{Effort, Solver, is_solvable};
use crate::support::random::Random;
use crate::support::stop::Stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Random,
    Easy,
    Medium,
    Hard,
    Perfect,
}

/// Enough for a lookahead to take about a fifth of a second.
const LOOKAHEAD_NODES: u64 = 2_000_000;

/// `None` on a finished board.
pub fn choose(
    level: Level,
    board: &Board,
    solver: &Solver,
    random: &mut Random,
    stop: &Stop,
) -> Option<Column> {
    let mut columns = board.open_columns();
    random.shuffle(&mut columns);
    let first = *columns.first()?;
    if !matches!(level, Level::Random | Level::Easy)
        && let Some(column) = urgent_column(board, &columns)
    {
        return Some(column);
    }
    match level {
        Level::Random => Some(first),
        Level::Easy => best_blurred(glance(board, random), 16, random),
        Level::Medium => best_blurred(lookahead::rate(board, 2, LOOKAHEAD_NODES, stop), 7, random),
        Level::Hard => {
            if let Some(column) = sound_opening(board, &columns, solver, stop) {
                return Some(column);
            }
            best_blurred(lookahead::rate(board, 7, LOOKAHEAD_NODES, stop), 4, random)
        }
        Level::Perfect => {
            let mut effort = Effort::for_a_reply(board.size(), stop);
            let score = solver.score(board, &mut effort);
            if let Some(column) =
                score.and_then(|score| solver.best_column(board, score, &columns, &mut effort))
            {
                return Some(column);
            }
            best_blurred(deep_look(board, stop), 2, random)
        }
    }
}

/// A column that wins, or else one that stops a four. No other scores higher, and one that scores
/// the same in a lost game would look like an oversight.
fn urgent_column(board: &Board, columns: &[Column]) -> Option<Column> {
    let position = lookahead::position(board);
    let landing_on = |cells: u128| {
        columns
            .iter()
            .copied()
            .find(|&column| (position.landing(column) & cells).any())
    };
    landing_on(position.own_threats).or_else(|| landing_on(position.their_threats))
}

/// The best column once each rating is blurred by up to `noise`, so that no two games are alike.
fn best_blurred(rated: Vec<(Column, i32)>, noise: usize, random: &mut Random) -> Option<Column> {
    let blur = |(column, worth): (Column, i32)| {
        let luck = random.below(noise) as i32;
        // Proved results differ by only the discs until the end, so there luck may only break a tie.
        let blurred = if lookahead::is_proved(worth) {
            worth
        } else {
            worth + luck
        };
        (blurred, luck, column)
    };
    rated
        .into_iter()
        .map(blur)
        .max()
        .map(|(_, _, column)| column)
}

/// For a side's first disc, the first of `columns` that does not lose. A lookahead cannot tell so
/// early, but a person who knows the game can. Where the board is not solved, a central one will do.
fn sound_opening(
    board: &Board,
    columns: &[Column],
    solver: &Solver,
    stop: &Stop,
) -> Option<Column> {
    if board.moves().len() >= 2 {
        return None;
    }
    let size = board.size();
    let is_sound = |&column: &Column| {
        if !is_solvable(size) {
            return (2 * column.0 + 1).abs_diff(size.width()) <= 3;
        }
        let holds_a_draw =
            |child| solver.keeps(&child, Score(0), &mut Effort::for_a_reply(size, stop));
        board.with(column).ok().and_then(holds_a_draw) == Some(true)
    };
    columns.iter().copied().find(is_sound)
}

/// The best that can be done where the solver cannot finish.
pub fn deep_look(board: &Board, stop: &Stop) -> Vec<(Column, i32)> {
    lookahead::rate(board, i32::MAX, LOOKAHEAD_NODES, stop)
}

/// A beginner's look at the board: it sees its own four, but may overlook the other side's, most
/// of all on a diagonal, and often forgets what its disc will hold up.
fn glance(board: &Board, random: &mut Random) -> Vec<(Column, i32)> {
    /// More than any judgement, and less than a proved result.
    const URGENT: i32 = lookahead::WIN / 10;
    let position = lookahead::position(board);
    let worth = |column: Column| {
        let cell = position.landing(column);
        let urgency = if (cell & position.own_threats).any() {
            3
        } else if (cell & position.their_threats).any() {
            2 * i32::from(random.percent(if is_straight(&position, cell) { 80 } else { 45 }))
        } else {
            -i32::from(((cell << 1) & position.their_threats).any() && random.percent(50))
        };
        (
            column,
            urgency * URGENT - lookahead::judge(&position.after(cell)),
        )
    };
    board.open_columns().into_iter().map(worth).collect()
}

/// Whether the opponent's disc on `cell` would complete a row or a column.
fn is_straight(position: &Wide, cell: u128) -> bool {
    [1, position.shape.height() + 1]
        .into_iter()
        .any(|step| fours(position.theirs() | cell, step).any())
}
