//! Tests of the engine, and the positions and solvers that they share.

mod explaining;
mod playing;
mod solving;

use super::bitboard::AnyBitboard;
use super::solver::MEBIBYTE;
use super::{Options, Solver};
use crate::games::connect_four::notation;
use crate::games::connect_four::position::{Board, Size};
use crate::support::random::Random;

const BOOKLESS: Options = Options {
    uses_book: false,
    threads: 1,
    table_bytes: MEBIBYTE,
};
const WITH_BOOK: Options = Options {
    uses_book: true,
    ..BOOKLESS
};

fn standard_solver(options: Options) -> Solver {
    Solver::new(Size::STANDARD, options)
}

fn standard(moves: &str) -> Board {
    notation::read(Size::STANDARD, moves).unwrap()
}

/// A position after `discs` moves, none of which wins or lets the other side win at once.
fn quiet_position(size: Size, discs: usize, random: &mut Random) -> Board {
    const MOST_TRIES: usize = 100_000;
    let found = (0..MOST_TRIES).find_map(|_| try_quiet_position(size, discs, random));
    found.unwrap()
}

fn try_quiet_position(size: Size, discs: usize, random: &mut Random) -> Option<Board> {
    let mut board = Board::new(size);
    for _ in 0..discs {
        let position = AnyBitboard::of(&board);
        let quiet_cells = position.safe_moves() & !position.own_threats;
        let mut columns = board.open_columns();
        columns.retain(|&column| position.landing(column) & quiet_cells != 0);
        board.drop_disc(*random.pick(&columns)?).unwrap();
    }
    Some(board)
}
