//! The position of the day.
//!
//! What a seed gives is fixed for good. It depends only on the games of `playout` and on exact
//! scores: no search is cut short, so the solver's move ordering cannot change it.

use super::bitboard::Bitboard;
use super::bits::Bits;
use super::effort::Effort;
use super::horizon;
use super::playout;
use super::score::Score;
use super::shape::Standard;
use super::solver::{Options, Solver};
use crate::games::connect_four::position::{Board, Size};
use crate::support::random::Random;
use crate::support::stop::Stop;

/// An even number, so that the first player is to move.
pub const DISCS: usize = 20;
/// The turns that the daily's win takes, with best play on both sides.
pub const TURNS: i32 = 7;
/// With fewer columns that do not lose at once, the first move could be guessed.
const FEWEST_SAFE_COLUMNS: i32 = 4;

/// A position that one column wins, in exactly [`TURNS`].
pub fn position(seed: u64) -> Board {
    let solver = Solver::new(Size::STANDARD, Options::SMALL);
    let mut random = Random::new(seed);
    loop {
        let moves = playout::play(&mut random);
        if let Some(board) = moves.get(..DISCS).and_then(playout::board_after)
            && is_fit(&board, &solver) == Some(true)
        {
            return board;
        }
    }
}

fn is_fit(board: &Board, solver: &Solver) -> Option<bool> {
    let position = Bitboard::from_moves(Standard, board.moves());
    if position.safe_moves().count() < FEWEST_SAFE_COLUMNS {
        return Some(false);
    }
    let stop = Stop::never();
    let effort = &mut Effort::unlimited(&stop);
    let score = Score(position.win_score(TURNS));
    if solver
        .reaches(board, Score(score.value() + 1), effort)
        .ok()?
        || !solver.reaches(board, score, effort).ok()?
    {
        return Some(false);
    }
    let column = solver.best_column(board, score, &board.open_columns(), effort)?;
    horizon::is_only_win(board, column, solver, effort)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect_four::engine::score::Prospect;

    #[test]
    fn exactly_one_column_wins_and_takes_the_stated_turns() {
        let solver = Solver::new(Size::STANDARD, Options::SMALL);
        let stop = Stop::never();
        for seed in 0..4 {
            let board = position(seed);
            let prospect = |child: Board| {
                let score = solver.score(&child, &mut Effort::unlimited(&stop));
                Prospect::of(-score.unwrap(), &board)
            };
            let mut wins: Vec<_> = board.children().map(prospect).collect();
            wins.retain(|prospect| matches!(prospect, Prospect::Win(_)));
            assert_eq!(wins, [Prospect::Win(TURNS)], "{}", board.notation());
        }
    }
}
