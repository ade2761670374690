//! Puts messages into English or Japanese.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::model::message::{Arg, Message, printable};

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

/// Those that belong to no one game.
const SHARED_TEXTS: [Texts; 2] = [
    Texts {
        english: include_str!("../../assets/locales/en/shell.ftl"),
        japanese: include_str!("../../assets/locales/ja/shell.ftl"),
    },
    Texts {
        english: include_str!("../../assets/locales/en/errors.ftl"),
        japanese: include_str!("../../assets/locales/ja/errors.ftl"),
    },
];

impl Language {
    /// From `en`, `ja` or a locale such as `ja_JP.UTF-8`. Anything else is English.
    pub fn from_tag(tag: &str) -> Self {
        Self::first_known([tag.to_owned()])
    }

    /// From a list of locales, the most wanted first.
    pub fn first_known(locales: impl IntoIterator<Item = String>) -> Self {
        let known =
            |locale: String| match locale.to_ascii_lowercase().split(['_', '-', '.']).next()? {
                "ja" => Some(Self::Japanese),
                "en" | "c" | "posix" => Some(Self::English),
                _ => None,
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

/// A message is parsed when it is first needed. Parsing them all would delay the first frame.
pub struct Catalogue {
    /// The source of each message, by its id.
    entries: FxHashMap<&'static str, &'static str>,
    parsed: RefCell<FluentBundle<FluentResource>>,
}

/// A message goes on until the next line that starts with a letter, so it takes any comment
/// before that one with it.
fn entries(source: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let line_starts = source.match_indices('\n').map(|(end, _)| end + 1);
    let starts = [0].into_iter().chain(line_starts).filter(|&start| {
        source
            .as_bytes()
            .get(start)
            .is_none_or(u8::is_ascii_alphabetic)
    });
    starts.tuple_windows().filter_map(|(start, end)| {
        Some((source[start..end].split_once(' ')?.0, &source[start..end]))
    })
}

impl Catalogue {
    pub fn new(language: Language, game_texts: &[Texts]) -> Self {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // Terminals print the bidi marks that would otherwise go round each argument.
        bundle.set_use_isolating(false);
        let mut by_id = FxHashMap::with_capacity_and_hasher(800, Default::default());
        by_id.extend(language.sources(game_texts).flat_map(entries));
        Self {
            entries: by_id,
            parsed: bundle.into(),
        }
    }

    pub fn has(&self, id: &str) -> bool {
        self.entries.contains_key(id)
    }

    pub fn say(&self, message: impl Into<Message>) -> String {
        let Message { id, args } = message.into();
        let mut values = FluentArgs::new();
        for (name, arg) in args {
            match arg {
                Arg::Number(number) => values.set(name, number),
                Arg::Text(text) => values.set(name, printable(&text)),
                Arg::Message(inner) => values.set(name, self.say(inner)),
            }
        }
        let mut bundle = self.parsed.borrow_mut();
        if let Some(&entry) = self.entries.get(&*id).filter(|_| !bundle.has_message(&id)) {
            bundle.add_resource_overriding(
                FluentResource::try_new(entry.into()).unwrap_or_else(|partial| partial.0),
            );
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

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::games::GAMES;
    use crate::model::message::msg;

    /// Each id with the arguments that its text uses.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let texts = GAMES.texts();
        for source in language.sources(&texts) {
            assert!(source.ends_with('\n'));
            let parsed = FluentResource::try_new(source.into());
            assert!(parsed.is_ok(), "{language:?} has a syntax error");
        }
        let mut all = BTreeMap::new();
        for (id, entry) in language.sources(&texts).flat_map(entries) {
            let arguments = entry
                .split('$')
                .skip(1)
                .map(|rest| rest.split([' ', '}']).next().unwrap());
            assert!(
                all.insert(id, arguments.collect()).is_none(),
                "{id} stands twice"
            );
        }
        all
    }

    #[test]
    fn both_languages_have_every_message_with_the_same_arguments() {
        let (english, japanese) = (messages(Language::English), messages(Language::Japanese));
        for id in english.keys().chain(japanese.keys()) {
            assert_eq!(english.get(id), japanese.get(id), "{id}");
        }
    }

    #[test]
    fn english_is_ascii() {
        assert!(Language::English.sources(&GAMES.texts()).all(str::is_ascii));
    }

    fn code_in(folder: &Path) -> String {
        let read = |path: &Path| {
            if path.ends_with("tests") {
                String::new()
            } else if path.is_dir() {
                code_in(path)
            } else {
                fs::read_to_string(path).unwrap()
            }
        };
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| read(&entry.unwrap().path()))
            .collect()
    }

    #[test]
    fn the_code_and_the_catalogue_name_the_same_messages() {
        let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let known = messages(Language::English);
        let ids = code
            .split(concat!("msg", "!("))
            .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
        for id in ids.filter(|&id| id != "id") {
            assert!(known.contains_key(id), "{id} has no text");
        }
        // These ids are put together from the names of games, settings and actions.
        let built = [
            "opponent-",
            "moves-",
            "game-",
            "rules-",
            "about-",
            "level-",
            "field-",
            "explain-",
            "choice-",
            "action-",
        ];
        for id in known
            .keys()
            .filter(|id| !built.iter().any(|prefix| id.starts_with(prefix)))
        {
            assert!(code.contains(&format!("\"{id}\"")), "{id} is never used");
        }
    }

    #[test]
    fn escape_codes_in_arguments_are_dropped() {
        let said = Catalogue::new(Language::English, &[])
            .say(msg!("verbatim", text = "a\x1b[2Jb\u{9b}\u{202e}\u{2066}c"));
        assert_eq!(said, "a[2Jbc");
    }

    #[test]
    fn the_first_known_language_of_a_list_is_taken() {
        let first = |list: &str| Language::first_known(list.split(':').map(String::from));
        assert_eq!(first("fr-FR:ja-JP:en"), Language::Japanese);
        assert_eq!(
            ["de:en-GB:ja", "C:ja", "fr", ""].map(first),
            [Language::English; 4]
        );
    }
}
