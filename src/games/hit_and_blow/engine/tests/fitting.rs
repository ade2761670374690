//! Which codes fit some clues, and which clues conflict.

use itertools::Itertools;
use proptest::prelude::*;

use super::{HUGE, fitting_codes, random_turns, spaces};
use crate::games::hit_and_blow::code::{Clue, DigitSet, Evidence, Space, Turn};
use crate::games::hit_and_blow::engine::conflict;
use crate::games::hit_and_blow::engine::renaming::Renaming;
use crate::games::hit_and_blow::engine::survey::Survey;
use crate::support::random::Random;
use crate::support::stop::Stop;

fn survey_of(space: Space, turns: &[Turn]) -> Survey {
    Survey::of(space, turns, &Stop::never()).unwrap()
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn a_survey_finds_exactly_the_codes_that_fit(
        space in spaces(1..6, 5..8),
        count in 0usize..4,
        seed: u64,
    ) {
        let turns = random_turns(space, count, &mut Random::new(seed));
        let survey = survey_of(space, &turns);
        let expected = fitting_codes(space, &turns);
        prop_assert_eq!(survey.count, expected.len() as u64);
        prop_assert!(survey.codes.iter().all(|code| expected.binary_search(code).is_ok()));
        for place in 0..space.length {
            let digits: DigitSet = expected.iter().map(|code| code.digit(place)).collect();
            prop_assert_eq!(survey.possible[usize::from(place)], digits);
        }
    }

    #[test]
    fn narrowing_a_survey_is_like_making_it_again(
        space in spaces(1..5, 5..8),
        count in 1usize..4,
        seed: u64,
    ) {
        let turns = random_turns(space, count, &mut Random::new(seed));
        let (&last, earlier) = turns.split_last().unwrap();
        let narrowed = survey_of(space, earlier).narrowed(last).unwrap();
        let again = survey_of(space, &turns);
        prop_assert_eq!(narrowed.count, again.count);
        prop_assert_eq!(narrowed.codes, again.codes);
        prop_assert_eq!(narrowed.possible, again.possible);
    }

    #[test]
    fn a_renaming_keeps_clues_and_is_undone_by_its_inverse(
        space in spaces(1..8, 7..11),
        seed: u64,
    ) {
        let mut random = Random::new(seed);
        let renaming = Renaming::random(space, &mut random);
        let secret = space.draw(&mut random);
        let guess = space.draw(&mut random);
        let renamed = renaming.code(secret);
        prop_assert_eq!(renamed.clue(renaming.code(guess)), secret.clue(guess));
        prop_assert_eq!(renaming.inverse(space).code(renamed), secret);
    }

    #[test]
    fn no_smaller_set_of_clues_conflicts(space in spaces(1..4, 3..6), seed: u64) {
        let mut random = Random::new(seed);
        // Each has a secret of its own, so that most such sets conflict.
        let turns = (0..6).flat_map(|_| random_turns(space, 1, &mut random)).collect_vec();
        let is_conflict = |set: &Vec<Turn>| fitting_codes(space, set).is_empty();
        prop_assume!(is_conflict(&turns));

        let smallest = turns.iter().copied().powerset().find(is_conflict).unwrap();
        let indices = conflict::smallest(space, &Evidence::of_turns(&turns), &Stop::never());
        let blamed = indices.into_iter().map(|index| turns[index]).collect_vec();
        prop_assert!(is_conflict(&blamed));
        prop_assert_eq!(blamed.len(), smallest.len());
    }
}

#[test]
fn a_clue_that_no_secret_gives_is_impossible() {
    let is_possible = |space: Space, guess: &str, hits: u8, blows: u8| {
        let turn = Turn {
            guess: guess.parse().unwrap(),
            clue: Clue { hits, blows },
        };
        conflict::is_possible(space, &[turn], &Stop::never())
    };
    assert!(is_possible(Space::CLASSIC, "0123", 2, 2));
    assert!(!is_possible(Space::CLASSIC, "0123", 3, 1));
    assert!(!is_possible(HUGE, "1111111111", 0, 1));
}
