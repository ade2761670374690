//! Puts messages into English or Japanese.

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::Range;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::model::message::{Arg, Chip, Message, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Japanese,
}

/// The same messages in each language, as Fluent source that ends with a line end.
#[derive(Clone, Copy)]
pub struct Texts {
    pub english: &'static str,
    pub japanese: &'static str,
}

/// The texts that belong to no one game, those that are needed soonest first.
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
        let (first, later) = SHARED_TEXTS.split_at(1);
        first
            .iter()
            .chain(game_texts)
            .chain(later)
            .map(move |texts| match self {
                Self::English => texts.english,
                Self::Japanese => texts.japanese,
            })
    }
}

/// A message is parsed when it is first needed. Parsing them all would delay the first frame.
pub struct Catalogue {
    index: RefCell<Index>,
    /// The texts without arguments that have been said, most of which each frame says again.
    said: RefCell<FxHashMap<Cow<'static, str>, String>>,
    parsed: RefCell<FluentBundle<FluentResource>>,
}

/// Finds the source of a message, and goes through no more files than that takes.
struct Index {
    by_id: FxHashMap<&'static str, &'static str>,
    unread: std::vec::IntoIter<&'static str>,
}

impl Index {
    fn entry(&mut self, id: &str) -> Option<&'static str> {
        while !self.by_id.contains_key(id) {
            self.by_id.extend(entries(self.unread.next()?));
        }
        self.by_id.get(id).copied()
    }
}

/// A message goes on until the next line that starts with a letter, so it takes any comment
/// before that one with it.
fn entries(source: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let line_starts = source.match_indices('\n').map(|(end, _)| end + 1);
    let begins_an_entry = |&start: &usize| {
        let first = source.as_bytes().get(start);
        first.is_none_or(u8::is_ascii_alphabetic)
    };
    let starts = [0].into_iter().chain(line_starts).filter(begins_an_entry);
    starts.tuple_windows().filter_map(|(start, end)| {
        let entry = &source[start..end];
        let id = &entry[..entry.bytes().position(|byte| byte == b' ')?];
        Some((id, entry))
    })
}

impl Catalogue {
    pub fn new(language: Language, game_texts: &[Texts]) -> Self {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // Terminals print the bidi marks that would otherwise go round each argument.
        bundle.set_use_isolating(false);
        let index = Index {
            by_id: FxHashMap::with_capacity_and_hasher(800, Default::default()),
            unread: language.sources(game_texts).collect_vec().into_iter(),
        };
        Self {
            index: index.into(),
            said: RefCell::default(),
            parsed: bundle.into(),
        }
    }

    pub fn has(&self, id: &str) -> bool {
        self.index.borrow_mut().entry(id).is_some()
    }

    /// Puts a message into the language, with each chip as words.
    pub fn say(&self, message: impl Into<Message>) -> String {
        self.format(message.into(), &|chip| self.say(chip.words))
    }

    /// For a screen, where each chip looks like its mark on the board.
    pub fn say_marked(&self, message: Message) -> MarkedText {
        decode(&self.format(message, &|chip| encode(&chip)))
    }

    fn format(&self, message: Message, write_chip: &dyn Fn(Chip) -> String) -> String {
        if !message.args.is_empty() {
            return self.format_afresh(message, write_chip);
        }
        let mut said = self.said.borrow_mut();
        said.entry(message.id.clone())
            .or_insert_with(|| self.format_afresh(message, write_chip))
            .clone()
    }

    fn format_afresh(
        &self,
        Message { id, args }: Message,
        write_chip: &dyn Fn(Chip) -> String,
    ) -> String {
        let mut values = FluentArgs::new();
        for (name, arg) in args {
            match arg {
                Arg::Number(number) => values.set(name, number),
                Arg::Text(text) => values.set(name, printable(&text)),
                Arg::Message(inner) => values.set(name, self.format(inner, write_chip)),
                Arg::Chip(chip) => values.set(name, write_chip(chip)),
            }
        }
        let mut bundle = self.parsed.borrow_mut();
        if !bundle.has_message(&id)
            && let Some(entry) = self.index.borrow_mut().entry(&id)
        {
            let parsed = FluentResource::try_new(entry.into());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(partial, _errors)| partial));
        }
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
