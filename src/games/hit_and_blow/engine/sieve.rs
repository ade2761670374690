//! Every code of some small rules, to be sifted again and again by different sets of clues.

use super::claim::Claim;
use super::walk::every_code;
use crate::games::hit_and_blow::code::{Code, DIGITS, DigitSet, Space, Turn};

const WORD: usize = u64::BITS as usize;

/// A bit for each code of a [`Sieve`].
#[derive(Clone)]
pub struct CodeSet {
    words: Vec<u64>,
}

pub struct Sieve {
    space: Space,
    codes: Vec<Code>,
    every: CodeSet,
    /// For each turn, the codes that fit it.
    allowed: Vec<CodeSet>,
}

/// What the codes that fit some clues have in common.
pub struct Known {
    pub count: usize,
    /// The digits that all of them have.
    pub present: DigitSet,
    /// The digits that none of them has.
    pub absent: DigitSet,
    /// For each place, the digits that can stand there.
    pub possible: Vec<DigitSet>,
}

impl CodeSet {
    fn of(codes: &[Code], is_member: impl Fn(Code) -> bool) -> Self {
        let word = |chunk: &[Code]| {
            let bits = chunk.iter().rev().map(|&code| u64::from(is_member(code)));
            bits.fold(0, |word, bit| word << 1 | bit)
        };
        let words = codes.chunks(WORD).map(word).collect();
        Self { words }
    }

    pub fn keep(&mut self, other: &Self) {
        self.words
            .iter_mut()
            .zip(&other.words)
            .for_each(|(own, other)| *own &= other);
    }

    pub fn len(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.words
            .iter()
            .zip(&other.words)
            .all(|(own, other)| own & !other == 0)
    }

    fn contains(&self, index: usize) -> bool {
        self.words[index / WORD] >> (index % WORD) & 1 == 1
    }
}

impl Sieve {
    pub fn new(space: Space, turns: &[Turn]) -> Self {
        let codes = every_code(space);
        let allowed_by = |turn: &Turn| CodeSet::of(&codes, |code| turn.allows(code));
        let allowed = turns.iter().map(allowed_by).collect();
        Self {
            space,
            every: CodeSet::of(&codes, |_| true),
            codes,
            allowed,
        }
    }

    pub fn select(&self, is_member: impl Fn(Code) -> bool) -> CodeSet {
        CodeSet::of(&self.codes, is_member)
    }

    /// The codes that fit all the turns in `rows`.
    pub fn fitting(&self, rows: &[usize]) -> CodeSet {
        let mut codes = self.every.clone();
        rows.iter().for_each(|&row| codes.keep(&self.allowed[row]));
        codes
    }

    /// Every claim in order, with the codes of which it is true.
    pub fn by_claim(&self) -> Vec<(Claim, CodeSet)> {
        let none = vec![0; self.every.words.len()];
        // A row for each place, and a last one for anywhere.
        let anywhere = usize::from(self.space.length);
        let mut has = vec![vec![none; DIGITS.into()]; anywhere + 1];
        for (index, code) in self.codes.iter().enumerate() {
            for (place, digit) in code.digits().map(usize::from).enumerate() {
                has[place][digit][index / WORD] |= 1 << (index % WORD);
                has[anywhere][digit][index / WORD] |= 1 << (index % WORD);
            }
        }
        let set_of = |claim: Claim| {
            let words =
                &has[claim.place().map_or(anywhere, usize::from)][usize::from(claim.digit())];
            let word = |(&has, every): (&u64, &u64)| if claim.holds() { has } else { every & !has };
            (
                claim,
                CodeSet {
                    words: words.iter().zip(&self.every.words).map(word).collect(),
                },
            )
        };
        let mut claims = Claim::all(self.space);
        claims.sort();
        claims.into_iter().map(set_of).collect()
    }

    /// Whether no code of `set` fits all the turns in `rows`.
    pub fn rules_out(&self, set: &CodeSet, rows: &[usize]) -> bool {
        set.words.iter().enumerate().all(|(index, &word)| {
            let masks = rows.iter().map(|&row| self.allowed[row].words[index]);
            masks.fold(word, |left, mask| left & mask) == 0
        })
    }

    pub fn known(&self, rows: &[usize]) -> Known {
        let fits = |index| rows.iter().all(|&row| self.allowed[row].contains(index));
        let indices = (0..self.codes.len()).filter(|&index| fits(index));
        Known::of(self.space, indices.map(|index| self.codes[index]))
    }
}

impl Known {
    pub fn of(space: Space, codes: impl IntoIterator<Item = Code>) -> Self {
        let every_digit: DigitSet = space.digits().collect();
        let mut known = Self {
            count: 0,
            present: every_digit,
            absent: every_digit,
            possible: vec![DigitSet::default(); space.length.into()],
        };
        for code in codes {
            known.count_in(code);
        }
        known
    }

    fn count_in(&mut self, code: Code) {
        let digits: DigitSet = code.digits().collect();
        self.count += 1;
        self.present = self.present.among(digits);
        self.absent = self.absent.without(digits);
        for (possible, digit) in self.possible.iter_mut().zip(code.digits()) {
            possible.insert(digit);
        }
    }
}
