//! The code of a challenge, as chats and strangers treat it.

use itertools::Itertools;
use proptest::prelude::*;

use super::code::seal;
use super::*;
use crate::games::GAMES;
use crate::testing::{mangled, seeded};

fn challenge(name: &str, puzzle_bytes: usize) -> Challenge {
    let challenger = Challenger {
        name: Some(Name::from(name.to_owned())),
        won: true,
        ms: 1_999_999,
        moves: 999,
        helped: false,
        pace: vec![50; 9],
    };
    Challenge {
        puzzle: vec![7; puzzle_bytes],
        challenger,
    }
}

#[test]
fn a_code_is_found_however_a_chat_has_left_it() {
    let sent = challenge("North", 30);
    let code = sent.code().unwrap();
    let broken = |gap: &str| {
        code.as_bytes()
            .chunks(20)
            .map(String::from_utf8_lossy)
            .join(gap)
    };
    for message in [
        code.to_lowercase(),
        format!("a PB for me! try `puzzlebox challenge {code}`, ok?"),
        format!("> {}\r\nsee you", broken("\r\n> ")),
        broken("-\n"),
        broken("\u{200b}"),
        format!("これ{code}です"),
        code.replace('0', "O").replace('1', "l"),
    ] {
        assert_eq!(Challenge::find(&message).as_ref(), Ok(&sent), "{message}");
    }
}

#[test]
fn each_fault_is_named() {
    let fault = |message: &str| Challenge::find(message).unwrap_err().id;
    assert_eq!(fault("hello"), "challenge-missing");
    assert_eq!(
        fault(&challenge("North", 9).code().unwrap()[..30]),
        "challenge-damaged"
    );
    assert_eq!(fault(&seal(vec![2, 0])), "challenge-newer");
    assert_eq!(fault(&"PB ".repeat(20_000)), "challenge-damaged");
    assert_eq!(fault(&"PB ".repeat(30_000)), "challenge-too-long");
}

#[test]
fn the_code_of_an_expert_board_is_handy_with_any_name_and_a_huge_board_has_none() {
    const EXPERT_BYTES: usize = 70;
    for name in ["N".repeat(32), "東".repeat(16)] {
        assert!(challenge(&name, EXPERT_BYTES).code().unwrap().len() <= 200);
    }
    assert_eq!(challenge("North", 700).code(), None);
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn a_mangled_code_is_refused_or_the_same_game(bytes in Just(challenge("North", 20).code().unwrap()).prop_flat_map(mangled)) {
        if let Ok(found) = Challenge::find(&String::from_utf8_lossy(&bytes)) {
            assert_eq!(found, challenge("North", 20));
        }
    }

    #[test]
    fn any_bytes_under_a_true_checksum_are_refused_or_read(body: Vec<u8>) {
        if let Ok(found) = Challenge::find(&seal([&[1], &body[..]].concat())) {
            assert_eq!(found.challenger.name, found.challenger.name.map(|name| Name::from(String::from(name))));
        }
    }

    #[test]
    fn a_forged_puzzle_is_refused_or_can_be_played(
        tag in prop::sample::select(&b"mh"[..]),
        body in prop::collection::vec(prop_oneof![0..5u8, 0..12u8, any::<u8>()], 5..12),
    ) {
        let forged = Challenge { puzzle: [&[tag], &body[..]].concat(), ..challenge("\x1b[2J", 0) };
        if let Ok(record) = GAMES.accept(forged) {
            assert!(!GAMES.playback(record).unwrap().ending(jiff::Timestamp::UNIX_EPOCH).ranked);
        }
    }
}
