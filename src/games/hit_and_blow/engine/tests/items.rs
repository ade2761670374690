//! Items: the count of secrets against brute force, and the computer's ladder by self-play.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::games::hit_and_blow::code::{Code, Evidence, Half, Space, Turn};
use crate::games::hit_and_blow::engine::facts;
use crate::games::hit_and_blow::engine::survey::Survey;
use crate::games::hit_and_blow::engine::tracker::Tracker;
use crate::games::hit_and_blow::engine::walk::every_code;
use crate::games::hit_and_blow::self_play::{EASY, LADDER, TOP, play, score};
use crate::games::hit_and_blow::settings::Mode;
use crate::model::position::Seat;
use crate::support::stop::Stop;

#[test]
fn each_level_beats_the_one_below_and_items_beat_none() {
    for players in LADDER {
        let score = score(Mode::Numeron, Space::THREE, players, 200);
        assert!(score >= 0.6, "{players:?}: {score}");
    }
}

/// Whether a secret that was `old` before this row can be `new` after it, from the rules alone.
fn leads_to(row: Evidence, old: &[u8], new: &[u8]) -> bool {
    let is_high = |digit: u8| digit >= 5;
    let differing = (0..old.len()).filter(|&place| old[place] != new[place]);
    let is_true = match row {
        Evidence::Shuffle => return old.iter().all(|digit| new.contains(digit)),
        Evidence::Change { place, half } => {
            let place = usize::from(place);
            let halves = [old[place], new[place]].map(is_high);
            return differing.eq([place]) && halves == [half == Half::High; 2];
        }
        Evidence::Turn(turn) => turn == Turn::against(Code::new(old.to_vec()), turn.guess),
        Evidence::HighLow(halves) => {
            let told = halves.by_place().map(|half| half == Half::High);
            told.eq(old.iter().map(|&digit| is_high(digit)))
        }
        Evidence::Target { digit, place } => {
            old.iter().position(|&other| other == digit) == place.map(usize::from)
        }
        Evidence::Shown { digit, place } => old[usize::from(place)] == digit,
        Evidence::Slash(span) => old.iter().max().unwrap() - old.iter().min().unwrap() == span,
    };
    is_true && old == new
}

#[test]
fn the_secrets_left_are_those_that_brute_force_finds() {
    let space = Space::THREE;
    let digits_of = |code: &Code| code.digits().collect_vec();
    let all = every_code(space).iter().map(digits_of).collect_vec();
    let mut kinds = BTreeSet::new();
    for seed in 0..24 {
        let (game, _) = play(Mode::Numeron, space, [TOP, EASY], seed);
        for seat in Seat::BOTH {
            let rows = &game.side(seat).rows;
            let mut possible = all.clone();
            for (count, &row) in (1..).zip(rows) {
                let follows = |new: &&Vec<u8>| possible.iter().any(|old| leads_to(row, old, new));
                possible = all.iter().filter(follows).cloned().collect();
                let survey = Survey::of_rows(space, &rows[..count], &Stop::never()).unwrap();
                assert_eq!(survey.codes.iter().map(digits_of).collect_vec(), possible);
                kinds.insert(format!("{:?}", std::mem::discriminant(&row)));
            }
            assert!(possible.contains(&digits_of(&game.secret_of(seat.other()).unwrap())));
        }
    }
    assert_eq!(kinds.len(), 7);
}

#[test]
fn a_fact_follows_from_its_rows_and_none_is_missed() {
    let space = Space::THREE;
    let tracker = Tracker::new(space);
    let mut checked = 0;
    for seed in 0..20 {
        let (game, _) = play(Mode::Numeron, space, [TOP, TOP], seed);
        let rows = &game.side(Seat::First).rows;
        let rows = &rows[..rows.len() - 1];
        let secrets = tracker.secrets(rows.iter().copied());
        let facts = facts::of_rows(space, rows, &Stop::never()).unwrap().facts;
        for fact in &facts {
            let by_proof = tracker.secrets(fact.rows.iter().map(|&row| rows[row]));
            assert!(by_proof.iter().all(|&code| fact.claim.is_true_of(code)));
            assert!(secrets.iter().all(|code| by_proof.contains(code)));
            checked += 1;
        }
        let is_settled = |digit| secrets.iter().map(|code| code.count(digit)).all_equal();
        let is_fixed = |place| secrets.iter().map(|code| code.digit(place)).all_equal();
        let digits = space.digits().filter(|&digit| is_settled(digit));
        let places = (0..space.length).filter(|&place| is_fixed(place));
        assert_eq!(facts.len(), digits.count() + places.count());
    }
    assert!(checked > 50, "{checked}");
}
