//! How many guesses still count in a duel, once the other side is about to find the secret.

use super::facts::MOST_CODES;
use super::survey::Survey;
use crate::games::hit_and_blow::code::{Evidence, Space};
use crate::support::stop::Stop;

/// Under large rules, counting the other side's secrets is slow until it has this many clues.
const CLUES_OF_LARGE_RULES: usize = 5;

/// What the other side's progress means for the side to guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Urgency {
    /// There is no other side, or it is not sure to finish soon.
    NoHurry,
    /// Only so many more guesses can save the game.
    GuessesLeft(usize),
}

impl Urgency {
    /// The guesses that are left, given those that the rules leave.
    pub fn limit(self, by_the_rules: Option<usize>) -> Option<usize> {
        match self {
            Self::NoHurry => by_the_rules,
            Self::GuessesLeft(left) => Some(by_the_rules.map_or(left, |it| it.min(left))),
        }
    }
}

/// What the side to guess is up against.
pub struct Race<'a> {
    pub space: Space,
    /// All that the other side has been told.
    pub rivals_rows: &'a [Evidence],
    /// The guesses that can still win or draw, if the other side's next one finds the secret.
    pub guesses_in_hand: usize,
}

impl Race<'_> {
    /// The guesses that can still save the game, if the other side is sure to finish within two of its
    /// own. They then serve as a limit.
    pub fn urgency(&self, stop: &Stop) -> Urgency {
        if self
            .rivals_rows
            .last()
            .and_then(|row| row.turn())
            .is_some_and(|turn| turn.is_win())
        {
            return Urgency::GuessesLeft(1);
        }
        if self.space.size() > MOST_CODES && self.rivals_rows.len() < CLUES_OF_LARGE_RULES {
            return Urgency::NoHurry;
        }
        match Survey::of_rows(self.space, self.rivals_rows, stop).map(|survey| survey.count) {
            Ok(1) => Urgency::GuessesLeft(self.guesses_in_hand),
            Ok(2) if self.guesses_in_hand == 1 => Urgency::GuessesLeft(2),
            _ => Urgency::NoHurry,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hit_and_blow::item_notation::read_rows;

    fn limit(rivals_rows: &str, guesses_in_hand: usize) -> Option<usize> {
        let space = Space::THREE;
        let race = Race {
            space,
            rivals_rows: &read_rows(space, rivals_rows).unwrap(),
            guesses_in_hand,
        };
        race.urgency(&Stop::never()).limit(None)
    }

    #[test]
    fn the_race_counts_once_the_other_side_is_sure_to_finish() {
        assert_eq!(limit("012=0,1", 1), None);
        assert_eq!(limit("012=0,3", 1), Some(2), "120 or 201");
        assert_eq!(limit("012=0,3 120=0,3", 1), Some(1), "201");
        assert_eq!(limit("012=0,3 120=0,3", 2), Some(2));
        assert_eq!(limit("012=3,0", 2), Some(1));
    }
}
