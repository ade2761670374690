//! A puzzle's rating, from what a person has to do to solve it.
//!
//! The person draws the plain conclusions, and then makes up codes that agree with those and with
//! the most telling clue, until one of them fits the other clues too.

use super::super::code::Code;
use super::super::deduction::Deduction;
use super::super::engine::facts::{self, Fact};
use super::super::engine::logic::Claim;
use super::super::engine::walk::every_code;
use super::puzzle::ClueSet;
use crate::support::stop::Stop;

const BASE: f64 = 320.0;
/// For each digit on the sheet, which an answer must be checked against.
const PER_DIGIT: f64 = 38.0;
/// The points for each clue that a plain conclusion rests on.
const PER_PREMISE: f64 = 12.0;
/// The points for each doubling of the codes that must be tried.
const PER_DOUBLING: f64 = 130.0;
/// The points for each doubling of the codes that there are to one answer.
const PER_RARITY: f64 = 15.0;
/// The highest rating, which is also that of rules too large for proofs.
const HIGHEST: u16 = 2400;

pub fn rating(clue_set: &ClueSet, stop: &Stop) -> u16 {
    let Some(facts) = facts::all(clue_set.space, &clue_set.turns, stop) else {
        return HIGHEST;
    };
    let plain = plain(&facts);
    let deductions = Deduction::gather(&plain);
    let premises: usize = deductions.iter().map(|step| step.rows.len()).sum();
    let digits = clue_set.turns.len() * usize::from(clue_set.space.length);
    let answers = clue_set.answers.len() as f64;
    let tries = candidates(clue_set, &plain) as f64 / answers;
    let rarity = clue_set.space.size() as f64 / answers;
    let rating = BASE
        + PER_DIGIT * digits as f64
        + PER_PREMISE * premises as f64
        + PER_DOUBLING * tries.log2()
        + PER_RARITY * rarity.log2();
    (rating.round() as u16).min(HIGHEST)
}

/// The facts that take no trial and error. A digit's place is of no use until it is known to be in.
fn plain(facts: &[Fact]) -> Vec<Fact> {
    let named = || facts.iter().filter(|fact| !fact.is_by_cases());
    let is_in_reach = |fact: &&Fact| match fact.claim {
        Claim::At { digit, .. } => named().any(|other| other.claim == Claim::In(digit)),
        Claim::In(_) | Claim::Out(_) => true,
    };
    named().filter(is_in_reach).cloned().collect()
}

/// How many codes agree with the facts and with the one clue that leaves fewest.
fn candidates(clue_set: &ClueSet, facts: &[Fact]) -> usize {
    let mut codes = every_code(clue_set.space);
    codes.retain(|&code| facts.iter().all(|fact| fact.claim.is_true_of(code)));
    let counts = clue_set.turns.iter().map(|turn| {
        let fits = |code: &&Code| turn.allows(**code);
        codes.iter().filter(fits).count()
    });
    counts.min().unwrap_or(codes.len())
}
