use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::games::GAMES;
use crate::model::message::msg;
use crate::testing::source_code;
use crate::ui::theme::Role;

/// Each message's id and source. It goes on until the next line that starts with a letter.
fn entries(source: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let line_starts = source.match_indices('\n').map(|(end, _)| end + 1);
    let starts = [0].into_iter().chain(line_starts).filter(|&start| {
        source
            .as_bytes()
            .get(start)
            .is_none_or(u8::is_ascii_alphabetic)
    });
    starts.tuple_windows().map(|(start, end)| {
        (
            source[start..end].split(' ').next().unwrap(),
            &source[start..end],
        )
    })
}

#[test]
fn a_text_can_refer_to_a_term_and_to_a_message_of_another_file() {
    const SOURCE: &str = "-name = Nim\ngreeting = { -name }: { you }\n";
    let text = Catalogue::new(
        Language::English,
        &[Texts {
            english: SOURCE,
            japanese: SOURCE,
        }],
    );
    assert_eq!(text.say("greeting"), "Nim: You");
}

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
            .map(|rest| rest.split([' ', '}']).next().unwrap())
            // Only Japanese inflects a clause by whether it is the last.
            .filter(|&name| name != "last" || !id.starts_with("hb-fact-"));
        assert!(
            all.insert(id, arguments.collect()).is_none(),
            "{id} stands twice"
        );
    }
    all
}

#[test]
fn both_languages_have_every_message_with_the_same_arguments() {
    let english = messages(Language::English);
    let japanese = messages(Language::Japanese);
    for id in english.keys().chain(japanese.keys()) {
        assert_eq!(english.get(id), japanese.get(id), "{id}");
    }
}

#[test]
fn english_can_be_drawn_in_ascii() {
    let texts = GAMES.texts();
    for symbol in Language::English.sources(&texts).flat_map(str::chars) {
        assert!(symbol.is_ascii() || "×·".contains(symbol), "{symbol}");
    }
}

#[test]
fn the_code_and_the_catalogue_name_the_same_messages() {
    let code = source_code();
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
        "topic-",
        "lesson-",
        "clicks-",
        "pace-",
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

#[test]
fn a_chip_is_a_face_on_screen_and_words_elsewhere() {
    let text = Catalogue::new(Language::English, &[]);
    let chip = Role::Success.chip("1a", msg!("you"));
    let message = msg!("alert-and-more", first = chip, more = "\u{2}x\u{3}y\u{2}");
    assert_eq!(text.say(message.clone()), "You (and xy more)");
    let marked = text.say_marked(message);
    assert_eq!(marked.text, "1a (and xy more)");
    let [chip] = &marked.chips[..] else {
        panic!("{marked:?}");
    };
    assert_eq!((chip.range.clone(), &*chip.role), (0..2, "success"));
}
