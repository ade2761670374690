//! Quick games on the standard board between two casual players, for positions that look like play.
//!
//! The daily is drawn from these games, so what a seed gives here is fixed for good. That is why
//! they share nothing with the opponents, which may be retuned.

use super::bitboard::Bitboard;
use super::bits::Bits;
use super::shape::{Shape, Standard, UP, fours};
use crate::games::connect_four::position::{Board, Column, Size};
use crate::support::random::Random;

/// How often a player checks that a move allows no fork and no stack.
const CAREFUL_PERCENT: usize = 80;

pub type StandardBitboard = Bitboard<Standard>;

/// The moves of a game, up to where the mover could make a fork or a stack, or has no safe column.
/// Neither side ever has a win in one.
pub fn play(random: &mut Random) -> Vec<Column> {
    let mut position = Bitboard::from_moves(Standard, &[]);
    let mut moves = Vec::new();
    while !has_knockout(&position)
        && let Some(cell) = choose(&position, random)
    {
        moves.push(column_of(cell));
        position = position.after(cell);
    }
    moves
}

/// Plays moves on an empty board. It gives `None` if the moves are not those of a game.
pub fn board_after(moves: &[Column]) -> Option<Board> {
    let mut board = Board::new(Size::STANDARD);
    for &column in moves {
        board.drop_disc(column).ok()?;
    }
    Some(board)
}

pub fn column_of(cell: u64) -> Column {
    Column(Standard.column_of(cell) as u8)
}

/// Whether the mover can make a live threat that no disc answers.
fn has_knockout(position: &StandardBitboard) -> bool {
    position.safe_moves().cells().any(|cell| {
        let child = position.after(cell);
        (child.playable() & child.their_threats).has_any() && !child.safe_moves().has_any()
    })
}

fn choose(position: &StandardBitboard, random: &mut Random) -> Option<u64> {
    let safe: Vec<_> = position.safe_moves().cells().collect();
    let mut careful = safe.clone();
    careful.retain(|&cell| !has_knockout(&position.after(cell)));
    let is_careful = random.percent(CAREFUL_PERCENT) && !careful.is_empty();
    let cells = if is_careful { careful } else { safe };

    let weights: Vec<_> = cells.iter().map(|&cell| appeal(position, cell)).collect();
    let mut lot = random.below(weights.iter().sum());
    for (cell, weight) in cells.into_iter().zip(weights) {
        if lot < weight {
            return Some(cell);
        }
        lot -= weight;
    }
    None
}

/// People like a cell that lies in many fours which either side could still make.
fn appeal(position: &StandardBitboard, cell: u64) -> usize {
    let through_it = |blockers| open_fours(blockers) - open_fours(blockers | cell);
    let count = through_it(position.theirs()) + through_it(position.own);
    (1 + count as usize).pow(2)
}

fn open_fours(blockers: u64) -> i32 {
    let [row, down, up] = Standard.slants();
    let count = |step| fours(Standard.all() ^ blockers, step).count();
    count(UP) + count(row) + count(down) + count(up)
}
