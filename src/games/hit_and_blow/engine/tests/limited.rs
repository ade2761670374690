//! Play under a guess limit.

use std::collections::HashMap;

use proptest::prelude::*;

use super::{fitting_codes, random_turns, spaces};
use crate::games::hit_and_blow::code::{Code, Evidence, Space};
use crate::games::hit_and_blow::engine::loss::{self, Chance};
use crate::games::hit_and_blow::engine::search::Cost;
use crate::games::hit_and_blow::engine::splits::split;
use crate::games::hit_and_blow::engine::survey::Survey;
use crate::games::hit_and_blow::engine::walk::every_code;
use crate::games::hit_and_blow::engine::{entropy, suggestion};
use crate::support::random::Random;
use crate::support::stop::{Budget, Stop};

/// Tries every guess at every turn.
struct BruteForce {
    guesses: Vec<Code>,
    known: HashMap<(Vec<Code>, usize), Cost>,
}

impl BruteForce {
    fn least(&mut self, secrets: &[Code], left: usize) -> Cost {
        if left == 0 {
            let missed = secrets.len() as u32;
            return Cost { missed, total: 0 };
        }
        if let Some(&cost) = self.known.get(&(secrets.to_vec(), left)) {
            return cost;
        }
        let guesses = self.guesses.clone().into_iter();
        let costs = guesses.map(|guess| self.after(secrets, left, guess));
        let least = costs.min().unwrap();
        self.known.insert((secrets.to_vec(), left), least);
        least
    }

    fn after(&mut self, secrets: &[Code], left: usize, guess: Code) -> Cost {
        let groups = split(secrets, guess);
        let rest = groups.values().map(|group| self.least(group, left - 1));
        Cost::of_one_guess_at(secrets.len()) + rest.sum()
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(80))]

    #[test]
    fn advice_and_loss_match_brute_force(
        space in spaces(2..4, 3..6),
        left in 1usize..6,
        seed: u64,
    ) {
        let stop = Stop::never();
        let mut random = Random::new(seed);
        let turns = random_turns(space, 1, &mut random);
        let secrets = fitting_codes(space, &turns);
        let count = secrets.len() as u32;
        let mut brute_force = BruteForce { guesses: every_code(space), known: HashMap::new() };
        let least = brute_force.least(&secrets, left);

        let survey = Survey::of(space, &turns, &stop).unwrap();
        let suggestion = suggestion::suggest(space, &Evidence::of_turns(&turns), &survey, Some(left), &stop).unwrap();
        prop_assert_eq!(brute_force.after(&secrets, left, suggestion.guess), least);
        prop_assert_eq!(suggestion.in_time, Some((count - least.missed).into()));

        let played = space.draw(&mut random);
        let own = brute_force.after(&secrets, left, played);
        let budget = &mut Budget::unlimited();
        let loss = loss::of(space, &Evidence::of_turns(&turns), &secrets, Some(left), played, budget, &stop).unwrap();
        prop_assert_eq!(loss.is_none(), own == least);
        if own.missed > least.missed {
            let chance = Chance::Lower { own: count - own.missed, best: count - least.missed };
            prop_assert_eq!(loss.chance, chance);
        } else {
            let lost = f64::from(own.total - least.total) / f64::from(count);
            prop_assert_eq!(loss.expected_guesses, lost);
        }

        let unproved = entropy::most_clues(space, &survey).unwrap();
        prop_assert_eq!(brute_force.after(&secrets, 2, unproved), brute_force.least(&secrets, 2));
    }
}

#[test]
fn the_last_guess_fits_even_where_the_secrets_are_only_sampled() {
    let space = Space {
        length: 6,
        ..Space::CLASSIC
    };
    let stop = Stop::never();
    let turns = random_turns(space, 1, &mut Random::new(2));
    let survey = Survey::of(space, &turns, &stop).unwrap();
    assert!(survey.all().is_none());
    let suggestion =
        suggestion::suggest(space, &Evidence::of_turns(&turns), &survey, Some(1), &stop).unwrap();
    assert!(turns[0].allows(suggestion.guess));
    assert_eq!(suggestion.in_time, Some(1));
}
