//! Facts with their proofs, and splits.

use itertools::Itertools;
use proptest::prelude::*;

use super::super::super::code::{DigitSet, Evidence, Space, Turn};
use super::super::super::notation::read_turns;
use super::super::facts::{self, Fact};
use super::super::logic::{Claim, Logic};
use super::super::splits::Splits;
use super::super::survey::Survey;
use super::{fitting_codes, random_turns, spaces};
use crate::support::random::Random;
use crate::support::stop::Stop;

fn certain_claims(space: Space, turns: &[Turn]) -> Vec<Claim> {
    let codes = fitting_codes(space, turns);
    let claims = space.digits().flat_map(|digit| {
        let places = (0..space.length).map(move |place| Claim::At { place, digit });
        places.chain([Claim::In(digit), Claim::Out(digit)])
    });
    let is_certain = |claim: &Claim| codes.iter().all(|&code| claim.is_true_of(code));
    claims.filter(is_certain).sorted().collect()
}

/// Checks what the fact's sentence says on the way to its claim.
fn has_true_premises(space: Space, turns: &[Turn], fact: &Fact) -> bool {
    let found = |row: usize| turns[row].clue.shared();
    let found_in_all: u8 = fact.rows.iter().map(|&row| found(row)).sum();
    let digit = fact.claim.digit();
    let proof_without = |left_out: Option<usize>| {
        let rows = fact.rows.iter().filter(|&&row| Some(row) != left_out);
        rows.map(|&row| turns[row]).collect_vec()
    };
    let others_prove = |row, digits: DigitSet, claim: fn(u8) -> Claim| {
        let proved = certain_claims(space, &proof_without(Some(row)));
        digits.digits().all(|digit| proved.contains(&claim(digit)))
    };
    match fact.logic {
        Logic::Rules => space.length == space.symbols,
        Logic::Told => false,
        Logic::Miss => found_in_all == 0,
        Logic::Whole | Logic::Cover => found_in_all == space.length,
        Logic::Rest { found } => found == found_in_all,
        Logic::Swap { fewer, more } => {
            let gained = turns[more].guess.count(digit) > turns[fewer].guess.count(digit);
            let dropped = turns[more].guess.count(digit) == 0;
            (fact.claim == Claim::In(digit) && gained)
                || (fact.claim == Claim::Out(digit) && dropped)
        }
        Logic::Filled { row, present } => others_prove(row, present, Claim::In),
        Logic::Leftover { row, absent } => others_prove(row, absent, Claim::Out),
        Logic::NoBlows { row } => turns[row].clue.blows == 0,
        Logic::LastPlace => {
            let hitless = proof_without(None);
            let hitless = hitless.iter().filter(|turn| turn.clue.hits == 0);
            let places = hitless.flat_map(|turn| turn.guess.digits().positions(|own| own == digit));
            places.unique().count() + 1 == usize::from(space.length)
        }
        Logic::OnlyHits { row } => {
            let mut codes = fitting_codes(space, &proof_without(Some(row))).into_iter();
            let has_its_hits = |code| turns[row].guess.clue(code).hits >= turns[row].clue.hits;
            codes.all(|code| fact.claim.is_true_of(code) || !has_its_hits(code))
        }
        Logic::Cases { codes } => fitting_codes(space, &proof_without(None)).len() == codes,
    }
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
        let facts = facts::all(space, &turns, &Stop::never()).unwrap();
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
            prop_assert!(has_true_premises(space, &turns, &fact), "{:?} {}", fact, turns.iter().join(" "));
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
fn each_kind_of_reasoning_is_named() {
    use Claim::{At, In, Out};
    let first_is_0 = At { place: 0, digit: 0 };
    let cases = [
        ("0123=0,0", Out(0), "Miss"),
        ("0123=0,4", In(0), "Whole"),
        ("0123=1,1 4567=0,2", Out(8), "Cover"),
        ("0123=0,1 4567=0,1", In(8), "Rest"),
        ("0123=0,1 0124=0,2", Out(3), "Swap"),
        ("0123=0,1 4567=0,1 8901=0,2", Out(0), "Filled"),
        ("0123=0,0 0456=0,3", In(4), "Swap"),
        ("0123=1,1 4567=0,2 8904=0,2", In(0), "Leftover"),
        ("0123=0,1 4567=0,1 8901=0,2 8926=0,3", Out(1), "Filled"),
        ("4567=0,0 0456=1,0", first_is_0, "NoBlows"),
        ("1023=0,4 1203=0,4 1230=0,4", first_is_0, "LastPlace"),
        ("3012=0,4 0312=1,3 1320=0,4", first_is_0, "OnlyHits"),
    ];
    for (clues, claim, name) in cases {
        let turns = read_turns(Space::CLASSIC, clues).unwrap();
        let facts = facts::all(Space::CLASSIC, &turns, &Stop::never()).unwrap();
        let fact = facts.iter().find(|fact| fact.claim == claim).unwrap();
        assert!(
            format!("{:?}", fact.logic).starts_with(name),
            "{clues}: {fact:?}"
        );
    }
}
