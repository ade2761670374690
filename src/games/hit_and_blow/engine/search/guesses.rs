//! The guesses worth trying: one of each kind, where several differ only in their names.

use itertools::Itertools;

use crate::games::hit_and_blow::code::{Code, DIGITS, DigitSet, Evidence, Space};
use crate::games::hit_and_blow::engine::renaming::symmetries;
use crate::games::hit_and_blow::engine::walk::every_code;

/// JudgedGuess symmetries tries every order of the places, which is too slow for more than these.
const MOST_PLACES_FOR_SYMMETRY: u8 = 4;

pub struct Guesses {
    /// The secrets come first, so a secret's index is also that of guessing it.
    pub codes: Vec<Code>,
    /// For each code, whether to try it as the next guess. Of those that are mirror images under
    /// the clues so far, one is enough.
    pub may_open: Vec<bool>,
    /// The digits that may be in the secret and have not been guessed. They are alike until then.
    pub fresh: DigitSet,
}

impl Guesses {
    pub fn new(space: Space, rows: &[Evidence], secrets: &[Code]) -> Self {
        // An item tells digits and places apart that no guess has, and so leaves no symmetry.
        let turns = Evidence::as_turns(rows);
        let played = turns.map(|turns| turns.iter().map(|turn| turn.guess).collect_vec());
        let present = digits_in(secrets);
        let unguessed = |played| present.without(digits_in(played));
        let fresh = played.as_deref().map(unguessed).unwrap_or_default();
        // Digits that are in no secret are all alike, here and at every later turn.
        let absent = DigitSet::from_iter(space.digits()).without(present);

        let mut codes = secrets.to_vec();
        codes.extend(every_code(space).into_iter().filter(|code| {
            is_first_of_its_kind(*code, absent) && secrets.binary_search(code).is_err()
        }));

        let mirrors = match played {
            Some(played) if space.length <= MOST_PLACES_FOR_SYMMETRY => symmetries(space, &played),
            _ => Vec::new(),
        };
        let least = |code: Code| first_of_its_kind(first_of_its_kind(code, fresh), absent);
        let is_least_image = |&guess: &Code| {
            let mut images = mirrors.iter().map(|mirror| least(mirror.code(guess)));
            images.all(|image| image >= guess)
        };
        let may_open = codes.iter().map(is_least_image).collect();
        Self {
            codes,
            may_open,
            fresh,
        }
    }
}

fn digits_in(codes: &[Code]) -> DigitSet {
    codes.iter().flat_map(|code| code.digits()).collect()
}

/// The code with its digits that are `alike` renamed to the lowest ones, in order of appearance.
fn first_of_its_kind(code: Code, alike: DigitSet) -> Code {
    let mut unused = alike;
    let mut names = [None; DIGITS as usize];
    Code::new(code.digits().map(|digit| {
        if !alike.contains(digit) {
            return digit;
        }
        *names[usize::from(digit)].get_or_insert_with(|| {
            let name = unused.lowest().unwrap_or(digit);
            unused.remove(name);
            name
        })
    }))
}

/// Whether the digits that are `alike` appear in it from the lowest up, with none left out.
pub fn is_first_of_its_kind(code: Code, alike: DigitSet) -> bool {
    if alike.count() < 2 {
        return true;
    }
    let mut unseen = alike;
    for digit in code.digits() {
        if unseen.contains(digit) && unseen.lowest() != Some(digit) {
            return false;
        }
        unseen.remove(digit);
    }
    true
}
