//! The rules that matter to a score, written as `4 of 6 repeats limit 10 duel easy`.

use std::fmt;
use std::str::FromStr;

use super::code::Space;
use super::engine::table;
use super::settings::{Mode, Opponent, Settings};
use crate::model::message::{Message, msg};
use crate::model::variant;

/// What `perfect` is called under rules for which it is not proved to be.
const STRONGEST: &str = "strongest";

/// The opponent counts only in a duel.
pub struct Variant(pub Settings);

impl Variant {
    fn opponent_name(&self) -> &'static str {
        let is_solved = self.0.mode == Mode::Duel && table::SPACES.contains(&self.0.space);
        match self.0.opponent {
            Opponent::Perfect if !is_solved => STRONGEST,
            opponent => opponent.into(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let mut settings = Settings::default();
        let (length, rest) = text.split_once(" of ")?;
        let mut words = rest.split(' ');
        settings.space.length = length.parse().ok()?;
        settings.space.symbols = words.next()?.parse().ok()?;
        while let Some(word) = words.next() {
            match word {
                "repeats" => settings.space.repeats = true,
                "limit" => settings.max_guesses = words.next()?.parse().ok()?,
                "reverse" => settings.mode = Mode::Reverse,
                "duel" => settings.mode = Mode::Duel,
                "numeron" => settings.mode = Mode::Numeron,
                STRONGEST => settings.opponent = Opponent::Perfect,
                level => settings.opponent = level.parse().ok()?,
            }
        }
        Some(Self(settings))
    }
}

impl variant::Variant for Variant {
    fn label(&self) -> Message {
        let space = self.0.space;
        let mut label = msg!("hb-variant", length = space.length, symbols = space.symbols);
        if space == Space::MASTERMIND {
            label = msg!("level-mastermind");
        } else if space.repeats {
            label = msg!("hb-variant-repeats", rules = label);
        }
        if let Some(limit) = self.0.limit() {
            label = msg!("hb-variant-limit", rules = label, limit = limit);
        }
        let opponent = msg!(format!("opponent-{}", self.opponent_name()));
        match self.0.mode {
            Mode::Solo => label,
            Mode::Reverse => msg!("hb-variant-reverse", rules = label),
            Mode::Duel => msg!("hb-variant-duel", rules = label, opponent = opponent),
            Mode::Numeron => msg!(
                "hb-variant-numeron",
                length = space.length,
                limit = self.0.max_guesses,
                opponent = opponent
            ),
        }
    }

    fn has_two_people(&self) -> bool {
        self.0.has_two_people()
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let space = self.0.space;
        write!(f, "{} of {}", space.length, space.symbols)?;
        if space.repeats {
            write!(f, " repeats")?;
        }
        if let Some(limit) = self.0.limit() {
            write!(f, " limit {limit}")?;
        }
        match self.0.mode {
            Mode::Solo => Ok(()),
            Mode::Reverse => write!(f, " reverse"),
            Mode::Duel => write!(f, " duel {}", self.opponent_name()),
            Mode::Numeron => write!(f, " numeron {}", self.opponent_name()),
        }
    }
}

impl FromStr for Variant {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Self::read(text).ok_or(())
    }
}
