//! Makes puzzles out of games that are played as a person might play them.

use itertools::Itertools;

use super::puzzle::{ClueSet, Puzzle};
use super::recipe::Recipe;
use super::{SECRET, difficulty};
use crate::games::hit_and_blow::code::{Code, Space, Turn};
use crate::games::hit_and_blow::engine::subset;
use crate::games::hit_and_blow::engine::walk::every_code;
use crate::model::puzzle::Topic;
use crate::play::puzzles::Rated;
use crate::support::random::Random;
use crate::support::stop::{Budget, Stop};

/// A puzzle this near to the rating asked for ends the search.
const NEAR_ENOUGH: u16 = 40;
/// Rating a puzzle goes through every code of its rules. After so many, the nearest has to do.
const WORK: u64 = 50_000;
/// A blind guess is right no more often than once in so many.
const LEAST_RARITY: u64 = 10;

/// A `fit` puzzle with more answers than this is solved by luck. Only Rush, where speed counts, has them.
pub const FEW_ANSWERS: u64 = 8;

pub fn make(
    topic: &'static Topic,
    rating: u16,
    most_answers: u64,
    recipes_for: fn(&Topic, u16) -> Vec<&'static Recipe>,
    random: &mut Random,
    stop: &Stop,
) -> Option<Rated<Puzzle>> {
    let wanted = rating.clamp(*topic.ratings.start(), *topic.ratings.end());
    let recipes = recipes_for(topic, wanted);
    let distance = |rated: &Rated<Puzzle>| rated.rating.abs_diff(wanted);
    let mut budget = Budget::new(WORK);
    let mut made = Vec::new();
    while made
        .last()
        .is_none_or(|last| distance(last) > NEAR_ENOUGH && !budget.is_spent())
    {
        let clue_set = follow(random.pick(&recipes)?, topic, most_answers, random, stop)?;
        budget.spend(clue_set.space.size());
        let rated = |rating| Rated {
            puzzle: clue_set.write(),
            topic,
            rating,
        };
        made.extend(difficulty::rating(&clue_set, stop).map(rated));
    }
    let nearest = made.into_iter().min_by_key(distance);
    if stop.is_raised() { None } else { nearest }
}

/// Plays games until one gives a puzzle. `None` once stopped.
fn follow(
    recipe: &Recipe,
    topic: &Topic,
    most_answers: u64,
    random: &mut Random,
    stop: &Stop,
) -> Option<ClueSet> {
    let space = recipe.space;
    let codes = every_code(space);
    while !stop.is_raised() {
        let clue_set = if *topic == SECRET {
            Some(to_the_secret(space, &codes, random))
        } else {
            part_way(space, &codes, *recipe.clues.end(), most_answers, random)
        };
        if let Some(clue_set) =
            clue_set.filter(|clue_set| recipe.clues.contains(&clue_set.turns.len()))
        {
            return Some(clue_set);
        }
    }
    None
}

/// The first `clues` of a game, if they leave a choice, but not a wide one.
fn part_way(
    space: Space,
    codes: &[Code],
    clues: usize,
    most_answers: u64,
    random: &mut Random,
) -> Option<ClueSet> {
    let clue_set = play(space, codes, clues, random);
    let allowed = 2..=most_answers.min(space.size() / LEAST_RARITY);
    let answers = clue_set.answers.len() as u64;
    allowed.contains(&answers).then_some(clue_set)
}

/// A game up to where its secret is certain, without the clues that are not needed for that.
fn to_the_secret(space: Space, codes: &[Code], random: &mut Random) -> ClueSet {
    let mut clue_set = play(space, codes, usize::MAX, random);
    let secret = clue_set.answers[0];
    let is_enough = |rows: &[usize]| {
        let fits = |code: Code| rows.iter().all(|&row| clue_set.turns[row].allows(code));
        codes.iter().all(|&code| code == secret || !fits(code))
    };
    // Any set from which none can be dropped will do, so no smaller one is looked for.
    let rows = subset::smallest(clue_set.turns.len(), 0, is_enough);
    clue_set.turns = rows.into_iter().map(|row| clue_set.turns[row]).collect();
    clue_set
}

/// Guesses at a secret, short of finding it, until one code is left or there are `most` clues.
fn play(space: Space, codes: &[Code], most: usize, random: &mut Random) -> ClueSet {
    let secret = space.draw(random);
    let mut clue_set = ClueSet {
        space,
        turns: Vec::new(),
        answers: codes.to_vec(),
    };
    while clue_set.turns.len() < most && clue_set.answers.len() > 1 {
        let turn = Turn::against(secret, guess(&clue_set, random));
        let tells_something = clue_set.answers.iter().any(|&code| !turn.allows(code));
        if tells_something && !turn.is_win() {
            clue_set.answers.retain(|&code| turn.allows(code));
            clue_set.turns.push(turn);
        }
    }
    clue_set
}

/// People play a code that fits, vary their last guess, or try digits that they have not used.
fn guess(clue_set: &ClueSet, random: &mut Random) -> Code {
    let space = clue_set.space;
    let Some(last) = clue_set.turns.last() else {
        return space.draw(random);
    };
    match random.below(4) {
        0 => with_one_digit_changed(space, last.guess, random),
        1 => with_fresh_digits(clue_set, random),
        _ => clue_set.answers[random.below(clue_set.answers.len())],
    }
}

fn with_one_digit_changed(space: Space, code: Code, random: &mut Random) -> Code {
    let unused = space.digits().filter(|&digit| code.count(digit) == 0);
    let mut digits = code.digits().collect_vec();
    if let Some(&digit) = random.pick(&unused.collect_vec()) {
        digits[random.below(space.length.into())] = digit;
    }
    Code::new(digits)
}

/// Draws a guess from the digits that have been tried least.
fn with_fresh_digits(clue_set: &ClueSet, random: &mut Random) -> Code {
    let uses = |&digit: &u8| -> u8 {
        let guesses = clue_set.turns.iter().map(|turn| turn.guess);
        guesses.map(|guess| guess.count(digit)).sum()
    };
    let mut digits = clue_set.space.digits().collect_vec();
    random.shuffle(&mut digits);
    digits.sort_by_key(uses);
    Code::new(digits.into_iter().take(clue_set.space.length.into()))
}
