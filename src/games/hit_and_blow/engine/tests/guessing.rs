//! The search, the table, the suggestion and the opponents.

use std::collections::HashMap;

use itertools::Itertools;
use proptest::prelude::*;

use super::{HUGE, fitting_codes, random_turns, spaces};
use crate::games::hit_and_blow::code::{Code, Evidence, Space, Turn};
use crate::games::hit_and_blow::engine::opponent::{self, Level};
use crate::games::hit_and_blow::engine::search::{self, Solution};
use crate::games::hit_and_blow::engine::splits::split;
use crate::games::hit_and_blow::engine::survey::Survey;
use crate::games::hit_and_blow::engine::walk::every_code;
use crate::games::hit_and_blow::engine::{loss, suggestion, table};
use crate::support::random::Random;
use crate::support::stop::Unfinished;
use crate::support::stop::{Budget, Stop};

/// Tries every guess at every turn.
struct BruteForce<'a> {
    guesses: &'a [Code],
    known: HashMap<Vec<Code>, u32>,
}

impl BruteForce<'_> {
    fn least_total(&mut self, secrets: &[Code]) -> u32 {
        if let Some(&total) = self.known.get(secrets) {
            return total;
        }
        let mut least = u32::MAX;
        for &guess in self.guesses {
            let groups = split(secrets, guess);
            if groups.values().all(|group| group.len() < secrets.len()) {
                least = least.min(self.total_after(secrets, guess));
            }
        }
        self.known.insert(secrets.to_vec(), least);
        least
    }

    fn total_after(&mut self, secrets: &[Code], guess: Code) -> u32 {
        let groups = split(secrets, guess);
        let rest: u32 = groups.values().map(|group| self.least_total(group)).sum();
        secrets.len() as u32 + rest
    }
}

fn search(space: Space, turns: &[Turn], secrets: &[Code]) -> Solution {
    let mut budget = Budget::unlimited();
    search::solve(
        space,
        &Evidence::of_turns(turns),
        secrets,
        &mut budget,
        &Stop::never(),
    )
    .unwrap()
}

fn guesses_lost(space: Space, turns: &[Turn], secrets: &[Code], guess: Code) -> f64 {
    let mut budget = Budget::unlimited();
    let loss = loss::of(
        space,
        &Evidence::of_turns(turns),
        secrets,
        None,
        guess,
        &mut budget,
        &Stop::never(),
    );
    loss.unwrap().expected_guesses
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn the_search_and_the_review_match_brute_force(
        space in spaces(1..4, 3..6),
        count in 1usize..3,
        seed: u64,
    ) {
        let mut random = Random::new(seed);
        let turns = random_turns(space, count, &mut random);
        let secrets = fitting_codes(space, &turns);
        let guesses = every_code(space);
        let mut brute_force = BruteForce { guesses: &guesses, known: HashMap::new() };
        let least = brute_force.least_total(&secrets);

        let found = search(space, &turns, &secrets);
        prop_assert_eq!(found.total, least);
        prop_assert_eq!(brute_force.total_after(&secrets, found.guess), least);

        let played = space.draw(&mut random);
        let excess = brute_force.total_after(&secrets, played) - least;
        let lost = f64::from(excess) / secrets.len() as f64;
        prop_assert_eq!(guesses_lost(space, &turns, &secrets, played), lost);
    }
}

fn total_by_advice(space: Space, turns: &[Turn], secrets: &[Code]) -> usize {
    if secrets.len() <= 2 {
        return 2 * secrets.len() - 1;
    }
    let survey = Survey::of(space, turns, &Stop::never()).unwrap();
    let suggestion = suggestion::suggest(
        space,
        &Evidence::of_turns(turns),
        &survey,
        None,
        &Stop::never(),
    )
    .unwrap();
    assert!(suggestion.is_optimal, "{turns:?}");
    let mut total = secrets.len();
    for (turn, group) in split(secrets, suggestion.guess) {
        total += total_by_advice(space, &[turns, &[turn]].concat(), &group);
    }
    total
}

#[test]
fn the_advice_reaches_the_published_optimum_on_each_preset() {
    let total = |space| total_by_advice(space, &[], &every_code(space));
    assert_eq!(total(Space::THREE), 3575);
    assert_eq!(total(Space::MASTERMIND), 5625);
    assert_eq!(total(Space::CLASSIC), 26274);
}

#[test]
fn the_table_agrees_with_the_search_under_any_names() {
    let mut random = Random::new(1);
    for space in table::SPACES {
        // Enough secrets to be in the table, and few enough to search quickly.
        let is_handy = |turns: &Vec<Turn>| (40..70).contains(&fitting_codes(space, turns).len());
        let games = (0..1000).map(|_| random_turns(space, 2, &mut random));
        let games = games.filter(is_handy).take(3).collect_vec();
        assert_eq!(games.len(), 3);
        for turns in games {
            let secrets = fitting_codes(space, &turns);
            let stored = table::look_up(space, &turns).unwrap();
            assert_eq!(stored.total, search(space, &turns, &secrets).total);
            assert_eq!(guesses_lost(space, &turns, &secrets, stored.guess), 0.0);
        }
    }
}

fn guesses_needed(level: Level, space: Space, seed: u64) -> usize {
    const PATIENCE: usize = 1000;
    let secret = space.draw(&mut Random::new(!seed));
    let mut turns = Vec::new();
    for count in 1..=PATIENCE {
        let guess = opponent::choose(level, space, &turns, None, seed, &Stop::never()).unwrap();
        if guess == secret {
            return count;
        }
        turns.push(Turn::against(secret, guess));
    }
    panic!("{level:?} never found {secret}");
}

#[test]
fn each_level_needs_fewer_guesses_than_the_one_below() {
    let total = |level| -> usize {
        let games = (0..80).map(|seed| guesses_needed(level, Space::THREE, seed));
        games.sum()
    };
    let [easy, medium, perfect] = [Level::Easy, Level::Medium, Level::Perfect].map(total);
    assert!(easy > medium, "{easy} against {medium}");
    assert!(medium > perfect, "{medium} against {perfect}");
}

#[test]
fn the_computer_still_plays_where_there_is_no_advice() {
    assert_eq!(
        Survey::of(HUGE, &[], &Stop::never()).err(),
        Some(Unfinished::TooLarge)
    );
    assert!(guesses_needed(Level::Perfect, HUGE, 1) < 25);
}

#[test]
fn a_stopped_engine_gives_no_answer() {
    let space = Space {
        length: 5,
        symbols: 7,
        repeats: true,
    };
    let stop = Stop::default();
    let turns = random_turns(space, 1, &mut Random::new(1));
    let survey = Survey::of(space, &turns, &stop).unwrap();
    stop.raise();
    assert_eq!(
        Survey::of(space, &turns, &stop).err(),
        Some(Unfinished::Stopped)
    );
    assert!(
        suggestion::suggest(space, &Evidence::of_turns(&turns), &survey, None, &stop).is_none()
    );
    assert!(opponent::choose(Level::Perfect, space, &turns, None, 1, &stop).is_none());
}
