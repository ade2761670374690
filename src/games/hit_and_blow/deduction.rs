//! Facts that follow from the same clues in the same way, and how that is put into words.

use std::mem::discriminant;

use itertools::Itertools;

use super::chips;
use super::code::Evidence;
use super::engine::facts::Fact;
use super::engine::logic::{Claim, Logic};
use super::wording::{list, verbatim};
use crate::model::message::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    /// One or more, all of one kind.
    pub claims: Vec<Claim>,
    pub rows: Vec<usize>,
    logic: Logic,
}

impl Deduction {
    pub fn of(fact: &Fact) -> Self {
        Self {
            claims: vec![fact.claim],
            rows: fact.rows.clone(),
            logic: fact.logic,
        }
    }

    /// Gathers facts that share a proof, in their order.
    pub fn gather(facts: &[Fact]) -> Vec<Self> {
        let mut gathered: Vec<Self> = Vec::new();
        for fact in facts {
            match gathered.iter_mut().find(|earlier| earlier.covers(fact)) {
                Some(earlier) => earlier.claims.push(fact.claim),
                None => gathered.push(Self::of(fact)),
            }
        }
        gathered
    }

    fn covers(&self, fact: &Fact) -> bool {
        let is_same_kind = discriminant(&self.claims[0]) == discriminant(&fact.claim);
        is_same_kind && self.rows == fact.rows && self.logic == fact.logic
    }

    pub fn digits(&self) -> impl Iterator<Item = u8> {
        self.claims.iter().map(|claim| claim.digit())
    }

    /// "8 and 9 are out"
    pub fn conclusion(&self) -> Message {
        let digits = chips::digits(self.digits());
        let count = self.claims.len();
        match self.claims[0] {
            Claim::Out(_) => msg!("hb-fact-out", digits = digits, count = count),
            Claim::In(_) => msg!("hb-fact-in", digits = digits, count = count),
            Claim::At { .. } => {
                let places = self.claims.iter().filter_map(|claim| claim.place());
                let places = list(places.map(|place| verbatim(place + 1)));
                msg!(
                    "hb-fact-at",
                    digits = digits,
                    places = places,
                    count = count
                )
            }
        }
    }

    /// The reason and the conclusion, as whole sentences. The rows are those of `sheet`.
    pub fn reasoning(&self, sheet: &[Evidence]) -> Message {
        let reason = self.reason(sheet);
        msg!("hb-so", reason = reason, conclusion = self.conclusion())
    }

    fn reason(&self, sheet: &[Evidence]) -> Message {
        let rows = chips::proof(self.rows.iter().copied(), sheet);
        let count = self.rows.len();
        let one = |row: usize| chips::proof([row], sheet);
        let others = |row: usize| {
            let others = self.rows.iter().copied().filter(|&other| other != row);
            chips::proof(others, sheet)
        };
        let digits = chips::digits(self.digits().unique());
        match self.logic {
            Logic::Rules => msg!("hb-logic-rules"),
            Logic::Miss => msg!("hb-logic-miss", rows = rows),
            Logic::Whole => msg!("hb-logic-whole", rows = rows),
            Logic::Cover => msg!("hb-logic-cover", rows = rows, count = count),
            Logic::Rest { found } => msg!("hb-logic-rest", rows = rows, found = found),
            Logic::Swap { fewer, more } => {
                msg!("hb-logic-swap", fewer = one(fewer), more = one(more))
            }
            Logic::Filled { row, present } => msg!(
                "hb-logic-filled",
                others = others(row),
                digits = chips::digits(present.digits()),
                row = one(row)
            ),
            Logic::Leftover { row, absent } => msg!(
                "hb-logic-leftover",
                others = others(row),
                digits = chips::digits(absent.digits()),
                row = one(row)
            ),
            Logic::NoBlows { row } => msg!(
                "hb-logic-no-blows",
                rows = rows,
                digits = digits,
                row = one(row)
            ),
            Logic::LastPlace => msg!("hb-logic-last-place", rows = rows, digits = digits),
            Logic::OnlyHits { row } => msg!(
                "hb-logic-only-hits",
                others = others(row),
                digits = digits,
                row = one(row)
            ),
            Logic::Told => msg!("hb-logic-told", rows = rows),
            Logic::Cases { codes } => self.by_cases(rows, codes),
        }
    }

    fn by_cases(&self, rows: Message, codes: usize) -> Message {
        let trial = match self.claims[0] {
            Claim::Out(_) => "hb-logic-try-in",
            Claim::In(_) => "hb-logic-try-out",
            Claim::At { .. } => "hb-logic-try-elsewhere",
        };
        let digits = chips::alternatives(self.digits().unique());
        msg!(trial, rows = rows, codes = codes, digits = digits)
    }
}
