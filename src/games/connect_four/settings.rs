//! The `[connect_four]` table.

use clap::{Arg, ArgMatches};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::engine::adaptive::RATINGS;
use super::engine::opponent::Level;
use super::position::{SIDES, Size};
use crate::config::names::{bad_value, fold};
use crate::config::schema::{self, Field, Preset};
use crate::console::options;
use crate::model::message::{Message, msg};

pub const PERFECT: Preset<Settings> = Preset {
    name: "perfect",
    apply: |settings| settings.opponent = Opponent::Perfect,
};

pub const LEVELS: &[Preset<Settings>] = &[
    Preset {
        name: "easy",
        apply: |settings| settings.opponent = Opponent::Easy,
    },
    Preset {
        name: "medium",
        apply: |settings| settings.opponent = Opponent::Medium,
    },
    Preset {
        name: "hard",
        apply: |settings| settings.opponent = Opponent::Hard,
    },
    PERFECT,
    Preset {
        name: "adaptive",
        apply: |settings| settings.opponent = Opponent::Adaptive,
    },
    Preset {
        name: "human",
        apply: |settings| settings.opponent = Opponent::Human,
    },
];

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Opponent {
    Random,
    Easy,
    Medium,
    Hard,
    Perfect,
    Adaptive,
    Human,
}

impl Opponent {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The level that the computer plays at. It gives `None` for a person. Only `Adaptive` heeds the
    /// rating.
    pub fn level(self, rating: u16) -> Option<Level> {
        match self {
            Self::Random => Some(Level::Random),
            Self::Easy => Some(Level::Easy),
            Self::Medium => Some(Level::Medium),
            Self::Hard => Some(Level::Hard),
            Self::Perfect => Some(Level::Perfect),
            Self::Adaptive => Some(Level::Adaptive { rating }),
            Self::Human => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum First {
    You,
    Opponent,
    Alternate,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    width: u8,
    height: u8,
    pub opponent: Opponent,
    pub first: First,
}

impl Settings {
    pub fn size(&self) -> Size {
        // The fields allow no other sides than a size does.
        Size::new(self.width, self.height).unwrap_or(Size::STANDARD)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            width: Size::STANDARD.width(),
            height: Size::STANDARD.height(),
            opponent: Opponent::Medium,
            first: First::You,
        }
    }
}

impl schema::Settings for Settings {
    const TABLE: &str = "connect_four";

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::number("width", &mut self.width, SIDES)
                .aliases(&["columns", "cols"])
                .about("Columns, 4 to 10"),
            Field::number("height", &mut self.height, SIDES)
                .aliases(&["rows"])
                .about("Rows, 4 to 10"),
            Field::choice("opponent", &mut self.opponent).about("Who plays the other side"),
            Field::choice("first", &mut self.first).about("Who starts"),
        ]
    }

    fn advice(&self, key: &str, text: &str) -> Option<Message> {
        schema::advise_on_size(key, text, ["width", "height"])
    }
}

const KEY: &str = "rating";

pub fn rating_option(about: &'static str) -> Arg {
    options::option(KEY, "N", about).allow_negative_numbers(true)
}

pub fn given_rating(matches: &ArgMatches, opponent: Opponent) -> Result<Option<u16>, Message> {
    let Some(text) = matches.get_one::<String>(KEY) else {
        return Ok(None);
    };
    let rating = fold(text).parse().map_err(|_| refusal(text))?;
    check_rating(rating)?;
    if opponent != Opponent::Adaptive {
        return Err(msg!("c4-rating-needs-adaptive", opponent = opponent.name()));
    }
    Ok(Some(rating))
}

pub fn check_rating(rating: u16) -> Result<(), Message> {
    if RATINGS.contains(&rating) {
        Ok(())
    } else {
        Err(refusal(&rating.to_string()))
    }
}

fn refusal(text: &str) -> Message {
    let allowed = msg!(
        "allowed-number",
        min = *RATINGS.start(),
        max = *RATINGS.end()
    );
    bad_value(KEY, text, allowed)
}
