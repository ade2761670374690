//! What is certain of the secret, and which clues prove it.

use itertools::Itertools;

use super::super::code::{Code, Space, Turn};
use super::logic::{Logic, Proof};
use super::sieve::{Known, Sieve};
use super::subset;
use crate::support::stop::Stop;

/// A proof goes through every code, and not only those that remain.
pub const MOST_CODES: u64 = 100_000;
const MOST_TURNS: usize = 200;
/// The sets of clues that are tried for a shorter proof. Ten clues have no more.
const MOST_TRIES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Out(u8),
    In(u8),
    /// The places count from 0.
    At {
        place: u8,
        digit: u8,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub claim: Claim,
    /// The turns that prove it, in order. None of them is needless.
    pub rows: Vec<usize>,
    pub logic: Logic,
}

impl Claim {
    pub fn digit(self) -> u8 {
        match self {
            Self::Out(digit) | Self::In(digit) | Self::At { digit, .. } => digit,
        }
    }

    pub fn place(self) -> Option<u8> {
        match self {
            Self::At { place, .. } => Some(place),
            Self::Out(_) | Self::In(_) => None,
        }
    }

    pub fn is_true_of(self, code: Code) -> bool {
        match self {
            Self::Out(digit) => code.count(digit) == 0,
            Self::In(digit) => code.count(digit) > 0,
            Self::At { place, digit } => code.digit(place) == digit,
        }
    }
}

/// Every fact, in the order in which a person might find them: the digits before their places,
/// and short proofs first. `None` past the limits, if no secret fits, or once stopped.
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
        let counterexamples = sieve.select(|code| !claim.is_true_of(code));
        let proves = |rows: &[usize]| sieve.rules_out(&counterexamples, rows);
        let rows = subset::smallest(turns.len(), MOST_TRIES, proves);
        let proof = Proof {
            space,
            turns,
            rows: &rows,
            sieve: &sieve,
        };
        let logic = proof.logic_of(claim);
        facts.push(Fact { claim, rows, logic });
    }
    facts.sort_by_key(|fact| {
        let is_by_cases = matches!(fact.logic, Logic::Cases { .. });
        (fact.claim.place().is_some(), fact.rows.len(), is_by_cases)
    });
    Some(facts)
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
