//! What the adaptive opponent sees and misses.

use std::collections::HashSet;

use super::calibration::{Arena, Player};
use super::{LADDER, RATINGS, foresight, sight_at};
use crate::games::connect_four::engine::effort::Effort;
use crate::games::connect_four::engine::score::Prospect;
use crate::games::connect_four::engine::solver::{MEBIBYTE, Options, Solver};
use crate::games::connect_four::notation;
use crate::games::connect_four::position::{Board, Column, Size};
use crate::support::random::Random;
use crate::support::stop::Stop;

fn standard(moves: &str) -> Board {
    notation::read(Size::STANDARD, moves).unwrap()
}

#[test]
fn every_rating_sees_further_than_the_one_below() {
    let sights: Vec<_> = RATINGS.map(sight_at).collect();
    assert!(sights.is_sorted_by(|lower, higher| lower < higher));
    for rung in LADDER {
        let sight = sight_at(rung.rating as u16);
        assert!((sight - rung.sight).abs() < 1e-9, "{}", rung.rating);
    }
}

#[test]
fn even_the_weakest_takes_a_win_in_one() {
    let mut arena = Arena::new(1);
    let board = standard("1727376");
    for _ in 0..50 {
        assert_eq!(
            arena.choose(Player::rated(400), &board).unwrap().number(),
            7
        );
    }
}

#[test]
fn its_games_vary() {
    let mut arena = Arena::new(2);
    let games = (0..20).map(|_| {
        arena
            .play(Player::rated(1400), Player::rated(1400))
            .notation()
    });
    assert_eq!(games.collect::<HashSet<_>>().len(), 20);
}

#[test]
fn two_hundred_points_take_about_three_games_in_four() {
    let mut arena = Arena::new(3);
    for lower in [400, 600, 800, 1000, 1200] {
        let score = arena.score(Player::rated(lower + 200), Player::rated(lower), 200);
        assert!((0.66..=0.86).contains(&score), "{score} against {lower}");
    }
}

#[test]
fn a_casual_player_stops_a_four_more_often_than_it_foresees_a_fork() {
    let mut arena = Arena::new(4);
    let mut times_played = |moves: &str, columns: &[u8]| {
        let board = standard(moves);
        let replies = (0..200).map(|_| arena.choose(Player::rated(1000), &board).unwrap().number());
        replies.filter(|column| columns.contains(column)).count()
    };
    let fours_stopped = times_played("2747464", &[4]);
    let forks_foreseen = times_played("445", &[3, 6]);
    assert!(fours_stopped >= 190, "{fours_stopped}");
    assert!((20..180).contains(&forks_foreseen), "{forks_foreseen}");
}

/// How many discs from now the game is won with best play after `column`: above 0 by the
/// mover, and below 0 by the other side.
fn discs_to_the_end(board: &Board, column: Column, solver: &Solver) -> Option<i32> {
    let stop = Stop::never();
    let child = board.with(column).unwrap();
    let score = solver.score(&child, &mut Effort::unlimited(&stop)).unwrap();
    match Prospect::of(-score, board) {
        Prospect::Win(turns) => Some(2 * turns - 1),
        Prospect::Draw => None,
        Prospect::Loss(turns) => Some(-2 * turns),
    }
}

#[test]
fn foresight_is_exact_within_its_horizon_and_blind_beyond() {
    let size = Size::new(5, 4).unwrap();
    let options = Options {
        uses_book: false,
        threads: 1,
        table_bytes: MEBIBYTE,
    };
    let solver = Solver::new(size, options);
    let mut random = Random::new(5);
    for _ in 0..30 {
        let mut board = Board::new(size);
        while !board.is_over() {
            let mut liked = board.open_columns();
            random.shuffle(&mut liked);
            let horizon = 1 + random.below(size.area()) as i32;
            let badness = |&column: &Column| match discs_to_the_end(&board, column, &solver) {
                Some(discs) if discs.abs() <= horizon => discs - discs.signum() * (horizon + 1),
                _ => 0,
            };
            let expected = liked.iter().copied().min_by_key(badness);
            let chosen = foresight::first_sound(&board, &liked, horizon, &solver, &Stop::never());
            assert_eq!(chosen, expected, "{horizon} after {}", board.notation());
            board.drop_disc(liked[0]).unwrap();
        }
    }
}
