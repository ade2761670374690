//! The guess to make: the best where that can be proved, and otherwise the most telling.

use super::best_play::{Planner, solve};
use super::entropy::{most_clues, most_telling};
use super::survey::Survey;
use crate::games::hit_and_blow::code::{Code, Evidence, Space};
use crate::support::stop::Unfinished;
use crate::support::stop::{Budget, Stop};

/// The search's share of the second that a suggestion may take.
pub const SUGGESTION_WORK: u64 = 280_000_000;
/// What a guess limit may add to that.
pub const LIMIT_WORK: u64 = 500_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suggestion {
    pub guess: Code,
    /// It is proved that no guess expects to finish sooner. Under a limit, none finds more secrets in
    /// time, and none that finds as many expects to finish sooner.
    pub is_optimal: bool,
    /// How many secrets it finds in time, under a limit that could be counted.
    pub in_time: Option<u64>,
}

/// Finds the guess to make. It gives `None` if no secret remains, or the work was stopped. Under a
/// limit, at least one guess must be `left`.
pub fn suggest(
    space: Space,
    rows: &[Evidence],
    survey: &Survey,
    left: Option<usize>,
    stop: &Stop,
) -> Option<Suggestion> {
    let Some(left) = left else {
        return soonest(space, rows, survey, stop);
    };
    if let Some(suggestion) = surest(space, rows, survey, left, stop) {
        return Some(suggestion);
    }
    let guess = if left == 2 && !stop.is_raised() {
        most_clues(space, survey)?
    } else {
        soonest(space, rows, survey, stop)?.guess
    };
    Some(Suggestion {
        guess,
        is_optimal: are_all_guesses_alike(space, rows),
        in_time: None,
    })
}

fn soonest(space: Space, rows: &[Evidence], survey: &Survey, stop: &Stop) -> Option<Suggestion> {
    let (guess, is_optimal) = match proved_best(space, rows, survey, stop) {
        Ok(guess) => (guess, true),
        Err(Unfinished::TooLarge) => (most_telling(space, survey)?, false),
        Err(Unfinished::Stopped) => return None,
    };
    Some(Suggestion {
        guess,
        is_optimal,
        in_time: None,
    })
}

/// The best guess under a limit, if that can be proved.
fn surest(
    space: Space,
    rows: &[Evidence],
    survey: &Survey,
    left: usize,
    stop: &Stop,
) -> Option<Suggestion> {
    // For the last guess any secret will do, so a sample is enough.
    let secrets = survey.all().or((left == 1).then_some(&survey.codes))?;
    if are_all_guesses_alike(space, rows) && left > 1 {
        return None;
    }
    let budget = &mut Budget::new(LIMIT_WORK);
    let mut planner = Planner {
        space,
        budget,
        stop,
    };
    let plan = planner.best(rows, secrets, left)?;
    Some(Suggestion {
        guess: plan.guess,
        is_optimal: true,
        in_time: Some(secrets.len() as u64 - u64::from(plan.cost.missed)),
    })
}

/// Without repeats, all first guesses are the same but for their names.
pub fn are_all_guesses_alike(space: Space, rows: &[Evidence]) -> bool {
    rows.iter().all(|&row| row == Evidence::Shuffle) && !space.repeats
}

fn proved_best(
    space: Space,
    rows: &[Evidence],
    survey: &Survey,
    stop: &Stop,
) -> Result<Code, Unfinished> {
    let secrets = survey.all().ok_or_else(|| stop.why_unfinished());
    match secrets.and_then(|secrets| {
        solve(
            space,
            rows,
            secrets,
            &mut Budget::new(SUGGESTION_WORK),
            stop,
        )
    }) {
        Err(_) if are_all_guesses_alike(space, rows) => {
            Ok(Code::new(space.digits().take(space.length.into())))
        }
        solved => Ok(solved?.guess),
    }
}
