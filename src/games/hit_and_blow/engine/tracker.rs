//! Follows the possible secrets through rows with items, of which two alter the secret itself.

use std::collections::HashSet;

use super::walk::every_code;
use crate::games::hit_and_blow::code::{Code, DigitSet, Evidence, Space, changes_at};

/// For rules that can have items, which are small enough to list every code.
pub struct Tracker {
    /// Every code of the rules, in order.
    codes: Vec<Code>,
}

impl Tracker {
    pub fn new(space: Space) -> Self {
        let codes = every_code(space);
        Self { codes }
    }

    /// What the secret can be after these rows, in order.
    pub fn secrets(&self, rows: impl IntoIterator<Item = Evidence>) -> Vec<Code> {
        let all = self.codes.clone();
        let rows = rows.into_iter();
        rows.fold(all, |secrets, row| self.after(secrets, row))
    }

    pub fn after(&self, mut secrets: Vec<Code>, row: Evidence) -> Vec<Code> {
        secrets.retain(|&secret| row.allows(secret));
        match row {
            Evidence::Shuffle => {
                let digits_of = |code: &Code| DigitSet::from_iter(code.digits());
                let possible: HashSet<_> = secrets.iter().map(digits_of).collect();
                let mut codes = self.codes.clone();
                codes.retain(|code| possible.contains(&digits_of(code)));
                codes
            }
            Evidence::Change { place, .. } => {
                let changed = secrets.into_iter();
                let mut codes: Vec<_> = changed.flat_map(|old| changes_at(old, place)).collect();
                codes.sort();
                codes.dedup();
                codes
            }
            _ => secrets,
        }
    }

    /// The secrets that fit the rows at these indices alone. A defence after the first of them counts
    /// too, since the earlier rows would otherwise be taken to speak of the present secret.
    pub fn secrets_by(&self, rows: &[Evidence], indices: &[usize]) -> Vec<Code> {
        let heeded = with_later_defences(rows, indices);
        self.secrets(heeded.into_iter().map(|index| rows[index]))
    }
}

/// `indices` are in order, and so is the result.
pub fn with_later_defences(rows: &[Evidence], indices: &[usize]) -> Vec<usize> {
    let first = indices.first().copied().unwrap_or(rows.len());
    let is_heeded = |index: &usize| indices.contains(index) || rows[*index].is_defence();
    (first..rows.len()).filter(is_heeded).collect()
}
