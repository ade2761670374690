//! Hints, and the scores of a game's moves.

use super::super::super::board::Column;
use super::super::advice::{self, Advice, Prospect, Reason};
use super::super::scored_move::{ScoredMove, score_backwards, score_forwards};
use super::{WITH_BOOK, standard, standard_solver};
use crate::support::stop::Stop;

const GAME: &str = "44455132676";

#[test]
fn advice_names_its_reason() {
    let solver = standard_solver(WITH_BOOK);
    let cases = [
        ("", 4, Reason::Leads(Prospect::Win(21))),
        ("121212", 1, Reason::Leads(Prospect::Win(1))),
        ("12121", 1, Reason::Blocks),
        ("4455", 3, Reason::TwoThreats),
        ("44553", 2, Reason::Leads(Prospect::Loss(1))),
    ];
    for (moves, digit, reason) in cases {
        let column = Column::from_digit(digit);
        let advice = advice::advise(&standard(moves), &solver, &Stop::never());
        assert_eq!(advice, Some(Advice { column, reason }), "{moves}");
    }
}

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
