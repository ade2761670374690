//! A puzzle's rating, from what a person has to do to solve it.
//!
//! The person takes the steps that the coach would. If several codes fit, they stop short of any
//! supposition, and make up codes that agree with their notes and with the most telling clue until one
//! fits the other clues too.

use super::puzzle::ClueSet;
use crate::games::hit_and_blow::code::Code;
use crate::games::hit_and_blow::engine::claim::Claim;
use crate::games::hit_and_blow::engine::facts::MOST_CODES;
use crate::games::hit_and_blow::engine::sieve::Sieve;
use crate::games::hit_and_blow::engine::steps::{self, Method, Step};
use crate::support::stop::Stop;

const BASE: f64 = 320.0;
/// The points for each digit on the sheet, which an answer must be checked against.
const PER_DIGIT: f64 = 30.0;
/// The points for each doubling of the codes that must be tried.
const PER_DOUBLING: f64 = 130.0;
/// The points for each doubling of the codes that there are to one answer.
const PER_RARITY: f64 = 15.0;
/// The highest rating, which is also that of rules too large for steps.
pub const HIGHEST: u16 = 2400;

fn points(step: &Step) -> f64 {
    match &step.method {
        Method::Sum(_) => 25.0,
        Method::OneClue => 70.0,
        Method::Count => 45.0 * step.rows.len() as f64,
        Method::Suppose(inner) => 120.0 + inner.iter().map(points).sum::<f64>(),
    }
}

/// Rates a set of clues. It gives `None` if they have one answer, and no steps reach it.
pub fn rating(clue_set: &ClueSet, stop: &Stop) -> Option<u16> {
    let ClueSet {
        space,
        turns,
        answers,
    } = clue_set;
    if space.size() > MOST_CODES {
        return None;
    }
    let sieve = Sieve::new(*space, turns);
    let may_suppose = answers.len() == 1;
    let steps = steps::all(*space, turns, &sieve, may_suppose, stop)?;
    let notes: Vec<Claim> = steps.iter().flat_map(|step| step.facts.clone()).collect();
    let places = notes
        .iter()
        .filter(|claim| matches!(claim, Claim::At { .. }))
        .count();
    if may_suppose && places < space.length.into() {
        return None;
    }
    let agreeing = sieve.select(|code: Code| notes.iter().all(|claim| claim.is_true_of(code)));
    let left_by = |row| {
        let mut codes = sieve.fitting(&[row]);
        codes.keep(&agreeing);
        codes.len()
    };
    let candidates = (0..turns.len())
        .map(left_by)
        .min()
        .unwrap_or(agreeing.len());
    let rating = BASE
        + PER_DIGIT * (turns.len() * usize::from(space.length)) as f64
        + steps.iter().map(points).sum::<f64>()
        + PER_DOUBLING * (candidates as f64 / answers.len() as f64).log2()
        + PER_RARITY * (space.size() as f64 / answers.len() as f64).log2();
    Some((rating.round() as u16).min(HIGHEST))
}
