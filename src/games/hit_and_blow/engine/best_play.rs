//! Best play: the fewest guesses, and under a guess limit first the most secrets found in time.
//!
//! `secrets` are always all that fit `rows`, in order. `None` means that the budget ran out.

use itertools::Itertools;

use super::search::{self, Cost, Plan, Solution};
use super::splits::split;
use super::table;
use crate::games::hit_and_blow::code::{Clue, Code, Evidence, Space};
use crate::support::stop::Unfinished;
use crate::support::stop::{Budget, Stop};

/// With no more guesses left than this, the limit matters more than anything else.
pub const NEAR: usize = 3;

pub struct Planner<'a> {
    pub space: Space,
    pub budget: &'a mut Budget,
    pub stop: &'a Stop,
}

impl Planner<'_> {
    /// Finds the best plan. at least one guess must be `left`.
    pub fn best(&mut self, rows: &[Evidence], secrets: &[Code], left: usize) -> Option<Plan> {
        if left == 1 || secrets.len() <= 2 {
            return Some(Plan {
                cost: Cost::least(secrets.len(), left, 1),
                guess: *secrets.first()?,
            });
        }
        // The search with a limit is slow when that is far off, and the one without seldom keeps
        // to a limit that is near.
        if left <= NEAR {
            let plan = self.search(rows, secrets, left);
            plan.or_else(|| self.soonest_if_in_time(rows, secrets, left))
        } else {
            let plan = self.soonest_if_in_time(rows, secrets, left);
            plan.or_else(|| self.search(rows, secrets, left))
        }
    }

    /// The cost of this guess, with best play after it.
    pub fn cost_of(
        &mut self,
        rows: &[Evidence],
        secrets: &[Code],
        left: usize,
        guess: Code,
    ) -> Option<Cost> {
        let mut cost = Cost::of_one_guess_at(secrets.len());
        for (turn, group) in split(secrets, guess) {
            if left == 1 {
                cost.missed += group.len() as u32;
            } else {
                let rows_after = [rows, &[Evidence::Turn(turn)]].concat();
                cost = cost + self.best(&rows_after, &group, left - 1)?.cost;
            }
        }
        Some(cost)
    }

    fn search(&mut self, rows: &[Evidence], secrets: &[Code], left: usize) -> Option<Plan> {
        search::solve_within(self.space, rows, secrets, left, self.budget, self.stop).ok()
    }

    /// The best play without a limit, if it never needs more guesses than are left.
    fn soonest_if_in_time(
        &mut self,
        rows: &[Evidence],
        secrets: &[Code],
        left: usize,
    ) -> Option<Plan> {
        let solution = solve(self.space, rows, secrets, self.budget, self.stop).ok()?;
        for (turn, group) in split(secrets, solution.guess) {
            // Each guess of best play leaves fewer secrets than it began with.
            if group.len() < left {
                continue;
            }
            if left <= 1 {
                return None;
            }
            self.soonest_if_in_time(&[rows, &[Evidence::Turn(turn)]].concat(), &group, left - 1)?;
        }
        let cost = Cost {
            missed: 0,
            total: solution.total,
        };
        let guess = solution.guess;
        Some(Plan { cost, guess })
    }
}

/// Finds best play without a limit, by the cheapest way that works.
pub(super) fn solve(
    space: Space,
    rows: &[Evidence],
    secrets: &[Code],
    budget: &mut Budget,
    stop: &Stop,
) -> Result<Solution, Unfinished> {
    by_inspection(secrets)
        .or_else(|| table::look_up(space, &Evidence::as_turns(rows)?))
        .map_or_else(|| search::solve(space, rows, secrets, budget, stop), Ok)
}

/// A secret that tells all the others apart, or all but one pair, cannot be beaten.
fn by_inspection(secrets: &[Code]) -> Option<Solution> {
    if secrets.len() >= Clue::COUNT {
        return None;
    }
    // How many secrets give the same clue as an earlier one.
    let clashes = |guess: Code| {
        let clues = secrets.iter().map(|secret| secret.clue(guess));
        secrets.len() - clues.unique().count()
    };
    let guess = *secrets.iter().min_by_key(|&&guess| clashes(guess))?;
    let clashes = clashes(guess);
    // The guess itself takes one try, each other secret two, and one that clashes a third.
    let total = (2 * secrets.len() - 1 + clashes) as u32;
    (clashes <= 1).then_some(Solution { total, guess })
}
