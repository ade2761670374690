//! What the unit tests share.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::games::GAMES;
use crate::model::message::Message;
use crate::ui::text::{Catalogue, Language};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn say(message: Message) -> String {
    Catalogue::new(Language::English, &GAMES.texts()).say(message)
}

/// `original` with a few bytes changed, added, repeated or cut off.
pub fn mangled(original: impl Into<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let original = original.into();
    let byte = prop_oneof![
        any::<u8>(),
        b'0'..=b'9',
        prop::sample::select(original.clone())
    ];
    prop::collection::vec((0..9, any::<Index>(), byte), 1..4).prop_map(move |edits| {
        let mut bytes = original.clone();
        for (kind, at, byte) in edits {
            let at = at.index(bytes.len() + 1);
            match kind {
                0 => bytes.truncate(at),
                1 | 2 => bytes.insert(at, byte),
                3 => bytes.extend_from_within(at..),
                _ if at == bytes.len() => {}
                4 => drop(bytes.remove(at)),
                _ => bytes[at] = byte,
            }
        }
        bytes
    })
}
