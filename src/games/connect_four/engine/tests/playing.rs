//! What each level of the computer may and may not play.

use std::collections::{BTreeSet, HashSet};

use super::{BOOKLESS, WITH_BOOK, quiet_position, standard, standard_solver};
use crate::games::connect_four::engine::Solver;
use crate::games::connect_four::engine::bitboard::AnyBitboard;
use crate::games::connect_four::engine::opponent::{self, Level};
use crate::games::connect_four::engine::{Effort, Options};
use crate::games::connect_four::notation;
use crate::games::connect_four::position::{Board, Column, Size};
use crate::model::position::Seat;
use crate::support::random::Random;
use crate::support::stop::Stop;

fn choose(level: Level, board: &Board, solver: &Solver, random: &mut Random) -> Column {
    opponent::choose(level, board, solver, random, &Stop::never()).unwrap()
}

/// The columns that a level picks in some tries, as digits in order.
fn replies(level: Level, board: &Board, tries: usize) -> String {
    let solver = Solver::new(board.size(), WITH_BOOK);
    let mut random = Random::new(7);
    let mut columns = BTreeSet::new();
    for _ in 0..tries {
        columns.insert(choose(level, board, &solver, &mut random));
    }
    columns.iter().map(Column::to_string).collect()
}

fn has_win_in_one(board: &Board) -> bool {
    board.children().any(|child| child.winner().is_some())
}

#[test]
fn no_level_but_random_misses_a_win_in_one() {
    for (moves, winning_column) in [("121212", "1"), ("172737", "4"), ("1727376", "7")] {
        let board = standard(moves);
        // The win must come before a block, so each case offers both.
        let position = AnyBitboard::of(&board);
        assert!(has_win_in_one(&board), "{moves}");
        assert_ne!(position.playable() & position.their_threats, 0, "{moves}");
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Perfect] {
            let played = replies(level, &board, 12);
            assert_eq!(played, winning_column, "{level:?} after {moves}");
        }
    }
}

#[test]
fn from_medium_up_a_four_is_stopped_even_in_a_lost_game() {
    let one_threat = standard("2747464");
    let two_threats = standard("44553");
    for level in [Level::Medium, Level::Hard, Level::Perfect] {
        assert_eq!(replies(level, &one_threat, 30), "4", "{level:?}");
        assert_eq!(replies(level, &two_threats, 30), "26", "{level:?}");
    }
}

#[test]
fn luck_never_prefers_losing_at_once_to_losing_later() {
    let solver = standard_solver(BOOKLESS);
    let mut random = Random::new(8);
    for _ in 0..300 {
        let board = quiet_position(Size::STANDARD, 30, &mut random);
        let moves = board.notation();
        let must_lose_at_once = board.children().all(|child| has_win_in_one(&child));
        for level in [Level::Medium, Level::Hard] {
            let column = choose(level, &board, &solver, &mut random);
            let loses_at_once = has_win_in_one(&board.with(column).unwrap());
            assert_eq!(loses_at_once, must_lose_at_once, "{level:?} after {moves}");
        }
    }
}

#[test]
fn hard_opens_in_several_ways_and_none_that_loses() {
    let openings = replies(Level::Hard, &standard(""), 20);
    assert!(openings.len() > 1, "{openings}");
    assert!(!openings.contains(['1', '2', '6', '7']), "{openings}");

    let answers = replies(Level::Hard, &standard("1"), 5);
    assert!(!answers.contains(['1', '5', '7']), "{answers}");

    let small_board = Board::new(Size::new(5, 4).unwrap());
    let openings = replies(Level::Hard, &small_board, 10);
    assert!(!openings.contains(['1', '5']), "{openings}");
}

#[test]
fn each_level_beats_the_one_below_in_varied_games() {
    let size = Size::new(6, 5).unwrap();
    let solver = Solver::new(size, BOOKLESS);
    let mut random = Random::new(6);
    let pairs = [
        (Level::Random, Level::Easy),
        (Level::Easy, Level::Medium),
        (Level::Medium, Level::Hard),
    ];
    for (weaker, stronger) in pairs {
        let mut lead = 0;
        let mut games = HashSet::new();
        for weaker_seat in Seat::BOTH.into_iter().cycle().take(20) {
            let mut board = Board::new(size);
            while !board.is_over() {
                let is_weakers_turn = board.to_move() == weaker_seat;
                let level = if is_weakers_turn { weaker } else { stronger };
                let column = choose(level, &board, &solver, &mut random);
                board.drop_disc(column).unwrap();
            }
            match board.winner() {
                Some(seat) if seat == weaker_seat => lead -= 1,
                Some(_) => lead += 1,
                None => {}
            }
            games.insert(board.notation());
        }
        assert!(lead >= 4, "{stronger:?} is only {lead} ahead");
        assert!(games.len() >= 15, "{stronger:?} played {games:?}");
    }
}

#[test]
fn a_reply_depends_neither_on_threads_nor_on_earlier_hints() {
    let cases = [
        (Level::Perfect, Size::new(8, 7).unwrap(), "6544633447471"),
        (
            Level::Adaptive { rating: 2400 },
            Size::STANDARD,
            "454444555",
        ),
    ];
    for (level, size, moves) in cases {
        let board = notation::read(size, moves).unwrap();
        let options = Options {
            threads: 3,
            ..Options::default()
        };
        let used = Solver::new(size, options);
        used.score(&board, &mut Effort::unlimited(&Stop::never()))
            .unwrap();
        let unused = Solver::new(size, WITH_BOOK);
        let reply = |solver| choose(level, &board, solver, &mut Random::new(1));
        assert_eq!(reply(&used), reply(&unused), "{level:?}");
    }
}
