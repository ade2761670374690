//! Other names for the digits and another order for the places, which make the same game.

use itertools::Itertools;

use crate::games::hit_and_blow::code::{Code, DIGITS, DigitSet, Space, Turn};
use crate::support::random::Random;

pub struct Renaming {
    /// The old place of each new one.
    places: Vec<u8>,
    /// The new digit for each old one.
    digits: [u8; DIGITS as usize],
}

impl Renaming {
    /// Gives the digits their names, lowest first, in the order in which `order` first has them.
    fn new(space: Space, places: Vec<u8>, order: impl IntoIterator<Item = u8>) -> Self {
        let mut digits = [0; DIGITS as usize];
        let mut named = DigitSet::default();
        let mut names = space.digits();
        for digit in order.into_iter().chain(space.digits()) {
            if !named.contains(digit) {
                named.insert(digit);
                digits[usize::from(digit)] = names.next().unwrap_or(digit);
            }
        }
        Self { places, digits }
    }

    /// Names the digits as they appear in the guesses, with their places read in the given order.
    fn by_appearance(space: Space, places: Vec<u8>, guesses: &[Code]) -> Self {
        let read = |&guess: &Code| places.iter().map(move |&place| guess.digit(place));
        let order = guesses.iter().flat_map(read).collect_vec();
        Self::new(space, places, order)
    }

    pub fn random(space: Space, random: &mut Random) -> Self {
        let mut places = (0..space.length).collect_vec();
        random.shuffle(&mut places);
        let mut order = space.digits().collect_vec();
        random.shuffle(&mut order);
        Self::new(space, places, order)
    }

    /// The one that makes these guesses least, so that games which are alike become the same.
    /// It tries every order of the places, and so is for short codes only.
    pub fn canonical(space: Space, guesses: &[Code]) -> Option<Self> {
        let renamed = |renaming: &Self| {
            let codes = guesses.iter().map(|&guess| renaming.code(guess));
            codes.collect_vec()
        };
        orders_of_places(space)
            .map(|places| Self::by_appearance(space, places, guesses))
            .min_by_key(renamed)
    }

    fn digit(&self, digit: u8) -> u8 {
        self.digits[usize::from(digit)]
    }

    pub fn code(&self, code: Code) -> Code {
        let reordered = self.places.iter().map(|&place| code.digit(place));
        Code::new(reordered.map(|digit| self.digit(digit)))
    }

    pub fn turns(&self, turns: &[Turn]) -> Vec<Turn> {
        let rename = |turn: &Turn| Turn {
            guess: self.code(turn.guess),
            clue: turn.clue,
        };
        turns.iter().map(rename).collect()
    }

    pub fn inverse(&self, space: Space) -> Self {
        let mut places = (0..space.length).collect_vec();
        places.sort_by_key(|&place| self.places[usize::from(place)]);
        let order = space.digits().map(|digit| self.digit(digit));
        Self::new(space, places, order)
    }
}

fn orders_of_places(space: Space) -> impl Iterator<Item = Vec<u8>> {
    (0..space.length).permutations(space.length.into())
}

/// The renamings, other than of digits never guessed, that leave all of these guesses as they are.
pub fn symmetries(space: Space, guesses: &[Code]) -> Vec<Renaming> {
    let unmoved = (0..space.length).collect();
    let back = Renaming::by_appearance(space, unmoved, guesses).inverse(space);
    let mut symmetries = Vec::new();
    for places in orders_of_places(space) {
        // Only one naming can undo this order: the nth digit to appear gets the old nth's name.
        let mut renaming = Renaming::by_appearance(space, places, guesses);
        renaming.digits = renaming.digits.map(|digit| back.digit(digit));
        if guesses.iter().all(|&guess| renaming.code(guess) == guess) {
            symmetries.push(renaming);
        }
    }
    symmetries
}
