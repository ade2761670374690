//! The computer's moves, at each level.

use serde::Deserialize;

use super::super::board::{Board, Column};
use super::lookahead::{self, Wide};
use super::shape::{Bits, Shape, fours};
use super::solver::{Effort, Solver};
use crate::chance::Chance;
use crate::stop::Stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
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
pub fn choose(level: Level, board: &Board, solver: &Solver, chance: &mut Chance, stop: &Stop) -> Option<Column> {
    let mut columns = board.open_columns();
    chance.shuffle(&mut columns);
    let first = *columns.first()?;
    // Each rating is blurred by up to `noise`, so that no two games are alike.
    let (rated, noise) = match level {
        Level::Random => return Some(first),
        Level::Easy => (glance(board, chance), 16),
        Level::Medium => (lookahead::rate(board, 2, LOOKAHEAD_NODES, stop), 7),
        Level::Hard => (lookahead::rate(board, 7, LOOKAHEAD_NODES, stop), 4),
        Level::Perfect => {
            let mut effort = Effort::for_a_reply(board.size(), stop);
            let score = solver.score(board, &mut effort);
            if let Some(column) = score.and_then(|score| solver.best_column(board, score, &columns, &mut effort)) {
                return Some(column);
            }
            (deep_look(board, stop), 2)
        }
    };
    let blurred = rated.into_iter().map(|(column, worth)| (worth + chance.below(noise) as i32, column));
    blurred.max().map(|best| best.1)
}

/// The best that can be done where the solver cannot finish.
pub fn deep_look(board: &Board, stop: &Stop) -> Vec<(Column, i32)> {
    lookahead::rate(board, i32::MAX, LOOKAHEAD_NODES, stop)
}

/// A beginner's look at the board: it sees its own four, but may overlook the other side's, most
/// of all on a diagonal, and often forgets what its disc will hold up.
fn glance(board: &Board, chance: &mut Chance) -> Vec<(Column, i32)> {
    let position = lookahead::position(board);
    let worth = |column: Column| {
        let cell = position.landing(column);
        let urgency = if (cell & position.own_threats).any() {
            3
        } else if (cell & position.their_threats).any() {
            2 * i32::from(chance.percent(if is_straight(&position, cell) { 80 } else { 45 }))
        } else {
            -i32::from(((cell << 1) & position.their_threats).any() && chance.percent(50))
        };
        (column, urgency * lookahead::WIN - lookahead::judge(&position.after(cell)))
    };
    board.open_columns().into_iter().map(worth).collect()
}

/// Whether the opponent's disc on `cell` would complete a row or a column.
fn is_straight(position: &Wide, cell: u128) -> bool {
    [1, position.shape.height() + 1].into_iter().any(|step| fours(position.theirs() | cell, step).any())
}
