//! The computer's guesses, at each of its strengths.

use super::renaming::Renaming;
use super::suggestion::suggest;
use super::survey::{Survey, find};
use crate::games::hit_and_blow::code::{Code, Evidence, Space, Turn};
use crate::support::random::Random;
use crate::support::stop::Stop;

/// How many clues the easy opponent keeps in mind.
const EASY_MEMORY: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    /// Guesses any code that fits its latest clues, though never one twice.
    Easy,
    /// Guesses any code that fits all its clues.
    Medium,
    /// Follows the suggestion.
    Perfect,
}

/// The computer's guess, or `None` if the clues contradict each other. A game keeps one `seed`.
pub fn choose(
    level: Level,
    space: Space,
    turns: &[Turn],
    left: Option<usize>,
    seed: u64,
    stop: &Stop,
) -> Option<Code> {
    let mut random = Random::nth(seed, turns.len() as u64 + 1);
    let heeded = match level {
        Level::Easy => &turns[turns.len().saturating_sub(EASY_MEMORY)..],
        Level::Medium | Level::Perfect => turns,
    };
    // It thinks under other names in each game, so that no secret is always slow for it to find.
    let renaming = Renaming::random(space, &mut Random::new(seed));
    let back = renaming.inverse(space);
    let renamed = renaming.turns(heeded);
    let Ok(survey) = Survey::of(space, &renamed, stop) else {
        return find(space, turns, &mut random, stop);
    };
    if level == Level::Perfect {
        let suggestion = suggest(space, &Evidence::of_turns(&renamed), &survey, left, stop)?;
        return Some(back.code(suggestion.guess));
    }
    let is_untried = |code: &Code| turns.iter().all(|turn| turn.guess != *code);
    let fitting = survey.codes.iter().map(|&code| back.code(code));
    let untried: Vec<_> = fitting.filter(is_untried).collect();
    random.pick(&untried).copied()
}
