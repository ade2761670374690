//! The solver and the book, against plain minimax and published values.

use std::collections::HashMap;

use super::{BOOKLESS, quiet_position, standard, standard_solver};
use crate::games::connect_four::engine::bitboard::AnyBitboard;
use crate::games::connect_four::engine::score::Score;
use crate::games::connect_four::engine::{Effort, Options, Solver, book, pairing};
use crate::games::connect_four::position::{Board, Size, Slot};
use crate::support::random::Random;
use crate::support::stop::Stop;
use crate::support::stop::Unfinished;

fn score(solver: &Solver, board: &Board) -> Score {
    let stop = Stop::never();
    solver.score(board, &mut Effort::unlimited(&stop)).unwrap()
}

/// Plain minimax on the rules' own board, which shares no search with the solver.
#[derive(Default)]
struct Minimax {
    /// The scores found so far, by the seat, if any, in each slot.
    known: HashMap<Vec<Option<u8>>, Score>,
}

impl Minimax {
    fn score(&mut self, board: &Board) -> Score {
        let mut key = Vec::new();
        for column in board.size().columns() {
            for row in 0..board.size().height() {
                key.push(board.disc(Slot { column, row }).map(|seat| seat as u8));
            }
        }
        if let Some(score) = Score::of_finished(board).or(self.known.get(&key).copied()) {
            return score;
        }
        let scores = board.children().map(|child| -self.score(&child));
        let best = scores.max().unwrap();
        self.known.insert(key, best);
        best
    }
}

#[test]
fn scores_match_minimax_on_every_kind_of_board() {
    let sizes = [
        (4, 4),
        (5, 4),
        (4, 5),
        (6, 5),
        (7, 6),
        (6, 6),
        (8, 7),
        (9, 6),
        (4, 10),
        (10, 4),
    ];
    let mut random = Random::new(1);
    let stop = Stop::never();
    for (width, height) in sizes {
        let size = Size::new(width, height).unwrap();
        let solver = Solver::new(size, BOOKLESS);
        let mut minimax = Minimax::default();
        for _ in 0..25 {
            let board = quiet_position(size, size.area() - 11, &mut random);
            let moves = board.notation();
            let expected = minimax.score(&board);
            assert_eq!(score(&solver, &board), expected, "{size} {moves}");
            let outcome = solver.outcome(&board, &mut Effort::unlimited(&stop));
            assert_eq!(outcome, Ok(expected.sign()), "{size} {moves}");
        }
    }
}

#[test]
fn pairing_bounds_never_undercut_the_true_score() {
    let mut random = Random::new(2);
    for (width, height) in [(4, 4), (5, 4), (4, 6), (7, 6)] {
        let size = Size::new(width, height).unwrap();
        let mut minimax = Minimax::default();
        let mut bounds_checked = 0;
        for round in 0..200 {
            let board = quiet_position(size, size.area() - 9 - round % 2, &mut random);
            let position = AnyBitboard::of(&board);
            if position.winning_moves() == 0
                && position.safe_moves() != 0
                && let Some(bound) = pairing::upper_bound(&position)
            {
                let moves = board.notation();
                assert!(minimax.score(&board) <= Score(bound), "{size} {moves}");
                bounds_checked += 1;
            }
        }
        assert!(bounds_checked > 0, "{size}");
    }
}

#[test]
fn small_boards_have_their_published_values() {
    for (width, height, sign) in [(4, 4, 0), (5, 4, 0), (6, 4, -1), (5, 5, 0), (7, 4, 0)] {
        let size = Size::new(width, height).unwrap();
        let solver = Solver::new(size, BOOKLESS);
        assert_eq!(score(&solver, &Board::new(size)).sign(), sign, "{size}");
    }
}

#[test]
fn threads_change_no_score() {
    let alone = standard_solver(BOOKLESS);
    let shared = standard_solver(Options {
        threads: 3,
        ..BOOKLESS
    });
    let mut random = Random::new(3);
    for _ in 0..12 {
        let board = quiet_position(Size::STANDARD, 13, &mut random);
        let moves = board.notation();
        assert_eq!(score(&alone, &board), score(&shared, &board), "{moves}");
    }
}

/// Any change to the search moves this count. If that was meant, measure, and then update it.
#[test]
fn the_search_visits_a_fixed_number_of_nodes() {
    let stop = Stop::never();
    let mut effort = Effort::unlimited(&stop);
    let found = standard_solver(BOOKLESS).score(&standard("4444433556"), &mut effort);
    assert_eq!(found, Ok(Score(3)));
    assert_eq!(effort.nodes, 134_016);
}

#[test]
fn a_stopped_or_spent_search_gives_no_answer() {
    let solver = standard_solver(Options {
        threads: 2,
        ..BOOKLESS
    });
    let empty = standard("");
    let stop = Stop::default();
    let mut too_little = Effort::up_to(50_000, &stop);
    assert_eq!(
        solver.score(&empty, &mut too_little),
        Err(Unfinished::TooLarge)
    );
    stop.raise();
    assert_eq!(
        solver.score(&empty, &mut Effort::unlimited(&stop)),
        Err(Unfinished::Stopped)
    );
}

#[test]
fn the_book_has_the_published_openings() {
    let value_of_move = |child: Board| -book::look_up(&child).unwrap().value();
    let first_moves: Vec<_> = standard("").children().map(value_of_move).collect();
    assert_eq!(first_moves, [-2, -1, 0, 1, 0, -1, -2]);
}

#[test]
fn the_book_agrees_with_the_search() {
    let solver = standard_solver(BOOKLESS);
    let mut random = Random::new(4);
    for _ in 0..4 {
        let board = quiet_position(Size::STANDARD, book::FULL_DEPTH, &mut random);
        let searched = score(&solver, &board);
        let moves = board.notation();
        assert_eq!(book::look_up(&board), Some(searched), "{moves}");
    }
}
