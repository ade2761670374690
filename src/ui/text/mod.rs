//! Puts messages into English or Japanese.

#[cfg(test)]
mod tests;

use std::ops::Range;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::model::message::{Arg, Chip, Message, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Japanese,
}

/// The same messages in each language, as Fluent source .
#[derive(Clone, Copy)]
pub struct Texts {
    pub english: &'static str,
    pub japanese: &'static str,
}

/// The texts that belong to no one game.
const SHARED_TEXTS: [Texts; 6] = [
    Texts {
        english: include_str!("../../../assets/locales/en/shell.ftl"),
        japanese: include_str!("../../../assets/locales/ja/shell.ftl"),
    },
    Texts {
        english: include_str!("../../../assets/locales/en/arcade.ftl"),
        japanese: include_str!("../../../assets/locales/ja/arcade.ftl"),
    },
    Texts {
        english: include_str!("../../../assets/locales/en/training.ftl"),
        japanese: include_str!("../../../assets/locales/ja/training.ftl"),
    },
    Texts {
        english: include_str!("../../../assets/locales/en/network.ftl"),
        japanese: include_str!("../../../assets/locales/ja/network.ftl"),
    },
    Texts {
        english: include_str!("../../../assets/locales/en/config.ftl"),
        japanese: include_str!("../../../assets/locales/ja/config.ftl"),
    },
    Texts {
        english: include_str!("../../../assets/locales/en/errors.ftl"),
        japanese: include_str!("../../../assets/locales/ja/errors.ftl"),
    },
];

impl Language {
    /// Reads a language from `en`, `ja` or a locale such as `ja_JP.UTF-8`. Anything else is English.
    pub fn from_tag(tag: &str) -> Self {
        Self::first_known([tag.to_owned()])
    }

    /// Picks a language from a list of locales, the most wanted first.
    pub fn first_known(locales: impl IntoIterator<Item = String>) -> Self {
        let known = |locale: String| {
            let language = locale.split(['_', '-', '.']).next()?;
            match &*language.to_ascii_lowercase() {
                "ja" => Some(Self::Japanese),
                "en" | "c" | "posix" => Some(Self::English),
                _ => None,
            }
        };
        locales.into_iter().find_map(known).unwrap_or(Self::English)
    }

    fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Japanese => "ja",
        }
    }

    fn sources(self, game_texts: &[Texts]) -> impl Iterator<Item = &'static str> {
        SHARED_TEXTS
            .iter()
            .chain(game_texts)
            .map(move |texts| match self {
                Self::English => texts.english,
                Self::Japanese => texts.japanese,
            })
    }
}

pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    pub fn new(language: Language, game_texts: &[Texts]) -> Self {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // Terminals print the bidi marks that would otherwise go round each argument.
        bundle.set_use_isolating(false);
        for source in language.sources(game_texts) {
            // The tests find any error, and the rest of such a file would still serve.
            let parsed = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(partial, _errors)| partial));
        }
        Self(bundle)
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.has_message(id)
    }

    /// Puts a message into the language, with each chip as words.
    pub fn say(&self, message: impl Into<Message>) -> String {
        self.format(message.into(), &|chip| self.say(chip.words))
    }

    /// For a screen, where each chip looks like its mark on the board.
    pub fn say_marked(&self, message: Message) -> MarkedText {
        decode(&self.format(message, &|chip| encode(&chip)))
    }

    fn format(&self, Message { id, args }: Message, write_chip: &dyn Fn(Chip) -> String) -> String {
        let mut values = FluentArgs::new();
        for (name, arg) in args {
            match arg {
                Arg::Number(number) => values.set(name, number),
                Arg::Text(text) => values.set(name, printable(&text)),
                Arg::Message(inner) => values.set(name, self.format(inner, write_chip)),
                Arg::Chip(chip) => values.set(name, write_chip(chip)),
            }
        }
        let bundle = &self.0;
        let pattern = bundle.get_message(&id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no text for {id}");
        let Some(pattern) = pattern else {
            return printable(&id);
        };
        let mut errors = Vec::new();
        let text = bundle
            .format_pattern(pattern, Some(&values), &mut errors)
            .into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }
}

/// A chip passes through Fluent between two of these. No argument can hold a control character.
const CHIP_EDGE: char = '\u{2}';
const ROLE_END: char = '\u{3}';
/// Keeps a chip's face in one piece when the text is wrapped.
pub const NO_BREAK_SPACE: &str = "\u{a0}";

#[derive(Debug, Default, PartialEq)]
pub struct MarkedText {
    pub text: String,
    /// The chips, in order.
    pub chips: Vec<PlacedChip>,
}

#[derive(Debug, PartialEq)]
pub struct PlacedChip {
    /// The bytes of the text that are its face.
    pub range: Range<usize>,
    pub role: String,
}

pub fn encode(chip: &Chip) -> String {
    let face = printable(&chip.face).replace(' ', NO_BREAK_SPACE);
    format!("{CHIP_EDGE}{}{ROLE_END}{face}{CHIP_EDGE}", chip.role)
}

pub fn decode(encoded: &str) -> MarkedText {
    let mut marked = MarkedText::default();
    for piece in encoded.split(CHIP_EDGE) {
        let Some((role, face)) = piece.split_once(ROLE_END) else {
            marked.text += piece;
            continue;
        };
        let start = marked.text.len();
        marked.text += face;
        marked.chips.push(PlacedChip {
            range: start..marked.text.len(),
            role: role.into(),
        });
    }
    marked
}
