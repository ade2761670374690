//! The fewest guesses in total that find each of some secrets.
//!
//! The *total* of a set of secrets is the sum, over all of them, of the guesses needed to find
//! each. Divided by their number, it is the guesses to expect.

mod branch_and_bound;
mod clue_table;
mod estimate;
mod guesses;
mod within;

use self::branch_and_bound::Search;
use self::clue_table::Secret;
use self::guesses::Guesses;
pub use self::within::Cost;
use crate::games::hit_and_blow::code::{Code, Evidence, Space};
use crate::support::stop::Unfinished;
use crate::support::stop::{Budget, Stop};

const MOST_GUESSES: u64 = 33_000;
/// Clues to hold in memory, at five bytes each.
const MOST_CLUES: u64 = 16_000_000;
/// What it costs to put one clue in the table.
const CLUE_WORK: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solution {
    /// The guesses that are needed over all the secrets.
    pub total: u32,
    pub guess: Code,
}

/// A solution under a guess limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub cost: Cost,
    pub guess: Code,
}

/// `secrets` are all that fit `rows`, in order. A billion of the budget is about a second.
pub fn solve(
    space: Space,
    rows: &[Evidence],
    secrets: &[Code],
    budget: &mut Budget,
    stop: &Stop,
) -> Result<Solution, Unfinished> {
    pay_for_table(space, secrets, budget, stop)?;
    let guesses = Guesses::new(space, rows, secrets);
    let mut search = Search::new(&guesses.codes, secrets.len(), budget.left(), stop);
    let best = search.best_for_all(guesses.fresh, |guess| guesses.may_open[guess]);
    budget.spend(budget.left() - search.work_left());
    let solution = best.and_then(|best| {
        Some(Solution {
            total: best.total,
            guess: guesses.codes[best.guess?],
        })
    });
    solution.ok_or_else(|| stop.why_unfinished())
}

/// Finds best play with two or more guesses `left`.
pub fn solve_within(
    space: Space,
    rows: &[Evidence],
    secrets: &[Code],
    left: usize,
    budget: &mut Budget,
    stop: &Stop,
) -> Result<Plan, Unfinished> {
    pay_for_table(space, secrets, budget, stop)?;
    let guesses = Guesses::new(space, rows, secrets);
    let mut search = within::Search::new(&guesses.codes, secrets.len(), budget, stop);
    let all: Vec<_> = (0..secrets.len() as Secret).collect();
    let best = search
        .best(&all, left, guesses.fresh, |guess| guesses.may_open[guess])
        .ok_or_else(|| stop.why_unfinished())?;
    Ok(Plan {
        cost: best.cost,
        guess: guesses.codes[best.guess],
    })
}

/// Takes the cost of the table of clues from the budget.
fn pay_for_table(
    space: Space,
    secrets: &[Code],
    budget: &mut Budget,
    stop: &Stop,
) -> Result<(), Unfinished> {
    let clues = space.size() * secrets.len() as u64;
    // Half of the budget must be left once the table is made.
    let affordable_clues = budget.left() / (2 * CLUE_WORK);
    let is_too_large = space.length > clue_table::MOST_PLACES
        || space.size() > MOST_GUESSES
        || clues > MOST_CLUES.min(affordable_clues);
    if is_too_large || secrets.is_empty() || stop.is_raised() {
        return Err(stop.why_unfinished());
    }
    budget.spend(CLUE_WORK * clues);
    Ok(())
}
