//! Which rules, with how many clues, give puzzles of which ratings.

use std::ops::RangeInclusive;

use super::SECRET;
use crate::games::hit_and_blow::code::Space;
use crate::model::puzzle::Topic;

pub struct Recipe {
    pub space: Space,
    /// Six at most, so that the sheet shows them all above an answer and its correction.
    pub clues: RangeInclusive<usize>,
    /// Where most of its puzzles fall. A topic's recipes cover all of its ratings between them.
    ratings: RangeInclusive<u16>,
}

const FOR_FIT: &[Recipe] = &[
    Recipe::new(Space::THREE, 1..=1, 500..=570),
    Recipe::new(Space::THREE, 2..=2, 570..=900),
    Recipe::new(Space::THREE, 3..=3, 780..=1200),
    Recipe::new(Space::THREE, 4..=4, 1000..=1350),
    Recipe::new(Space::MASTERMIND, 2..=2, 720..=1100),
    Recipe::new(Space::MASTERMIND, 3..=3, 1000..=1550),
    Recipe::new(Space::MASTERMIND, 4..=4, 1200..=1800),
    Recipe::new(Space::CLASSIC, 2..=2, 720..=1100),
    Recipe::new(Space::CLASSIC, 3..=3, 1000..=1450),
    Recipe::new(Space::CLASSIC, 4..=4, 1250..=1750),
    Recipe::new(Space::CLASSIC, 5..=5, 1500..=1900),
];

const FOR_SECRET: &[Recipe] = &[
    Recipe::new(Space::THREE, 2..=2, 750..=900),
    Recipe::new(Space::THREE, 3..=3, 880..=1450),
    Recipe::new(Space::THREE, 4..=6, 1080..=1650),
    Recipe::new(Space::MASTERMIND, 2..=2, 800..=1100),
    Recipe::new(Space::MASTERMIND, 3..=3, 1100..=1750),
    Recipe::new(Space::MASTERMIND, 4..=6, 1350..=1800),
    Recipe::new(Space::CLASSIC, 3..=3, 1100..=1600),
    Recipe::new(Space::CLASSIC, 4..=4, 1350..=1750),
    Recipe::new(Space::CLASSIC, 5..=6, 1600..=1950),
];

impl Recipe {
    const fn new(space: Space, clues: RangeInclusive<usize>, ratings: RangeInclusive<u16>) -> Self {
        Self {
            space,
            clues,
            ratings,
        }
    }
}

pub fn suited_to(topic: &Topic, rating: u16) -> Vec<&'static Recipe> {
    let all = if *topic == SECRET {
        FOR_SECRET
    } else {
        FOR_FIT
    };
    let suits = |recipe: &&Recipe| recipe.ratings.contains(&rating);
    all.iter().filter(suits).collect()
}

/// The recipes for Rush: those of three digits, as far up as they reach.
pub fn quick(topic: &Topic, rating: u16) -> Vec<&'static Recipe> {
    let mut recipes = suited_to(topic, rating);
    if recipes.iter().any(|recipe| recipe.space == Space::THREE) {
        recipes.retain(|recipe| recipe.space == Space::THREE);
    }
    recipes
}
