//! What is certain of the secret, and which clues prove it.

use itertools::Itertools;

use super::super::code::{Evidence, Space, Turn};
use super::logic::{Claim, Logic, Proof};
use super::sieve::{Known, Sieve};
use super::subset;
use super::tracker::{Tracker, with_later_defences};
use crate::support::stop::Stop;

/// A proof goes through every code, and not only those that remain.
pub const MOST_CODES: u64 = 100_000;
const MOST_TURNS: usize = 200;
/// The most rows with items for which there are facts. A game of Numer0n has about ten.
const MOST_ROWS: usize = 40;
/// The sets of clues that are tried for a shorter proof. Ten clues have no more.
const MOST_TRIES: usize = 1024;
/// The other proofs that are looked at for plainer reasoning.
const MOST_PROOFS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub claim: Claim,
    /// The turns that prove it, in order. None of them is needless.
    pub rows: Vec<usize>,
    pub logic: Logic,
}

impl Fact {
    pub fn is_by_cases(&self) -> bool {
        matches!(self.logic, Logic::Cases { .. })
    }
}

/// Every fact, in the order in which a person might find them: the digits before their places,
/// and plain, short proofs first. `None` past the limits, if no secret fits, or once stopped.
pub fn all(space: Space, turns: &[Turn], stop: &Stop) -> Option<Vec<Fact>> {
    if space.size() > MOST_CODES || turns.len() > MOST_TURNS {
        return None;
    }
    let sieve = Sieve::new(space, turns);
    let known = sieve.known(&(0..turns.len()).collect_vec());
    if known.count == 0 {
        return None;
    }
    let mut facts = Vec::new();
    for claim in claims(&known) {
        if stop.is_raised() {
            return None;
        }
        facts.push(prove(claim, space, turns, &sieve));
    }
    Some(in_order(facts))
}

/// Finds every fact of rows in which items may have a part. What the guesses since the last defence
/// prove by themselves keeps its reasoning.
pub fn of_rows(space: Space, rows: &[Evidence], stop: &Stop) -> Option<Vec<Fact>> {
    if let Some(turns) = Evidence::as_turns(rows) {
        return all(space, &turns, stop);
    }
    let tracker = Tracker::new(space);
    let secrets = tracker.secrets(rows.iter().copied());
    if secrets.is_empty() || rows.len() > MOST_ROWS {
        return None;
    }
    let mut facts = by_standing_turns(space, rows, stop)?;
    for claim in claims(&Known::of(space, secrets)) {
        if stop.is_raised() {
            return None;
        }
        if facts.iter().all(|fact| fact.claim != claim) {
            facts.push(prove_with_items(claim, rows, &tracker));
        }
    }
    Some(in_order(facts))
}

fn in_order(mut facts: Vec<Fact>) -> Vec<Fact> {
    facts.sort_by_key(|fact| {
        let is_of_place = fact.claim.place().is_some();
        (is_of_place, fact.is_by_cases(), fact.rows.len())
    });
    facts
}

fn by_standing_turns(space: Space, rows: &[Evidence], stop: &Stop) -> Option<Vec<Fact>> {
    let standing = Evidence::first_standing(rows)..rows.len();
    let numbered = standing.filter_map(|row| Some((row, rows[row].turn()?)));
    let (row_of_turn, turns): (Vec<_>, Vec<_>) = numbered.unzip();
    let mut facts = all(space, &turns, stop)?;
    for fact in &mut facts {
        for row in fact.rows.iter_mut().chain(fact.logic.rows_mut()) {
            *row = row_of_turn[*row];
        }
    }
    Some(facts)
}

fn prove_with_items(claim: Claim, rows: &[Evidence], tracker: &Tracker) -> Fact {
    let proves = |indices: &[usize]| {
        let mut secrets = tracker.secrets_by(rows, indices).into_iter();
        secrets.all(|secret| claim.is_true_of(secret))
    };
    let needed = subset::smallest(rows.len(), rows.len(), proves);
    let proof = with_later_defences(rows, &needed);
    let logic = match proof[..] {
        [row] if matches!(rows[row], Evidence::Target { .. } | Evidence::Shown { .. }) => {
            Logic::Told
        }
        _ => Logic::Cases {
            codes: tracker.secrets_by(rows, &needed).len(),
        },
    };
    Fact {
        claim,
        rows: proof,
        logic,
    }
}

/// A shortest proof, unless that goes by cases and another has reasoning that a person can follow.
fn prove(claim: Claim, space: Space, turns: &[Turn], sieve: &Sieve) -> Fact {
    let counterexamples = sieve.select(|code| !claim.is_true_of(code));
    let proves = |rows: &[usize]| sieve.rules_out(&counterexamples, rows);
    let fact_by = |rows: Vec<usize>| {
        let proof = Proof {
            space,
            turns,
            rows: &rows,
            sieve,
        };
        let logic = proof.logic_of(claim);
        Fact { claim, rows, logic }
    };
    let shortest = fact_by(subset::smallest(turns.len(), MOST_TRIES, proves));
    if !shortest.is_by_cases() {
        return shortest;
    }
    let needs_each = |rows: &Vec<usize>| {
        let mut with_one_less = rows.iter().copied().combinations(rows.len() - 1);
        !with_one_less.any(|fewer| proves(&fewer))
    };
    let sets = (0..turns.len()).powerset().take(MOST_TRIES);
    let proofs = sets.filter(|rows| proves(rows)).filter(needs_each);
    let mut others = proofs.take(MOST_PROOFS).map(fact_by);
    others.find(|fact| !fact.is_by_cases()).unwrap_or(shortest)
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
