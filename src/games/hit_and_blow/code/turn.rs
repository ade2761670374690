//! A guess with its clue, which is the answer to it.

use std::fmt;

use super::packed::{Clue, Code};

/// A guess with its clue, which is written as `0123=1,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn {
    pub guess: Code,
    pub clue: Clue,
}

impl Turn {
    pub fn against(secret: Code, guess: Code) -> Self {
        let clue = secret.clue(guess);
        Self { guess, clue }
    }

    pub fn is_win(self) -> bool {
        self.clue.hits == self.guess.length()
    }

    /// Whether this secret would have given this clue.
    pub fn allows(self, secret: Code) -> bool {
        secret.clue(self.guess) == self.clue
    }

    /// Whether a code that is partly typed already cannot be the secret, by this clue alone.
    pub fn rules_out(self, typed: &[Option<u8>]) -> bool {
        let blanks = typed.iter().filter(|slot| slot.is_none()).count() as u8;
        let can_reach = |so_far: u8, wanted: u8| (so_far..=so_far + blanks).contains(&wanted);

        let pairs = self.guess.digits().zip(typed);
        let hits = pairs.filter(|&(digit, &slot)| slot == Some(digit)).count() as u8;
        let shared = Code::new(typed.iter().flatten().copied()).shared(self.guess);
        !can_reach(hits, self.clue.hits) || !can_reach(shared, self.clue.shared())
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.clue)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn clue_by_pairing(secret: &[u8], guess: &[u8]) -> Clue {
        let hits = secret.iter().zip(guess).filter(|(a, b)| a == b).count() as u8;
        let mut unpaired = secret.to_vec();
        for digit in guess {
            if let Some(index) = unpaired.iter().position(|other| other == digit) {
                unpaired.remove(index);
            }
        }
        let blows = (secret.len() - unpaired.len()) as u8 - hits;
        Clue { hits, blows }
    }

    /// Two rows of digits that are of one length, and often of few digits, so that they repeat.
    fn two_rows() -> impl Strategy<Value = [Vec<u8>; 2]> {
        (1usize..=10, 2u8..=10).prop_flat_map(|(length, symbols)| {
            prop::array::uniform2(prop::collection::vec(0..symbols, length))
        })
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn a_clue_pairs_each_digit_once([secret, guess] in two_rows()) {
            let expected = clue_by_pairing(&secret, &guess);
            prop_assert_eq!(Code::new(secret).clue(Code::new(guess)), expected);
        }

        #[test]
        fn no_start_of_the_secret_is_ruled_out([secret, guess] in two_rows(), typed in 0usize..11) {
            let turn = Turn::against(Code::new(secret.clone()), Code::new(guess));
            let mut slots: Vec<_> = secret.iter().copied().map(Some).take(typed).collect();
            slots.resize(secret.len(), None);
            prop_assert!(!turn.rules_out(&slots));
        }
    }

    #[test]
    fn too_many_hits_or_too_few_shared_digits_are_ruled_out() {
        let turn = Turn::against("3689".parse().unwrap(), "3964".parse().unwrap());
        assert!(turn.rules_out(&[Some(3), Some(9), None, None]));
        assert!(turn.rules_out(&[Some(0), Some(1), None, None]));
    }
}
