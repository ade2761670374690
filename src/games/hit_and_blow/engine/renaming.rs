//! Other names for the digits and another order for the places, which make the same game.

use itertools::Itertools;

use super::super::code::{Code, Space, Turn};
use crate::support::random::Random;

pub struct Renaming {
    /// For each new place, the old one.
    places: Vec<u8>,
    /// For each old digit, the new one.
    digits: [u8; 10],
}

impl Renaming {
    /// Gives the digits their names in the order in which `order` first has them.
    fn new(space: Space, places: Vec<u8>, order: impl IntoIterator<Item = u8>) -> Self {
        let (mut digits, mut named, mut names) = ([0; 10], 0u16, space.digits());
        for digit in order.into_iter().chain(space.digits()) {
            if named >> digit & 1 == 0 {
                named |= 1 << digit;
                digits[usize::from(digit)] = names.next().unwrap_or(digit);
            }
        }
        Self { places, digits }
    }

    pub fn random(space: Space, random: &mut Random) -> Self {
        let (mut places, mut order) = (
            (0..space.length).collect_vec(),
            space.digits().collect_vec(),
        );
        random.shuffle(&mut places);
        random.shuffle(&mut order);
        Self::new(space, places, order)
    }

    /// The one that puts these guesses first in order, so that games which are alike become the same.
    /// It tries every order of the places, and so is for short codes only.
    pub fn canonical(space: Space, guesses: &[Code]) -> Option<Self> {
        let renamings = (0..space.length)
            .permutations(space.length.into())
            .map(|places| {
                let order = guesses
                    .iter()
                    .flat_map(|guess| places.iter().map(|&place| guess.digit(place)))
                    .collect_vec();
                Self::new(space, places, order)
            });
        renamings.min_by_key(|renaming| {
            guesses
                .iter()
                .map(|&guess| renaming.code(guess))
                .collect_vec()
        })
    }

    pub fn code(&self, code: Code) -> Code {
        Code::new(
            self.places
                .iter()
                .map(|&place| self.digits[usize::from(code.digit(place))]),
        )
    }

    pub fn turns(&self, turns: &[Turn]) -> Vec<Turn> {
        turns
            .iter()
            .map(|turn| Turn {
                guess: self.code(turn.guess),
                ..*turn
            })
            .collect()
    }

    pub fn inverse(&self, space: Space) -> Self {
        let places = (0..space.length)
            .sorted_by_key(|&place| self.places[usize::from(place)])
            .collect();
        Self::new(
            space,
            places,
            space.digits().map(|digit| self.digits[usize::from(digit)]),
        )
    }
}

/// The renamings, other than of digits never guessed, that leave all of these guesses as they are.
pub fn symmetries(space: Space, guesses: &[Code]) -> Vec<Renaming> {
    let digits_of = |places: &[u8]| {
        guesses
            .iter()
            .flat_map(|guess| places.iter().map(|&place| guess.digit(place)))
            .collect_vec()
    };
    let plain = (0..space.length).collect_vec();
    let back = Renaming::new(space, plain.clone(), digits_of(&plain)).inverse(space);
    let renamings = plain
        .iter()
        .copied()
        .permutations(plain.len())
        .map(|places| {
            let there = Renaming::new(space, places.clone(), digits_of(&places));
            Renaming {
                digits: there.digits.map(|digit| back.digits[usize::from(digit)]),
                places,
            }
        });
    renamings
        .filter(|renaming| guesses.iter().all(|&guess| renaming.code(guess) == guess))
        .collect()
}
