//! Facts with their proofs, and splits.

use itertools::Itertools;
use proptest::prelude::*;

use super::{fitting_codes, random_turns, spaces};
use crate::games::hit_and_blow::code::{Evidence, Space, Turn};
use crate::games::hit_and_blow::deduction::Narrator;
use crate::games::hit_and_blow::engine::claim::Claim;
use crate::games::hit_and_blow::engine::facts::{self, Certainties};
use crate::games::hit_and_blow::engine::splits::Splits;
use crate::games::hit_and_blow::engine::steps::{Method, Step};
use crate::games::hit_and_blow::engine::survey::Survey;
use crate::games::hit_and_blow::notation::read_turns;
use crate::support::random::Random;
use crate::support::stop::Stop;
use crate::testing::say;

fn certain_claims(space: Space, turns: &[Turn]) -> Vec<Claim> {
    let codes = fitting_codes(space, turns);
    let claims = space.digits().flat_map(|digit| {
        let places = (0..space.length).map(move |place| Claim::At { place, digit });
        places.chain([Claim::In(digit), Claim::Out(digit)])
    });
    let is_certain = |claim: &Claim| codes.iter().all(|&code| claim.is_true_of(code));
    claims.filter(is_certain).sorted().collect()
}

/// Checks each step against every code, and returns what is known after them.
fn check_steps(space: Space, turns: &[Turn], steps: &[Step], mut known: Vec<Claim>) -> Vec<Claim> {
    for step in steps {
        assert!(
            step.premises.iter().all(|premise| known.contains(premise)),
            "{step:?}"
        );
        if let Method::Suppose(inner) = &step.method {
            assert!(inner.len() <= 4 && inner.last().unwrap().facts.is_empty());
            check_steps(
                space,
                turns,
                inner,
                [&known[..], &[step.facts[0].opposite()]].concat(),
            );
        } else {
            let is_count = matches!(step.method, Method::Count);
            assert!(step.rows.len() <= if is_count { 3 } else { 1 });
            let mut codes = fitting_codes(space, &[]);
            codes.retain(|&code| {
                let meets = |turn: Turn| {
                    turn.allows(code) || (is_count && code.shared(turn.guess) == turn.clue.shared())
                };
                step.rows.iter().all(|&row| meets(turns[row]))
                    && step.premises.iter().all(|it| it.is_true_of(code))
            });
            assert_eq!(codes.is_empty(), step.facts.is_empty(), "{step:?}");
            assert!(
                step.facts
                    .iter()
                    .all(|fact| codes.iter().all(|&code| fact.is_true_of(code))),
                "{step:?}"
            );
        }
        known.extend(&step.facts);
    }
    known
}

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    #[test]
    fn every_fact_is_found_with_no_needless_clue(
        space in spaces(2..5, 4..7),
        count in 0usize..5,
        seed: u64,
    ) {
        let turns = random_turns(space, count, &mut Random::new(seed));
        let Certainties { facts, steps } = facts::of_turns(space, &turns, &Stop::never()).unwrap();
        check_steps(space, &turns, &steps.unwrap(), Vec::new());
        let claims = facts.iter().map(|fact| fact.claim).sorted().collect_vec();
        prop_assert_eq!(claims, certain_claims(space, &turns));

        let proved_by = |rows: Vec<usize>| {
            let chosen = rows.iter().map(|&row| turns[row]).collect_vec();
            (rows, certain_claims(space, &chosen))
        };
        let subsets = (0..count).powerset().map(proved_by).collect_vec();
        for fact in facts {
            let proofs = subsets.iter().filter(|(_, claims)| claims.contains(&fact.claim));
            let proofs = proofs.map(|(rows, _)| rows).collect_vec();
            prop_assert!(proofs.contains(&&fact.rows));
            let is_within = |rows: &&Vec<usize>| rows.iter().all(|row| fact.rows.contains(row));
            prop_assert_eq!(proofs.into_iter().filter(is_within).count(), 1);
        }
    }

    #[test]
    fn splits_count_the_secrets_of_each_clue(space in spaces(1..5, 4..7), seed: u64) {
        let mut random = Random::new(seed);
        let turns = random_turns(space, 1, &mut random);
        let guess = space.draw(&mut random);
        let survey = Survey::of(space, &turns, &Stop::never()).unwrap();
        let groups = Splits::of(space, &Evidence::of_turns(&turns), &survey, guess).unwrap().groups;
        let expected = fitting_codes(space, &turns).into_iter().counts_by(|code| code.clue(guess));
        prop_assert_eq!(groups.len(), expected.len());
        prop_assert!(groups.iter().all(|group| expected[&group.clue] as u64 == group.secrets));
    }
}

#[test]
fn splits_are_exact_where_a_survey_is_only_a_sample() {
    let space = Space {
        length: 5,
        ..Space::CLASSIC
    };
    let survey = Survey::of(space, &[], &Stop::never()).unwrap();
    let splits = Splits::of(space, &[], &survey, "01234".parse().unwrap()).unwrap();
    let sizes = splits.groups.iter().map(|group| group.secrets);
    assert_eq!(sizes.sum::<u64>(), 30_240);
}

#[test]
fn each_step_does_its_sum_aloud() {
    use Claim::{At, In, Out};
    let first_is_0 = At { place: 0, digit: 0 };
    let cases = [
        ("0123=0,0", Out(0), "has no right digit"),
        ("0123=0,4", In(0), "has 4 right digits"),
        ("0123=1,1 4567=0,2", Out(8), "2 + 2 = 4 of the 4"),
        (
            "0123=0,1 4567=0,1",
            In(8),
            "has 1 right digit. That makes 1 + 1 = 2 of the 4, and leaves 2",
        ),
        (
            "0123=0,1 0124=0,2",
            Out(3),
            "The shared 012 can give only 1",
        ),
        ("0123=0,0 0456=0,3", In(4), "only 4, 5 and 6 are left"),
        ("0123=0,1 4567=0,1 8901=0,2", Out(0), "used up by 8 and 9"),
        ("4567=0,0 0456=1,0", first_is_0, "has no blow"),
        ("1023=0,4 1203=0,4 1230=0,4", first_is_0, "So 0 is 1st"),
    ];
    let space = Space::CLASSIC;
    for (clues, claim, words) in cases {
        let turns = read_turns(space, clues).unwrap();
        let found = facts::of_turns(space, &turns, &Stop::never()).unwrap();
        let fact = found.facts.iter().find(|fact| fact.claim == claim).unwrap();
        let sheet = &Evidence::of_turns(&turns);
        let said = say(Narrator { space, sheet }.fact(fact, &found));
        assert!(said.contains(words), "{clues}: {said}");
    }
}
