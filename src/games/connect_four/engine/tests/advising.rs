//! The scores of a game's moves.

use super::super::scored_move::{ScoredMove, score_backwards, score_forwards};
use super::{WITH_BOOK, standard, standard_solver};
use crate::support::stop::Stop;

const GAME: &str = "44455132676";

#[test]
fn a_game_is_scored_alike_in_either_order() {
    let solver = standard_solver(WITH_BOOK);
    let end = standard(GAME);
    let stop = Stop::never();
    let scores = |scored: ScoredMove| (scored.played.unwrap(), scored.best.unwrap());
    let forwards: Vec<_> = score_forwards(&end, &solver, &stop).map(scores).collect();
    let mut backwards: Vec<_> = score_backwards(&end, &solver, &stop).map(scores).collect();
    backwards.reverse();
    assert_eq!(forwards.len(), GAME.len());
    assert_eq!(forwards, backwards);
}

#[test]
fn no_move_is_scored_once_stopped() {
    let solver = standard_solver(WITH_BOOK);
    let end = standard(GAME);
    let stop = Stop::default();
    stop.raise();
    assert_eq!(score_forwards(&end, &solver, &stop).count(), 0);
    assert_eq!(score_backwards(&end, &solver, &stop).count(), 0);
}
