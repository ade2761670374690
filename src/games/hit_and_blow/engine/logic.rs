//! The kind of reasoning by which a person gets from some clues to a fact.

use itertools::Itertools;

use super::super::code::{Code, DigitSet, Space, Turn};
use super::sieve::{Known, Sieve};

/// A clue *finds* as many digits as it has hits and blows. Each `row` is one of the proof's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Logic {
    /// The secret has every digit that there is.
    Rules,
    /// The one clue found nothing.
    Miss,
    /// The one clue found all of its digits.
    Whole,
    /// Guesses with no digit in common found the whole secret between them.
    Cover,
    /// Such guesses found so few that the secret needs all the digits that they left out.
    Rest { found: u8 },
    /// From one guess to the other, each digit that was changed found one more.
    Swap { fewer: usize, more: usize },
    /// The other clues prove these digits in, and they are all that this one found.
    Filled { row: usize, present: DigitSet },
    /// The other clues prove these digits out, and this one found as many as it has left.
    Leftover { row: usize, absent: DigitSet },
    /// The digit is in, and this clue has no blows.
    NoBlows { row: usize },
    /// The digit is in, and has stood in each other place in a guess without hits.
    LastPlace,
    /// The other clues leave this one just as many digits that can be hits as it has hits.
    OnlyHits { row: usize },
    /// An item said so.
    Told,
    /// No named reasoning fits: it is true of each of the codes that do.
    Cases { codes: usize },
}

impl Logic {
    /// The rows that it names.
    pub fn rows_mut(&mut self) -> Vec<&mut usize> {
        match self {
            Self::Swap { fewer, more } => vec![fewer, more],
            Self::Filled { row, .. }
            | Self::Leftover { row, .. }
            | Self::NoBlows { row }
            | Self::OnlyHits { row } => vec![row],
            _ => Vec::new(),
        }
    }
}

/// Some turns that are known to prove a claim.
pub struct Proof<'a> {
    pub space: Space,
    pub turns: &'a [Turn],
    pub rows: &'a [usize],
    pub sieve: &'a Sieve,
}

impl Proof<'_> {
    /// The simplest that fits.
    pub fn logic_of(&self, claim: Claim) -> Logic {
        if self.rows.is_empty() {
            return Logic::Rules;
        }
        let named = match claim {
            Claim::Out(digit) => self.why_out(digit),
            Claim::In(digit) => self.why_in(digit),
            Claim::At { place, digit } => self.why_at(place, digit),
        };
        named.unwrap_or_else(|| Logic::Cases {
            codes: self.sieve.known(self.rows).count,
        })
    }

    fn why_out(&self, digit: u8) -> Option<Logic> {
        if self.rows_with(digit).next().is_none() {
            return (self.found_apart()? == self.space.length).then_some(Logic::Cover);
        }
        if self.rows.len() == 1 && self.found_apart() == Some(0) {
            return Some(Logic::Miss);
        }
        self.swap(Claim::Out(digit)).or_else(|| {
            self.rows_with(digit).find_map(|row| {
                let turn = self.turns[row];
                let in_guess = turn.guess.digits().collect();
                let present = self.known_without(row).present.among(in_guess);
                let is_filled = present.count() == u32::from(turn.clue.shared());
                (is_filled && turn.clue.shared() > 0).then_some(Logic::Filled { row, present })
            })
        })
    }

    fn why_in(&self, digit: u8) -> Option<Logic> {
        if self.rows_with(digit).next().is_none() {
            let found = self.found_apart().filter(|_| !self.space.repeats)?;
            let left_out = self.space.symbols - self.rows.len() as u8 * self.space.length;
            return (found + left_out == self.space.length).then_some(Logic::Rest { found });
        }
        if self.rows.len() == 1 && self.found_apart() == Some(self.space.length) {
            return Some(Logic::Whole);
        }
        self.swap(Claim::In(digit)).or_else(|| {
            self.rows_with(digit).find_map(|row| {
                let turn = self.turns[row];
                let in_guess = turn.guess.digits().collect();
                let absent = self.known_without(row).absent.among(in_guess);
                let left = turn.guess.digits().filter(|&own| !absent.contains(own));
                let needs_all = left.count() == usize::from(turn.clue.shared());
                (needs_all && absent.count() > 0).then_some(Logic::Leftover { row, absent })
            })
        })
    }

    /// Finds why a digit has its place, given that it is in, which is a fact of its own.
    fn why_at(&self, place: u8, digit: u8) -> Option<Logic> {
        let is_barred = |other: u8| {
            let mut rows = self.rows_with_at(other, digit);
            rows.any(|row| self.turns[row].clue.hits == 0)
        };
        let has_no_blows = |&row: &usize| self.turns[row].clue.blows == 0;
        // With repeats, a clue without blows does not say which copy of a digit is the hit.
        let has_it_once = |&row: &usize| self.turns[row].guess.count(digit) == 1;
        let mut rows = self.rows_with_at(place, digit).filter(has_it_once);
        if let Some(row) = rows.find(has_no_blows) {
            return Some(Logic::NoBlows { row });
        }
        let mut other_places = (0..self.space.length).filter(|&other| other != place);
        if other_places.all(is_barred) {
            return Some(Logic::LastPlace);
        }
        let mut rows = self.rows_with_at(place, digit);
        let row = rows.find(|&row| self.rows.len() > 1 && self.needs_every_possible_hit(row))?;
        Some(Logic::OnlyHits { row })
    }

    fn needs_every_possible_hit(&self, row: usize) -> bool {
        let turn = self.turns[row];
        let pegs = turn.guess.digits().zip(self.known_without(row).possible);
        let possible_hits = pegs.filter(|&(digit, possible)| possible.contains(digit));
        possible_hits.count() == usize::from(turn.clue.hits)
    }

    /// How many digits the guesses found in all, if no two of them have one in common.
    fn found_apart(&self) -> Option<u8> {
        let turns = self.rows.iter().map(|&row| self.turns[row]);
        let mut pairs = turns.clone().tuple_combinations();
        let are_apart = pairs.all(|(one, other): (Turn, Turn)| one.guess.shared(other.guess) == 0);
        are_apart.then(|| turns.map(|turn| turn.clue.shared()).sum())
    }

    fn swap(&self, claim: Claim) -> Option<Logic> {
        let found = |row: usize| self.turns[row].clue.shared();
        let mut rows: [usize; 2] = self.rows.try_into().ok()?;
        rows.sort_by_key(|&row| found(row));
        let [fewer, more] = rows;
        let kept = self.turns[fewer].guess.shared(self.turns[more].guess);
        let changed = self.space.length - kept;
        let is_swap = changed > 0 && found(more) - found(fewer) == changed;
        let copies = |row: usize| self.turns[row].guess.count(claim.digit());
        let is_swapped = match claim {
            Claim::Out(_) => copies(more) == 0,
            _ => copies(more) > copies(fewer),
        };
        (is_swap && is_swapped).then_some(Logic::Swap { fewer, more })
    }

    fn rows_with(&self, digit: u8) -> impl Iterator<Item = usize> {
        let rows = self.rows.iter().copied();
        rows.filter(move |&row| self.turns[row].guess.count(digit) > 0)
    }

    fn rows_with_at(&self, place: u8, digit: u8) -> impl Iterator<Item = usize> {
        let rows = self.rows.iter().copied();
        rows.filter(move |&row| self.turns[row].guess.digit(place) == digit)
    }

    fn known_without(&self, row: usize) -> Known {
        let others = self.rows.iter().copied().filter(|&other| other != row);
        self.sieve.known(&others.collect_vec())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Out(u8),
    In(u8),
    /// The places count from 0.
    At {
        place: u8,
        digit: u8,
    },
}

impl Claim {
    pub fn digit(self) -> u8 {
        match self {
            Self::Out(digit) | Self::In(digit) | Self::At { digit, .. } => digit,
        }
    }

    pub fn place(self) -> Option<u8> {
        match self {
            Self::At { place, .. } => Some(place),
            Self::Out(_) | Self::In(_) => None,
        }
    }

    pub fn is_true_of(self, code: Code) -> bool {
        match self {
            Self::Out(digit) => code.count(digit) == 0,
            Self::In(digit) => code.count(digit) > 0,
            Self::At { place, digit } => code.digit(place) == digit,
        }
    }
}
