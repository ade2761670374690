//! Random choices that a seed repeats on every machine and in every release.
//!
//! rand's own ranges and shuffles may change between its releases, so only the raw output of a
//! named generator is used.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

pub struct Random(Xoshiro256PlusPlus);

/// A seed is stored as a string, since many readers of JSON round a number this long.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seed(pub u64);

impl Seed {
    pub fn given_or_fresh(given: Option<u64>) -> Self {
        Self(given.unwrap_or_else(rand::random))
    }
}

impl TryFrom<String> for Seed {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.to_string()
    }
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn fresh() -> Self {
        Self::new(rand::random())
    }

    /// The `index`th of many unrelated sequences from one seed. The first is [`Self::new`]'s.
    pub fn nth(seed: u64, index: u64) -> Self {
        Self::new(seed ^ index.wrapping_mul(0xD134_2543_DE82_EF95))
    }

    /// Draws a number from 0 to `bound - 1`. The bias, `bound` in 2^64, is too small to matter.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Moves `count` items, chosen evenly, to the front and returns them.
    pub fn draw<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        let count = count.min(items.len());
        for index in 0..count {
            items.swap(index, index + self.below(items.len() - index));
        }
        &items[..count]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.draw(items, usize::MAX);
    }
}
