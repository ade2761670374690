//! A search to a limited depth that evaluates what it finds by rule of thumb, as a person does.

use itertools::Itertools;

use super::bitboard::AnyBitboard;
use super::bits::Bits;
use super::shape::{Shape, UP, fours};
use crate::games::connect_four::position::{Board, Column};
use crate::support::random::Random;
use crate::support::stop::Stop;

/// The rating of a win, which is above anything that [`evaluate`] returns.
pub const WIN: i32 = 100_000;
/// The rating of a win in one, which is above any win that takes a search to see.
const WIN_AT_ONCE: i32 = 2 * WIN;
/// The nodes that are enough for a lookahead to take about a fifth of a second.
pub(super) const NODE_LIMIT: u64 = 2_000_000;
/// What a threat is worth, where a line that is still open is worth 1.
const THREAT: i32 = 6;
/// What it adds to be on a row that its side will get when the board fills up.
const THREAT_ON_OWN_ROW: i32 = 10;

#[derive(Clone, Copy)]
pub struct RatedColumn {
    pub column: Column,
    /// Higher is better for the side that plays it.
    pub rating: i32,
}

impl RatedColumn {
    /// Whether it is a win or a loss that the search has seen to its end.
    pub fn is_proved(self) -> bool {
        self.rating.abs() >= WIN
    }
}

/// The best that can be done where the solver cannot finish.
pub fn rate_deeply(board: &Board, stop: &Stop) -> Vec<RatedColumn> {
    rate(board, i32::MAX, stop)
}

pub fn rate(board: &Board, max_depth: i32, stop: &Stop) -> Vec<RatedColumn> {
    rate_within(board, max_depth, NODE_LIMIT, stop)
}

/// Rates each legal column, centre first, by the deepest search that fits in `nodes`.
pub(super) fn rate_within(
    board: &Board,
    max_depth: i32,
    nodes: u64,
    stop: &Stop,
) -> Vec<RatedColumn> {
    let start = AnyBitboard::of(board);
    let columns = board.size().centre_first();
    let cells_of = |column: &Column| start.shape.column(column.index().into());
    let mut search = Lookahead {
        columns: columns.iter().map(cells_of).collect(),
        nodes_left: nodes,
        stop,
    };
    let mut rated = Vec::new();
    for depth in 0..=max_depth.min(start.empty_count) {
        let mut deeper = Vec::new();
        for &column in &columns {
            let cell = start.landing(column);
            if cell.has_any() {
                let rating = search.rate_move(&start, cell, depth);
                deeper.push(RatedColumn { column, rating });
            }
        }
        let was_cut_short = search.nodes_left == 0 && depth > 0;
        if was_cut_short {
            break;
        }
        rated = deeper;
    }
    rated
}

struct Lookahead<'a> {
    /// The cells of each column, from the centre outward.
    columns: Vec<u128>,
    nodes_left: u64,
    stop: &'a Stop,
}

impl Lookahead<'_> {
    fn rate_move(&mut self, position: &AnyBitboard, cell: u128, depth: i32) -> i32 {
        if (cell & position.own_threats).has_any() {
            return WIN_AT_ONCE;
        }
        -self.alpha_beta(&position.after(cell), depth, -WIN_AT_ONCE, WIN_AT_ONCE)
    }

    fn alpha_beta(&mut self, position: &AnyBitboard, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        self.nodes_left = if self.stop.is_raised() {
            0
        } else {
            self.nodes_left.saturating_sub(1)
        };
        let moves = position.safe_moves();
        // Counting the empty cells makes a sooner win the better one.
        if position.winning_moves().has_any() {
            return WIN + position.empty_count;
        } else if position.empty_count == 0 {
            return 0;
        } else if !moves.has_any() {
            return -(WIN + position.empty_count - 1);
        } else if depth == 0 || self.nodes_left == 0 {
            return evaluate(position);
        }
        for index in 0..self.columns.len() {
            let cell = moves & self.columns[index];
            if cell.has_any() && alpha < beta {
                let value = -self.alpha_beta(&position.after(cell), depth - 1, -beta, -alpha);
                alpha = alpha.max(value);
            }
        }
        alpha
    }
}

/// How good a position looks for the side to move: its open lines and threats, less the other's.
pub fn evaluate(position: &AnyBitboard) -> i32 {
    let shape = position.shape;
    let [row, down, up] = shape.slants();
    let strength = |blockers: u128, threats: u128, rows: u128| {
        let mut open_lines = 0;
        for step in [UP, row, down, up] {
            open_lines += fours(shape.all() ^ blockers, step).count();
        }
        open_lines + THREAT * threats.count() + THREAT_ON_OWN_ROW * (threats & rows).count()
    };
    let own_rows = position.own_rows();
    let own = strength(position.theirs(), position.own_threats, own_rows);
    let theirs = strength(position.own, position.their_threats, !own_rows);
    own - theirs
}

/// The columns, best first once luck is added to each rating, so that no two games are alike.
pub(super) fn ranked_with_noise(
    rated: &[RatedColumn],
    noise: usize,
    random: &mut Random,
) -> Vec<Column> {
    /// Choices are compared field by field.
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    struct Choice {
        rating: i32,
        luck: i32,
        column: Column,
    }

    let choices = rated.iter().map(|rated| {
        let luck = random.below(noise) as i32;
        // Proved results differ only by the discs until the end, so luck may only break their ties.
        let bonus = if rated.is_proved() { 0 } else { luck };
        Choice {
            rating: rated.rating + bonus,
            luck,
            column: rated.column,
        }
    });
    choices.sorted().rev().map(|choice| choice.column).collect()
}

/// Whether the opponent's disc on `cell` would complete a row or a column.
pub(super) fn is_straight(position: &AnyBitboard, cell: u128) -> bool {
    let discs = position.theirs() | cell;
    fours(discs, UP).has_any() || fours(discs, position.shape.stride()).has_any()
}
