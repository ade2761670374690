//! What is certain of the secret, which clues prove it, and the steps that lead there.

use itertools::Itertools;

use super::claim::Claim;
use super::sieve::{Known, Sieve};
use super::steps::{self, Method, Step};
use super::subset;
use super::tracker::{Tracker, with_later_defences};
use crate::games::hit_and_blow::code::{Evidence, Space, Turn};
use crate::support::stop::Stop;

/// A proof goes through every code, and not only those that remain.
pub const MOST_CODES: u64 = 100_000;
const MOST_TURNS: usize = 200;
/// The most rows with items for which there are facts. A game of Numer0n has about ten.
const MOST_ROWS: usize = 40;
/// The sets of clues that are tried for a shorter proof. Ten clues have no more.
const MOST_TRIES: usize = 1024;

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub claim: Claim,
    /// The rows that prove it, in order. None of them is needless.
    pub rows: Vec<usize>,
}

#[derive(Clone)]
pub struct Certainties {
    /// Each digit that is in or out, and then each place that is certain.
    pub facts: Vec<Fact>,
    /// The steps to as many of those as steps can reach. They are `None` past their own limits.
    pub steps: Option<Vec<Step>>,
}

/// Finds what some turns prove. It gives `None` past the limits, if no secret fits, or once stopped.
pub fn of_turns(space: Space, turns: &[Turn], stop: &Stop) -> Option<Certainties> {
    if space.size() > MOST_CODES || turns.len() > MOST_TURNS {
        return None;
    }
    let sieve = Sieve::new(space, turns);
    let known = sieve.known(&(0..turns.len()).collect_vec());
    let mut facts = Vec::new();
    for claim in claims(&known) {
        if known.count == 0 || stop.is_raised() {
            return None;
        }
        let counterexamples = sieve.select(|code| !claim.is_true_of(code));
        let proves = |rows: &[usize]| sieve.rules_out(&counterexamples, rows);
        let rows = subset::smallest(turns.len(), MOST_TRIES, proves);
        facts.push(Fact { claim, rows });
    }
    let steps = steps::all(space, turns, &sieve, true, stop);
    Some(Certainties { facts, steps })
}

/// Finds what rows prove in which items may have a part. Steps use only the guesses since the last
/// defence.
pub fn of_rows(space: Space, rows: &[Evidence], stop: &Stop) -> Option<Certainties> {
    if let Some(turns) = Evidence::as_turns(rows) {
        return of_turns(space, &turns, stop);
    }
    let tracker = Tracker::new(space);
    let secrets = tracker.secrets(rows.iter().copied());
    if secrets.is_empty() || rows.len() > MOST_ROWS {
        return None;
    }
    let mut found = by_standing_turns(space, rows, stop)?;
    for claim in claims(&Known::of(space, secrets)) {
        if stop.is_raised() {
            return None;
        }
        if found.facts.iter().all(|fact| fact.claim != claim) {
            found.facts.push(prove_with_items(claim, rows, &tracker));
        }
    }
    found.facts.sort_by_key(|fact| fact.claim);
    Some(found)
}

fn by_standing_turns(space: Space, rows: &[Evidence], stop: &Stop) -> Option<Certainties> {
    fn renumber(steps: &mut [Step], row_of_turn: &[usize]) {
        for step in steps {
            step.rows
                .iter_mut()
                .for_each(|row| *row = row_of_turn[*row]);
            if let Method::Suppose(inner) = &mut step.method {
                renumber(inner, row_of_turn);
            }
        }
    }
    let standing = Evidence::first_standing(rows)..rows.len();
    let numbered = standing.filter_map(|row| Some((row, rows[row].turn()?)));
    let (row_of_turn, turns): (Vec<_>, Vec<_>) = numbered.unzip();
    let mut found = of_turns(space, &turns, stop)?;
    for row in found.facts.iter_mut().flat_map(|fact| &mut fact.rows) {
        *row = row_of_turn[*row];
    }
    renumber(found.steps.as_deref_mut().unwrap_or_default(), &row_of_turn);
    Some(found)
}

fn prove_with_items(claim: Claim, rows: &[Evidence], tracker: &Tracker) -> Fact {
    let proves = |indices: &[usize]| {
        let mut secrets = tracker.secrets_by(rows, indices).into_iter();
        secrets.all(|secret| claim.is_true_of(secret))
    };
    let needed = subset::smallest(rows.len(), rows.len(), proves);
    Fact {
        claim,
        rows: with_later_defences(rows, &needed),
    }
}

fn claims(known: &Known) -> Vec<Claim> {
    let mut claims = known.absent.digits().map(Claim::Out).collect_vec();
    claims.extend(known.present.digits().map(Claim::In));
    for (place, possible) in (0..).zip(&known.possible) {
        if let Ok(digit) = possible.digits().exactly_one() {
            claims.push(Claim::At { place, digit });
        }
    }
    claims
}
