//! How many secrets each clue would leave, for one guess.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::facts;
use super::survey::Survey;
use super::walk::walk;
use crate::games::hit_and_blow::code::{Clue, Code, Evidence, Space, Turn};
use crate::support::stop::Stop;

#[derive(Clone, Debug, PartialEq)]
pub struct Splits {
    pub guess: Code,
    /// The largest first. A win is a group too.
    pub groups: Vec<Group>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Group {
    pub clue: Clue,
    pub secrets: u64,
}

impl Splits {
    /// `survey` is that of `rows`. `None` if it is only a sample, under rules too large to go
    /// through again.
    pub fn of(space: Space, rows: &[Evidence], survey: &Survey, guess: Code) -> Option<Self> {
        let mut sizes = BTreeMap::<Clue, u64>::new();
        let mut count_in = |secret: Code| *sizes.entry(secret.clue(guess)).or_default() += 1;
        if let Some(secrets) = survey.all() {
            secrets.iter().copied().for_each(count_in);
        } else if space.size() <= facts::MOST_CODES {
            let order = space.digits().collect();
            let turns = Evidence::as_turns(rows)?;
            walk(space, &turns, order, &Stop::never(), |digits| {
                count_in(Code::new(digits.iter().copied()));
                ControlFlow::Continue(())
            });
        } else {
            return None;
        }
        let groups = sizes.into_iter();
        let groups = groups.map(|(clue, secrets)| Group { clue, secrets });
        let groups = groups
            .sorted_by_key(|group| Reverse(group.secrets))
            .collect();
        Some(Self { guess, groups })
    }

    /// The most secrets that the guess can leave.
    pub fn largest(&self) -> u64 {
        self.groups.first().map_or(0, |group| group.secrets)
    }

    pub fn can_win(&self) -> bool {
        let win = self.guess.clue(self.guess);
        self.groups.iter().any(|group| group.clue == win)
    }
}

/// The secrets by the turn that `guess` would make, without the one that it finds.
pub fn split(secrets: &[Code], guess: Code) -> BTreeMap<Turn, Vec<Code>> {
    let mut groups = BTreeMap::<Turn, Vec<Code>>::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        let turn = Turn::against(secret, guess);
        groups.entry(turn).or_default().push(secret);
    }
    groups
}
