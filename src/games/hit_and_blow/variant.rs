//! The rules that matter to a score, written as `4 of 6 repeats limit 10 duel easy`.

use std::fmt;
use std::str::FromStr;

use super::code::Space;
use super::engine::table;
use super::settings::{Mode, Opponent, Settings};
use crate::model::message::{Message, msg};
use crate::model::variant;

/// What `perfect` is stored as, except in a duel on a preset. Scores are kept under these names.
const STRONGEST: &str = "strongest";

/// The opponent counts only in a duel.
pub struct Variant(pub Settings);

impl Variant {
    fn stored_opponent(&self) -> &'static str {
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
        let Settings { space, mode, .. } = self.0;
        let is_mastermind = space == Space::MASTERMIND;
        let mut rules = msg!(
            if is_mastermind {
                "hb-variant-pegs"
            } else {
                "hb-variant-digits"
            },
            length = space.length,
            symbols = space.symbols,
            repeats = usize::from(space.repeats)
        );
        if let Some(limit) = self.0.limit() {
            rules = msg!("hb-variant-limit", rules = rules, limit = limit);
        }
        if mode.is_duel() {
            // The fewest guesses are not proved to win the most duels, so none is called perfect.
            let name = match self.0.opponent {
                Opponent::Perfect => STRONGEST,
                opponent => opponent.into(),
            };
            let opponent = msg!(format!("opponent-{name}"));
            rules = msg!("hb-variant-opponent", rules = rules, opponent = opponent);
        }
        let name = match mode {
            Mode::Solo if space == Space::CLASSIC => "level-classic",
            Mode::Solo if is_mastermind => "level-mastermind",
            Mode::Solo => return rules,
            Mode::Duel => "level-duel",
            Mode::Reverse => "level-reverse",
            Mode::Numeron => "level-numeron",
        };
        msg!("hb-variant-named", name = msg!(name), rules = rules)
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
            Mode::Duel => write!(f, " duel {}", self.stored_opponent()),
            Mode::Numeron => write!(f, " numeron {}", self.stored_opponent()),
        }
    }
}

impl FromStr for Variant {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Self::read(text).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::variant::Variant as _;
    use crate::testing::say;

    #[test]
    fn a_label_has_every_rule_in_a_players_words() {
        for (stored, label) in [
            ("4 of 10", "Classic · 4 digits"),
            ("3 of 10", "3 digits"),
            ("4 of 6 repeats", "Mastermind · 4 pegs, 6 colours"),
            (
                "5 of 8 repeats limit 12",
                "5 digits from 1 to 8, repeats, 12 tries",
            ),
            ("4 of 10 duel medium", "Duel · 4 digits, medium"),
            ("4 of 10 duel perfect", "Duel · 4 digits, strongest"),
            ("5 of 10 duel strongest", "Duel · 5 digits, strongest"),
            ("3 of 10 numeron human", "Numer0n · 3 digits, two players"),
            ("4 of 10 reverse", "Reverse · 4 digits"),
        ] {
            let variant: Variant = stored.parse().unwrap();
            assert_eq!(say(variant.label()), label);
            assert_eq!(variant.to_string(), stored);
        }
    }
}
