//! The `[hit_and_blow]` table.

use std::ops::RangeInclusive;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::code::{LONGEST, Space};
use super::engine::opponent::Level;
use crate::config::schema::{self, Ceiling, Field, Preset, Refusal};
use crate::model::message::{Message, msg};

pub const MODE: &str = "mode";
pub const OPPONENT: &str = "opponent";
pub const SYMBOLS: RangeInclusive<u8> = 2..=10;

/// The limit of the menu's level. The preset has none.
const MASTERMIND_ROWS: u16 = 10;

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
        apply: |settings| {
            settings.play_solo(Space::MASTERMIND);
            settings.max_guesses = MASTERMIND_ROWS;
        },
    },
    Preset {
        name: "duel",
        apply: |settings| settings.play_the_computer(Mode::Duel),
    },
    Preset {
        name: "numeron",
        apply: |settings| {
            settings.space = Space::THREE;
            settings.play_the_computer(Mode::Numeron);
        },
    },
    Preset {
        name: "reverse",
        apply: |settings| settings.mode = Mode::Reverse,
    },
    Preset {
        name: "human",
        apply: |settings| {
            settings.mode = Mode::Duel;
            settings.opponent = Opponent::Human;
        },
    },
    Preset {
        name: "numeron-human",
        apply: |settings| {
            settings.space = Space::THREE;
            settings.mode = Mode::Numeron;
            settings.opponent = Opponent::Human;
        },
    },
];

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Solo,
    Duel,
    Reverse,
    Numeron,
}

impl Mode {
    /// Whether both sides have a secret, and both guess.
    pub fn is_duel(self) -> bool {
        matches!(self, Self::Duel | Self::Numeron)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Opponent {
    Easy,
    Medium,
    Perfect,
    Human,
}

impl Opponent {
    /// The level that the computer plays at. It gives `None` for a person.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Easy => Some(Level::Easy),
            Self::Medium => Some(Level::Medium),
            Self::Perfect => Some(Level::Perfect),
            Self::Human => None,
        }
    }
}

/// Why `space` cannot have items, if it cannot.
pub fn why_no_items(space: Space) -> Option<Message> {
    (!space.can_have_items()).then(|| {
        msg!(
            "hb-no-items",
            length = space.length,
            symbols = space.symbols,
            repeats = usize::from(space.repeats)
        )
    })
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub space: Space,
    /// 0 for no limit, as the config has it.
    pub max_guesses: u16,
    pub mode: Mode,
    /// The other side, which counts only in a duel.
    pub opponent: Opponent,
}

impl Settings {
    pub fn limit(&self) -> Option<usize> {
        (self.max_guesses > 0).then_some(self.max_guesses.into())
    }

    /// After so many have been `made`, if there is a limit and it has not been reached.
    pub fn guesses_left(&self, made: usize) -> Option<usize> {
        self.limit()?.checked_sub(made).filter(|&left| left > 0)
    }

    pub fn has_two_people(&self) -> bool {
        self.mode.is_duel() && self.opponent == Opponent::Human
    }

    fn play_the_computer(&mut self, mode: Mode) {
        self.mode = mode;
        if self.opponent == Opponent::Human {
            self.opponent = Self::default().opponent;
        }
    }

    pub fn play_a_person(&mut self) {
        self.opponent = Opponent::Human;
        if !self.mode.is_duel() {
            self.mode = Mode::Duel;
        }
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
            opponent: Opponent::Medium,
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
            Field::choice(MODE, &mut self.mode)
                .about("Who guesses: you, both, the computer, or both with items"),
            Field::choice(OPPONENT, &mut self.opponent).about("Who plays the other side of a duel"),
        ]
    }

    fn conflict(&self) -> Option<Refusal> {
        if self.mode != Mode::Numeron {
            return None;
        }
        let message = why_no_items(self.space)?;
        Some(Refusal { key: MODE, message })
    }

    fn resolve_conflict(&mut self, changed_key: &str) {
        if changed_key == MODE {
            self.space = self.space.nearest_with_items();
        } else {
            self.mode = Mode::Duel;
        }
    }
}
