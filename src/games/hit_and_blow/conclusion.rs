//! Claims about the secret in words, such as "8 and 9 are out, and 0 is not 3rd or 4th".

use std::mem::discriminant;

use itertools::Itertools;

use super::chips;
use super::engine::claim::Claim;
use super::wording::verbatim;
use crate::model::message::{Message, msg};

/// Digits of which one thing is said.
struct Clause {
    /// One of its claims, which stands for their kind.
    kind: Claim,
    digits: Vec<u8>,
    places: Vec<u8>,
}

impl Clause {
    /// Japanese inflects a clause that another follows.
    fn message(self, is_last: bool) -> Message {
        let id = match self.kind {
            Claim::Out(_) => "hb-fact-out",
            Claim::In(_) => "hb-fact-in",
            Claim::At { .. } => "hb-fact-at",
            Claim::NotAt { .. } => "hb-fact-not-at",
        };
        let joint = if self.kind.holds() {
            "hb-and"
        } else {
            "hb-or-place"
        };
        let places = self
            .places
            .iter()
            .map(|place| msg!("hb-ordinal", place = place + 1));
        let places = places.reduce(|first, next| msg!(joint, first = first, next = next));
        msg!(
            id,
            count = self.digits.len(),
            digits = chips::digits(self.digits),
            places = places.unwrap_or(verbatim("")),
            last = usize::from(is_last)
        )
    }
}

pub fn is_same_kind(one: &Claim, other: &Claim) -> bool {
    discriminant(one) == discriminant(other)
}

/// Groups claims of one kind, so that digits with the same places share a clause.
fn clauses(alike: &[Claim]) -> Vec<Clause> {
    let places_of = |&digit: &u8| {
        let own = alike.iter().filter(|claim| claim.digit() == digit);
        own.filter_map(|claim| claim.place()).collect_vec()
    };
    let digits = alike.iter().map(|claim| claim.digit()).sorted().dedup();
    let groups = digits.chunk_by(places_of);
    groups
        .into_iter()
        .map(|(places, digits)| Clause {
            kind: alike[0],
            digits: digits.collect(),
            places,
        })
        .collect()
}

/// Says claims as one or more clauses. That a placed digit is in goes without saying.
pub fn conclusion(claims: &[Claim]) -> Message {
    let is_placed = |digit| {
        claims
            .iter()
            .any(|it| matches!(it, Claim::At { .. }) && it.digit() == digit)
    };
    let said = claims
        .iter()
        .filter(|claim| !matches!(claim, Claim::In(digit) if is_placed(*digit)));
    let said = said.copied().sorted().collect_vec();
    let clauses = said.chunk_by(is_same_kind).flat_map(clauses).collect_vec();
    let count = clauses.len();
    (1..)
        .zip(clauses)
        .map(|(number, clause)| clause.message(number == count))
        .reduce(|first, next| msg!("hb-clauses", first = first, next = next))
        .unwrap_or(verbatim(""))
}
