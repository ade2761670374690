//! What the unit tests share.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::games::GAMES;
use crate::model::message::Message;
use crate::ui::text::{Catalogue, Language};

/// A config that gives the same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A message in English.
pub fn say(message: Message) -> String {
    Catalogue::new(Language::English, &GAMES.texts()).say(message)
}

/// All of the program's source, without its folders of tests.
pub fn source_code() -> String {
    code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

fn code_in(path: &Path) -> String {
    if path.ends_with("tests") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path)
            .unwrap()
            .map(|entry| code_in(&entry.unwrap().path()))
            .collect()
    } else {
        fs::read_to_string(path).unwrap()
    }
}

/// A way to damage a file at one place.
#[derive(Clone, Copy, Debug)]
enum Harm {
    CutOff,
    RepeatTheRest,
    Insert(u8),
    Remove,
    Replace(u8),
}

impl Harm {
    fn apply(self, bytes: &mut Vec<u8>, place: Index) {
        let at = place.index(bytes.len() + 1);
        match self {
            Self::CutOff => bytes.truncate(at),
            Self::RepeatTheRest => bytes.extend_from_within(at..),
            Self::Insert(byte) => bytes.insert(at, byte),
            Self::Remove | Self::Replace(_) if at == bytes.len() => {}
            Self::Remove => drop(bytes.remove(at)),
            Self::Replace(byte) => bytes[at] = byte,
        }
    }
}

/// `original` with a few bytes changed, added, repeated or cut off.
pub fn mangled(original: impl Into<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let original = original.into();
    // Digits and the file's own bytes are the likeliest to get past a parser.
    let own_byte = prop::sample::select(original.clone());
    let byte = prop_oneof![any::<u8>(), b'0'..=b'9', own_byte];
    let harm = prop_oneof![
        1 => Just(Harm::CutOff),
        1 => Just(Harm::RepeatTheRest),
        2 => byte.clone().prop_map(Harm::Insert),
        1 => Just(Harm::Remove),
        4 => byte.prop_map(Harm::Replace),
    ];
    prop::collection::vec((harm, any::<Index>()), 1..4).prop_map(move |harms| {
        let mut bytes = original.clone();
        for (harm, place) in harms {
            harm.apply(&mut bytes, place);
        }
        bytes
    })
}
