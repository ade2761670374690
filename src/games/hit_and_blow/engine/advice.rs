//! The guess to make: the best where that can be proved, and otherwise the most telling.

use itertools::Itertools;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::super::code::{Clue, Code, Space, Turn};
use super::renaming::Renaming;
use super::search::{self, Solution};
use super::survey::{Survey, every_code, find};
use super::table;
use crate::support::random::Random;
use crate::support::stop::{Budget, Stop};

/// The search's share of the second that advice may take.
pub const ADVICE_WORK: u64 = 280_000_000;
/// The clues that are worked out in looking for the most telling guess.
const SAMPLED_CLUES: usize = 8_000_000;
const SAMPLED_SECRETS: usize = 2400;

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub guess: Code,
    /// Proved: no guess expects to finish sooner.
    pub optimal: bool,
}

/// `None` if no secret remains, or the work was stopped.
pub fn advise(space: Space, turns: &[Turn], survey: &Survey, stop: &Stop) -> Option<Advice> {
    let mut budget = Budget::new(ADVICE_WORK);
    if let Some(solution) = survey
        .all()
        .and_then(|secrets| solve(space, turns, secrets, &mut budget, stop))
    {
        return Some(Advice {
            guess: solution.guess,
            optimal: true,
        });
    }
    // Without repeats, all first guesses are the same but for their names.
    if turns.is_empty() && !space.repeats {
        return Some(Advice {
            guess: Code::new(space.digits().take(space.length.into())),
            optimal: true,
        });
    }
    if stop.is_raised() {
        return None;
    }
    Some(Advice {
        guess: most_telling(space, survey)?,
        optimal: false,
    })
}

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
    let clues = |&guess: &Code| {
        (
            secrets
                .iter()
                .map(|secret| secret.clue(guess))
                .unique()
                .count(),
            guess,
        )
    };
    let (clues, guess) = secrets
        .iter()
        .take_while(|_| secrets.len() < Clue::COUNT)
        .map(clues)
        .min_by_key(|found| secrets.len() - found.0)?;
    (clues + 1 >= secrets.len()).then(|| Solution {
        total: (3 * secrets.len() - 1 - clues) as u32,
        guess,
    })
}

/// The guess whose clue has the most entropy, of a sample where there are many.
fn most_telling(space: Space, survey: &Survey) -> Option<Code> {
    let (mut random, mut secrets) = (Random::new(0), survey.codes.clone());
    let secrets = random.draw(&mut secrets, SAMPLED_SECRETS);
    let affordable = (SAMPLED_CLUES / secrets.len().max(1)).min(50_000);
    let others = if space.size() <= affordable as u64 {
        every_code(space)
    } else {
        (0..affordable / 2)
            .map(|_| space.draw(&mut random))
            .collect()
    };
    let doubt = |&guess: &Code| {
        let mut sizes = [0u32; Clue::COUNT];
        secrets
            .iter()
            .for_each(|secret| sizes[secret.clue(guess).index()] += 1);
        let bits: f64 = sizes
            .iter()
            .filter(|&&size| size > 1)
            .map(|&size| f64::from(size) * f64::from(size).log2())
            .sum();
        // Finding the secret now is worth more than only learning which it is.
        ((bits - 2.0 * f64::from(sizes[guess.clue(guess).index()])) * 1e6) as i64
    };
    secrets
        .iter()
        .chain(&others)
        .copied()
        .take_while(|_| !secrets.is_empty())
        .min_by_key(doubt)
}

/// The expected guesses that `guess` loses against the best one, and that one.
pub fn loss(
    space: Space,
    turns: &[Turn],
    secrets: &[Code],
    guess: Code,
    budget: &mut Budget,
    stop: &Stop,
) -> Option<(f64, Code)> {
    let best = solve(space, turns, secrets, budget, stop)?;
    let mut total = secrets.len() as u32;
    for (turn, group) in table::split(secrets, guess) {
        total += solve(space, &[turns, &[turn]].concat(), &group, budget, stop)?.total;
    }
    Some((
        f64::from(total.saturating_sub(best.total)) / secrets.len() as f64,
        best.guess,
    ))
}

/// The computer's guess, or `None` if the clues contradict each other. A game keeps one `seed`.
pub fn choose(level: Level, space: Space, turns: &[Turn], seed: u64, stop: &Stop) -> Option<Code> {
    let mut random = Random::nth(seed, turns.len() as u64 + 1);
    // Easy keeps only its last two clues in mind, though it does not repeat itself.
    let heeded = if level == Level::Easy {
        &turns[turns.len().saturating_sub(2)..]
    } else {
        turns
    };
    // Under other names, the best line of play gives the player no hint of a secret that is safe from it.
    let renaming = Renaming::random(space, &mut Random::new(seed));
    let (renamed, back) = (renaming.turns(heeded), renaming.inverse(space));
    let Some(survey) = Survey::of(space, &renamed, stop) else {
        return find(space, turns, &mut random, stop);
    };
    if level == Level::Perfect {
        return Some(back.code(advise(space, &renamed, &survey, stop)?.guess));
    }
    let untried = survey
        .codes
        .iter()
        .map(|&code| back.code(code))
        .filter(|&code| turns.iter().all(|turn| turn.guess != code));
    random.pick(&untried.collect_vec()).copied()
}

/// How many guesses the advice needs for `secret`.
pub fn guesses_needed(space: Space, secret: Code, stop: &Stop) -> Option<usize> {
    let mut turns: Vec<Turn> = Vec::new();
    while !turns.last().is_some_and(|turn| turn.is_win()) {
        let survey = Survey::of(space, &turns, stop)?;
        turns.push(Turn::against(
            secret,
            advise(space, &turns, &survey, stop)?.guess,
        ));
    }
    Some(turns.len())
}
