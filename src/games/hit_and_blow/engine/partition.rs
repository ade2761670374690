//! How a guess divides the secrets.

use std::collections::BTreeMap;

use super::super::code::{Code, Turn};

/// The secrets by the turn that `guess` would make, without the one that it finds.
pub fn split(secrets: &[Code], guess: Code) -> BTreeMap<Turn, Vec<Code>> {
    let mut groups = BTreeMap::<Turn, Vec<Code>>::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        let turn = Turn::against(secret, guess);
        groups.entry(turn).or_default().push(secret);
    }
    groups
}
