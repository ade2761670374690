//! How a guess compares with the best one.

use super::best_play::{NEAR, Planner, solve};
use super::splits::split;
use super::suggestion::LIMIT_WORK;
use crate::games::hit_and_blow::code::{Code, Evidence, Space};
use crate::support::stop::{Budget, Stop};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    /// How many more guesses it needs, on average.
    pub expected_guesses: f64,
    pub chance: Chance,
    pub best: Code,
}

/// What a guess limit makes of the two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    /// They find as many secrets in time, as they do when there is no limit.
    Same,
    /// How many secrets each finds in time.
    Lower { own: u32, best: u32 },
    /// The limit is too far off to be counted.
    Uncounted,
}

impl Loss {
    pub fn is_none(self) -> bool {
        self.expected_guesses == 0.0 && !matches!(self.chance, Chance::Lower { .. })
    }
}

/// Finds what a guess loses against the best. It gives `None` if it cannot be proved within the budget.
/// `secrets` are all that fit `rows`, and at least one guess is `left`, if there is a limit.
pub fn of(
    space: Space,
    rows: &[Evidence],
    secrets: &[Code],
    left: Option<usize>,
    guess: Code,
    budget: &mut Budget,
    stop: &Stop,
) -> Option<Loss> {
    let Some(left) = left else {
        return without_limit(space, rows, secrets, guess, budget, stop);
    };
    let allowed = if left <= NEAR {
        budget.left()
    } else {
        LIMIT_WORK.min(budget.left() / 2)
    };
    let mut share = Budget::new(allowed);
    let planner = Planner {
        space,
        budget: &mut share,
        stop,
    };
    let loss = with_limit(planner, rows, secrets, left, guess);
    budget.spend(allowed - share.left());
    if loss.is_some() || left <= NEAR {
        return loss;
    }
    Some(Loss {
        chance: Chance::Uncounted,
        ..without_limit(space, rows, secrets, guess, budget, stop)?
    })
}

fn with_limit(
    mut planner: Planner,
    rows: &[Evidence],
    secrets: &[Code],
    left: usize,
    guess: Code,
) -> Option<Loss> {
    let best = planner.best(rows, secrets, left)?;
    let own = planner.cost_of(rows, secrets, left, guess)?;
    let count = secrets.len() as u32;
    let chance = if own.missed > best.cost.missed {
        Chance::Lower {
            own: count - own.missed,
            best: count - best.cost.missed,
        }
    } else {
        Chance::Same
    };
    let excess = own.total.saturating_sub(best.cost.total);
    Some(Loss {
        expected_guesses: f64::from(excess) / f64::from(count),
        chance,
        best: best.guess,
    })
}

fn without_limit(
    space: Space,
    rows: &[Evidence],
    secrets: &[Code],
    guess: Code,
    budget: &mut Budget,
    stop: &Stop,
) -> Option<Loss> {
    let best = solve(space, rows, secrets, budget, stop).ok()?;
    let mut total = secrets.len() as u32;
    for (turn, group) in split(secrets, guess) {
        let rows_after = [rows, &[Evidence::Turn(turn)]].concat();
        total += solve(space, &rows_after, &group, budget, stop).ok()?.total;
    }
    let excess = total.saturating_sub(best.total);
    Some(Loss {
        expected_guesses: f64::from(excess) / secrets.len() as f64,
        chance: Chance::Same,
        best: best.guess,
    })
}
