//! A good guess where the best cannot be proved: the one whose clue tells the most.

use std::cmp::Reverse;

use super::survey::Survey;
use super::walk::every_code;
use crate::games::hit_and_blow::code::{Clue, Code, Space};
use crate::support::random::Random;

/// The clues that are worked out in all.
const SAMPLED_CLUES: usize = 8_000_000;
const SAMPLED_SECRETS: usize = 2400;
const SAMPLED_GUESSES: usize = 50_000;
const QUICK_SAMPLE: usize = 300;
/// JudgedGuess the secret now is worth this many bits more than only learning which it is.
const WIN_BITS: f64 = 2.0;
/// Doubt is compared in millionths of a bit, so that rounding does not break ties.
const MILLIONTHS: f64 = 1e6;

/// The guess whose clue has the most entropy, of a sample where there are many.
pub fn most_telling(space: Space, survey: &Survey) -> Option<Code> {
    least_of_sample(space, survey, doubt_after)
}

/// Finds a telling guess from a far smaller sample, which varies. It tries codes that cannot be the
/// secret only if it is given a space of `others`.
pub fn quickly_telling(
    secrets: &[Code],
    others: Option<Space>,
    random: &mut Random,
) -> Option<Code> {
    let mut secrets = secrets.to_vec();
    let sample = random.draw(&mut secrets, QUICK_SAMPLE);
    let mut guesses = sample.to_vec();
    if let Some(space) = others {
        guesses.extend((0..QUICK_SAMPLE).map(|_| space.draw(random)));
    }
    let guesses = guesses.into_iter();
    guesses.min_by_key(|&guess| doubt_after(guess, sample))
}

/// The guess that can get the most different clues, likewise. With one more guess to follow, each
/// clue is one secret found.
pub fn most_clues(space: Space, survey: &Survey) -> Option<Code> {
    least_of_sample(space, survey, |guess, secrets| {
        let sizes = group_sizes(guess, secrets);
        Reverse(sizes.iter().filter(|&&size| size > 0).count())
    })
}

/// Finds the guess with the least score on a sample. Of equal guesses, it takes one that can be the
/// secret.
fn least_of_sample<Score: Ord>(
    space: Space,
    survey: &Survey,
    score: impl Fn(Code, &[Code]) -> Score,
) -> Option<Code> {
    let mut random = Random::new(0);
    let mut codes = survey.codes.clone();
    let secrets = random.draw(&mut codes, SAMPLED_SECRETS);
    if secrets.is_empty() {
        return None;
    }
    let affordable = (SAMPLED_CLUES / secrets.len()).min(SAMPLED_GUESSES);
    let others = if space.size() <= affordable as u64 {
        every_code(space)
    } else {
        let draws = 0..affordable / 2;
        draws.map(|_| space.draw(&mut random)).collect()
    };
    let guesses = secrets.iter().chain(&others).copied();
    guesses.min_by_key(|&guess| score(guess, secrets))
}

fn group_sizes(guess: Code, secrets: &[Code]) -> [u32; Clue::COUNT] {
    let mut sizes = [0; Clue::COUNT];
    for secret in secrets {
        sizes[secret.clue(guess).index()] += 1;
    }
    sizes
}

/// What is still to be learnt after a guess, summed over the secrets.
fn doubt_after(guess: Code, secrets: &[Code]) -> i64 {
    let group_sizes = group_sizes(guess, secrets);
    let mut bits = 0.0;
    for &size in group_sizes.iter().filter(|&&size| size > 1) {
        bits += f64::from(size) * f64::from(size).log2();
    }
    let wins = group_sizes[guess.clue(guess).index()];
    ((bits - WIN_BITS * f64::from(wins)) * MILLIONTHS) as i64
}
