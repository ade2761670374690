//! The guess to make: the best where that can be proved, and otherwise the most telling.

use itertools::Itertools;

use super::super::code::{Clue, Code, Space, Turn};
use super::entropy::most_telling;
use super::partition::split;
use super::search::{self, Solution};
use super::survey::Survey;
use super::table;
use crate::support::stop::{Budget, Stop};

/// The search's share of the second that advice may take.
pub const ADVICE_WORK: u64 = 280_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub guess: Code,
    /// Proved: no guess expects to finish sooner.
    pub is_optimal: bool,
}

/// How a guess compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    /// How many more guesses it needs, on average.
    pub expected_guesses: f64,
    pub best: Code,
}

/// `None` if no secret remains, or the work was stopped.
pub fn advise(space: Space, turns: &[Turn], survey: &Survey, stop: &Stop) -> Option<Advice> {
    if let Some(guess) = proved_best(space, turns, survey, stop) {
        return Some(Advice {
            guess,
            is_optimal: true,
        });
    }
    if stop.is_raised() {
        return None;
    }
    Some(Advice {
        guess: most_telling(space, survey)?,
        is_optimal: false,
    })
}

/// Without repeats, all first guesses are the same but for their names.
pub fn are_all_guesses_alike(space: Space, turns: &[Turn]) -> bool {
    turns.is_empty() && !space.repeats
}

fn proved_best(space: Space, turns: &[Turn], survey: &Survey, stop: &Stop) -> Option<Code> {
    let mut budget = Budget::new(ADVICE_WORK);
    if let Some(secrets) = survey.all()
        && let Some(solution) = solve(space, turns, secrets, &mut budget, stop)
    {
        return Some(solution.guess);
    }
    let lowest_code = Code::new(space.digits().take(space.length.into()));
    are_all_guesses_alike(space, turns).then_some(lowest_code)
}

/// Tries the cheapest way first.
fn solve(
    space: Space,
    turns: &[Turn],
    secrets: &[Code],
    budget: &mut Budget,
    stop: &Stop,
) -> Option<Solution> {
    by_inspection(secrets)
        .or_else(|| table::look_up(space, turns))
        .or_else(|| search::solve(space, turns, secrets, budget, stop))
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

/// `None` if it cannot be proved within the budget. `secrets` are all that fit `turns`.
pub fn loss(
    space: Space,
    turns: &[Turn],
    secrets: &[Code],
    guess: Code,
    budget: &mut Budget,
    stop: &Stop,
) -> Option<Loss> {
    let best = solve(space, turns, secrets, budget, stop)?;
    let mut total = secrets.len() as u32;
    for (turn, group) in split(secrets, guess) {
        let turns_after = [turns, &[turn]].concat();
        total += solve(space, &turns_after, &group, budget, stop)?.total;
    }
    let excess = total.saturating_sub(best.total);
    Some(Loss {
        expected_guesses: f64::from(excess) / secrets.len() as f64,
        best: best.guess,
    })
}

/// How many guesses the advice needs for `secret`.
pub fn guesses_needed(space: Space, secret: Code, stop: &Stop) -> Option<usize> {
    let mut turns: Vec<Turn> = Vec::new();
    while !turns.last().is_some_and(|turn| turn.is_win()) {
        let survey = Survey::of(space, &turns, stop)?;
        let advice = advise(space, &turns, &survey, stop)?;
        turns.push(Turn::against(secret, advice.guess));
    }
    Some(turns.len())
}
