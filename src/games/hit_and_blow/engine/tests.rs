use std::collections::HashMap;

use itertools::Itertools;
use proptest::prelude::*;

use super::super::code::{Clue, Code, Space, Turn};
use super::advice::{self, Level};
use super::survey::{Survey, every_code};
use super::*;
use crate::support::random::Random;
use crate::support::stop::{Budget, Stop};

const CLASSIC: Space = table::SPACES[2];

fn small_space() -> impl Strategy<Value = Space> {
    (1u8..4, 3u8..6, any::<bool>()).prop_map(|(length, symbols, repeats)| Space {
        length,
        symbols,
        repeats,
    })
}

fn random_turns(space: Space, count: usize, random: &mut Random) -> Vec<Turn> {
    let secret = space.draw(random);
    (0..count)
        .map(|_| Turn::against(secret, space.draw(random)))
        .collect()
}

fn fitting(space: Space, turns: &[Turn]) -> Vec<Code> {
    let rows = std::iter::repeat_n(space.digits(), space.length.into()).multi_cartesian_product();
    let codes = rows.filter_map(|digits| space.check(Code::new(digits)).ok());
    codes
        .filter(|code| turns.iter().all(|turn| code.clue(turn.guess) == turn.clue))
        .collect()
}

/// The total after `guess` with best play, found by trying every guess at every turn.
fn brute_force(
    all: &[Code],
    secrets: &[Code],
    guess: Code,
    known: &mut HashMap<Vec<Code>, u32>,
) -> u32 {
    let mut total = secrets.len() as u32;
    for group in table::split(secrets, guess).into_values() {
        if !known.contains_key(&group) {
            let useful = all.iter().filter(|&&next| {
                table::split(&group, next)
                    .values()
                    .all(|part| part.len() < group.len())
            });
            let best = useful
                .map(|&next| brute_force(all, &group, next, known))
                .min()
                .unwrap();
            known.insert(group.clone(), best);
        }
        total += known[&group];
    }
    total
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn a_survey_finds_exactly_the_codes_that_fit(length in 1u8..6, symbols in 5u8..8, repeats: bool, count in 0usize..4, seed: u64) {
        let space = Space { length, symbols, repeats };
        let turns = random_turns(space, count, &mut Random::new(seed));
        let (survey, expected) = (Survey::of(space, &turns, &Stop::never()).unwrap(), fitting(space, &turns));
        prop_assert_eq!(survey.count, expected.len() as u64);
        if let Some((&last, earlier)) = turns.split_last()
            && let Some(narrowed) = Survey::of(space, earlier, &Stop::never()).unwrap().narrowed(last)
        {
            prop_assert_eq!((&narrowed.codes, &narrowed.possible), (&survey.codes, &survey.possible));
        }
        prop_assert!(survey.codes.iter().all(|code| expected.binary_search(code).is_ok()));
        prop_assert_eq!(survey.possible[0], expected.iter().fold(0, |set, code| set | 1 << code.digit(0)));
    }

    #[test]
    fn the_search_and_the_review_match_brute_force(space in small_space(), count in 1usize..3, seed: u64) {
        let mut random = Random::new(seed);
        let (turns, all, mut known) = (random_turns(space, count, &mut random), every_code(space), HashMap::new());
        let secrets = fitting(space, &turns);
        let least = all.iter().map(|&guess| brute_force(&all, &secrets, guess, &mut known)).min().unwrap();
        let found = search::solve(space, &turns, &secrets, &mut Budget::unlimited(), &Stop::never()).unwrap();
        prop_assert_eq!((found.total, brute_force(&all, &secrets, found.guess, &mut known)), (least, least));
        let played = space.draw(&mut random);
        let lost = f64::from(brute_force(&all, &secrets, played, &mut known) - least) / secrets.len() as f64;
        prop_assert_eq!(advice::loss(space, &turns, &secrets, played, &mut Budget::unlimited(), &Stop::never()).unwrap().0, lost);
    }

    #[test]
    fn a_renaming_keeps_clues_and_is_undone_by_its_inverse(length in 1u8..8, symbols in 7u8..11, repeats: bool, seed: u64) {
        let (space, mut random) = (Space { length, symbols, repeats }, Random::new(seed));
        let (renaming, a, b) = (renaming::Renaming::random(space, &mut random), space.draw(&mut random), space.draw(&mut random));
        prop_assert_eq!(renaming.code(a).clue(renaming.code(b)), a.clue(b));
        prop_assert_eq!(renaming.inverse(space).code(renaming.code(a)), a);
    }

    #[test]
    fn no_smaller_set_of_clues_conflicts(space in small_space(), seed: u64) {
        let mut random = Random::new(seed);
        let turns = (0..6).flat_map(|_| random_turns(space, 1, &mut random)).collect_vec();
        if let Some(smallest) = turns.iter().copied().powerset().find(|set| fitting(space, set).is_empty()) {
            let blamed = conflict::smallest(space, &turns, &Stop::never()).into_iter().map(|index| turns[index]).collect_vec();
            prop_assert_eq!((blamed.len(), fitting(space, &blamed)), (smallest.len(), Vec::new()));
        }
    }
}

fn total_by_advice(space: Space, turns: &[Turn], secrets: &[Code]) -> usize {
    if secrets.len() <= 2 {
        return 2 * secrets.len() - 1;
    }
    let survey = Survey::of(space, turns, &Stop::never()).unwrap();
    let advice = advice::advise(space, turns, &survey, &Stop::never()).unwrap();
    assert!(advice.optimal, "{turns:?}");
    let groups = table::split(secrets, advice.guess);
    secrets.len()
        + groups
            .iter()
            .map(|(&turn, group)| total_by_advice(space, &[turns, &[turn]].concat(), group))
            .sum::<usize>()
}

#[test]
fn the_advice_reaches_the_published_optimum_on_each_preset() {
    assert_eq!(
        table::SPACES.map(|space| total_by_advice(space, &[], &every_code(space))),
        [3575, 5625, 26274]
    );
}

#[test]
fn the_table_agrees_with_the_search_under_any_names() {
    let mut random = Random::new(1);
    for space in table::SPACES {
        let positions = std::iter::repeat_with(|| random_turns(space, 2, &mut random))
            .map(|turns| (fitting(space, &turns), turns));
        for (secrets, turns) in positions
            .filter(|position| (40..70).contains(&position.0.len()))
            .take(3)
        {
            let stored = table::look_up(space, &turns).unwrap();
            assert_eq!(
                stored.total,
                search::solve(
                    space,
                    &turns,
                    &secrets,
                    &mut Budget::unlimited(),
                    &Stop::never()
                )
                .unwrap()
                .total
            );
            assert_eq!(
                advice::loss(
                    space,
                    &turns,
                    &secrets,
                    stored.guess,
                    &mut Budget::unlimited(),
                    &Stop::never()
                )
                .unwrap()
                .0,
                0.0
            );
        }
    }
}

fn guesses_of(level: Level, space: Space, seed: u64) -> usize {
    let (secret, mut turns) = (space.draw(&mut Random::new(!seed)), Vec::<Turn>::new());
    while !turns.last().is_some_and(|turn| turn.is_win()) {
        turns.push(Turn::against(
            secret,
            advice::choose(level, space, &turns, seed, &Stop::never()).unwrap(),
        ));
    }
    turns.len()
}

#[test]
fn each_level_needs_fewer_guesses_than_the_one_below() {
    let totals = [Level::Easy, Level::Medium, Level::Perfect].map(|level| {
        (0..80)
            .map(|seed| guesses_of(level, table::SPACES[0], seed))
            .sum::<usize>()
    });
    assert!(totals[0] > totals[1] && totals[1] > totals[2], "{totals:?}");
}

#[test]
fn the_computer_still_plays_where_there_is_no_advice() {
    let huge = Space {
        length: 10,
        symbols: 10,
        repeats: true,
    };
    assert!(Survey::of(huge, &[], &Stop::never()).is_none());
    assert!(guesses_of(Level::Perfect, huge, 1) < 25);
}

#[test]
fn a_clue_that_no_secret_gives_is_impossible() {
    let huge = Space {
        length: 10,
        symbols: 10,
        repeats: true,
    };
    for (space, guess, hits, blows, possible) in [
        (CLASSIC, "0123", 3, 1, false),
        (CLASSIC, "0123", 2, 2, true),
        (huge, "1111111111", 0, 1, false),
    ] {
        let turn = Turn {
            guess: guess.parse().unwrap(),
            clue: Clue { hits, blows },
        };
        assert_eq!(
            conflict::is_possible(space, &[turn], &Stop::never()),
            possible
        );
    }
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
    assert!(Survey::of(space, &turns, &stop).is_none());
    assert!(advice::advise(space, &turns, &survey, &stop).is_none());
    assert!(advice::choose(Level::Perfect, space, &turns, 1, &stop).is_none());
}
