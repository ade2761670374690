//! What the adaptive opponent sees and misses.

use std::collections::HashSet;

use super::super::super::board::{Board, Size};
use super::super::super::notation;
use super::super::opponent::Level;
use super::calibration::{Arena, Player};
use super::ladder::{self, LADDER, RATINGS};

fn rated(rating: u16) -> Player {
    Player::Level(Level::Adaptive { rating })
}

fn standard(moves: &str) -> Board {
    notation::read(Size::STANDARD, moves).unwrap()
}

#[test]
fn every_rating_sees_further_than_the_one_below() {
    let sights: Vec<_> = RATINGS.map(ladder::sight_at).collect();
    assert!(sights.is_sorted_by(|lower, higher| lower < higher));
    for rung in LADDER {
        let sight = ladder::sight_at(rung.rating as u16);
        assert!((sight - rung.sight).abs() < 1e-9, "{}", rung.rating);
    }
}

#[test]
fn even_the_weakest_takes_a_win_in_one() {
    let mut arena = Arena::new(1);
    let board = standard("1727376");
    for _ in 0..50 {
        assert_eq!(arena.choose(rated(400), &board).number(), 7);
    }
}

#[test]
fn its_games_vary() {
    let mut arena = Arena::new(2);
    let games = (0..20).map(|_| arena.play(rated(1400), rated(1400)).notation());
    assert_eq!(games.collect::<HashSet<_>>().len(), 20);
}
