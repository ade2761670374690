//! A search to a limited depth that judges what it finds by rule of thumb, as a person does.

use super::super::board::{Board, Column};
use super::position::Position;
use super::shape::{Bits, Custom, Shape, fours};
use crate::support::stop::Stop;

/// Speed matters little here, so one shape serves every size.
pub type Wide = Position<Custom<u128>>;

/// Above anything that [`judge`] returns.
pub const WIN: i32 = 100_000;

/// Whether a rating is a win or a loss that the search has seen to its end.
pub fn is_proved(worth: i32) -> bool {
    worth.abs() >= WIN
}

pub fn position(board: &Board) -> Wide {
    Position::from_moves(
        Custom::new(board.size().width().into(), board.size().height().into()),
        board.moves(),
    )
}

/// Each legal column's worth to the mover, from the deepest search that fits in `nodes`.
pub fn rate(board: &Board, most_depth: i32, nodes: u64, stop: &Stop) -> Vec<(Column, i32)> {
    let (start, columns) = (position(board), board.size().centre_first());
    let order = columns
        .iter()
        .map(|column| start.shape.column(column.0.into()))
        .collect();
    let mut search = Lookahead {
        order,
        nodes_left: nodes,
        stop,
    };
    let mut rated = Vec::new();
    for depth in 0..=most_depth.min(start.room) {
        let worth = |&column: &Column| {
            let cell = Some(start.landing(column)).filter(|cell| cell.any())?;
            let wins = (cell & start.own_threats).any();
            Some((
                column,
                if wins {
                    2 * WIN
                } else {
                    -search.value(&start.after(cell), depth, -2 * WIN, 2 * WIN)
                },
            ))
        };
        let deeper = columns.iter().filter_map(worth).collect();
        if search.nodes_left == 0 && depth > 0 {
            break;
        }
        rated = deeper;
    }
    rated
}

struct Lookahead<'a> {
    /// The cells of each column, from the centre outward.
    order: Vec<u128>,
    nodes_left: u64,
    stop: &'a Stop,
}

impl Lookahead<'_> {
    fn value(&mut self, position: &Wide, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        self.nodes_left = if self.stop.is_raised() {
            0
        } else {
            self.nodes_left.saturating_sub(1)
        };
        let moves = position.safe_moves();
        if position.winning_moves().any() {
            return WIN + position.room;
        } else if position.room == 0 {
            return 0;
        } else if !moves.any() {
            return -(WIN + position.room - 1);
        } else if depth == 0 || self.nodes_left == 0 {
            return judge(position);
        }
        for index in 0..self.order.len() {
            let cell = moves & self.order[index];
            if cell.any() && alpha < beta {
                alpha = alpha.max(-self.value(&position.after(cell), depth - 1, -beta, -alpha));
            }
        }
        alpha
    }
}

/// How good a position looks for the side to move: lines still open to it, and threats, which
/// count for more on the rows that it will get when the board fills up.
pub fn judge(position: &Wide) -> i32 {
    let shape = position.shape;
    let prospects = |others: u128, threats: u128, rows: u128| {
        let [row, down, up] = shape.slants();
        let lines: i32 = [1, row, down, up]
            .into_iter()
            .map(|step| fours(shape.all() ^ others, step).count())
            .sum();
        lines + 6 * threats.count() + 10 * (threats & rows).count()
    };
    let rows = if position.discs() % 2 == 0 {
        shape.odd_rows()
    } else {
        !shape.odd_rows()
    };
    prospects(position.theirs(), position.own_threats, rows)
        - prospects(position.own, position.their_threats, !rows)
}
