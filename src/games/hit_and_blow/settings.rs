//! The `[hit_and_blow]` table.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::code::{LONGEST, Space};
use super::engine::opponent::Level;
use crate::config::schema::{self, Ceiling, Field, Preset};
use crate::model::message::msg;

pub const SYMBOLS: RangeInclusive<u8> = 2..=10;

pub const CLASSIC: Preset<Settings> = Preset {
    name: "classic",
    apply: |settings| settings.space = Space::CLASSIC,
};
const THREE: Preset<Settings> = Preset {
    name: "three",
    apply: |settings| settings.space = Space::THREE,
};
const MASTERMIND: Preset<Settings> = Preset {
    name: "mastermind",
    apply: |settings| settings.space = Space::MASTERMIND,
};

pub const LEVELS: &[Preset<Settings>] = &[
    Preset {
        name: "three",
        apply: |settings| settings.play_solo(Space::THREE),
    },
    Preset {
        name: "classic",
        apply: |settings| settings.play_solo(Space::CLASSIC),
    },
    Preset {
        name: "mastermind",
        apply: |settings| settings.play_solo(Space::MASTERMIND),
    },
    Preset {
        name: "duel",
        apply: |settings| settings.mode = Mode::Duel,
    },
    Preset {
        name: "reverse",
        apply: |settings| settings.mode = Mode::Reverse,
    },
];

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Solo,
    Duel,
    Reverse,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub space: Space,
    /// 0 for no limit, as the config has it.
    pub max_guesses: u16,
    pub mode: Mode,
    pub opponent: Level,
}

impl Settings {
    pub fn limit(&self) -> Option<usize> {
        (self.max_guesses > 0).then_some(self.max_guesses.into())
    }

    /// After so many have been `made`, if there is a limit and it has not been reached.
    pub fn guesses_left(&self, made: usize) -> Option<usize> {
        self.limit()?.checked_sub(made).filter(|&left| left > 0)
    }

    fn play_solo(&mut self, space: Space) {
        self.space = space;
        self.mode = Mode::Solo;
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            space: Space::CLASSIC,
            max_guesses: 0,
            mode: Mode::Solo,
            opponent: Level::Medium,
        }
    }
}

impl schema::Settings for Settings {
    const TABLE: &str = "hit_and_blow";
    const PRESETS: &[Preset<Self>] = &[CLASSIC, THREE, MASTERMIND];

    fn fields(&mut self) -> Vec<Field<'_>> {
        let symbols = self.space.symbols;
        let no_repeats = (!self.space.repeats && symbols < LONGEST).then(|| Ceiling {
            most: symbols.into(),
            reason: msg!("hb-longest", symbols = symbols),
        });
        vec![
            Field::number("length", &mut self.space.length, 1..=LONGEST)
                .ceiling(no_repeats)
                .aliases(&["digits"])
                .about("Digits in the secret, 1 to 10"),
            Field::number("symbols", &mut self.space.symbols, SYMBOLS)
                .about("10 for the digits 0 to 9, or N for 1 to N"),
            Field::switch("repeats", &mut self.space.repeats)
                .about("Let a digit stand more than once"),
            Field::number("max_guesses", &mut self.max_guesses, 0..=9999)
                .about("Guesses allowed, up to 9999; 0 for no limit"),
            Field::choice("mode", &mut self.mode).about("Who guesses: you, both, or the computer"),
            Field::choice("opponent", &mut self.opponent)
                .about("The computer's strength in a duel"),
        ]
    }
}
