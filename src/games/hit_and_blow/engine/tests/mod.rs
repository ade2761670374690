//! The engine against brute force and published figures.

mod fitting;
mod guessing;
mod items;
mod limited;
mod reasons;

use itertools::Itertools;
use proptest::prelude::*;

use crate::games::hit_and_blow::code::{Code, Space, Turn};
use crate::support::random::Random;

/// Too large for a survey.
const HUGE: Space = Space {
    length: 10,
    symbols: 10,
    repeats: true,
};

fn spaces(
    lengths: std::ops::Range<u8>,
    symbols: std::ops::Range<u8>,
) -> impl Strategy<Value = Space> {
    (lengths, symbols, any::<bool>()).prop_map(|(length, symbols, repeats)| Space {
        length,
        symbols,
        repeats,
    })
}

/// Random guesses at one random secret.
fn random_turns(space: Space, count: usize, random: &mut Random) -> Vec<Turn> {
    let secret = space.draw(random);
    let guesses = (0..count).map(|_| space.draw(random));
    guesses.map(|guess| Turn::against(secret, guess)).collect()
}

/// The secrets that remain, found by looking at every row of digits.
fn fitting_codes(space: Space, turns: &[Turn]) -> Vec<Code> {
    let rows = std::iter::repeat_n(space.digits(), space.length.into()).multi_cartesian_product();
    let codes = rows.filter_map(|digits| space.check(Code::new(digits)).ok());
    let fits = |code: &Code| turns.iter().all(|turn| turn.allows(*code));
    codes.filter(fits).collect()
}
