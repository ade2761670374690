//! Whatever the other side sends, a match and the games that it makes hold up.
use jiff::Timestamp;
use proptest::prelude::*;
use std::path::Path;
use std::time::{Duration, Instant};

use super::protocol::{Hello, VERSION};
use super::*;
use crate::config::Config;
use crate::config::keymap::Action;
use crate::games::GAMES;
use crate::model::invitation::Invitation;
use crate::model::record::Change;
use crate::model::record::Id;
use crate::play::Phase;
use crate::screen::{Context, Effect, Input};
use crate::store::{HighScores, Players};
use crate::testing::{mangled, seeded};
use crate::training::Ledger;
use crate::ui::{Surroundings, Ui};

/// A guest whose link is never run, so that it is only told what a test tells it.
fn guest() -> FriendMatch {
    let invitation = Invitation {
        address: "127.0.0.1:0".into(),
        code: AccessCode([0; 10]),
    };
    let mut guest = FriendMatch::join(GAMES, None, invitation, Id::fresh());
    guest.take_jobs();
    guest
}

fn offers() -> Vec<Vec<u8>> {
    let offer = |game: &dyn crate::play::AnyGame| {
        let record = game.start(&game.default_settings(), Start::seeded(1));
        let record = game.against_a_friend(record, None, &Stop::never()).unwrap();
        encode(&Packet::Game(Offer {
            round: 1,
            ..game.offer_of(&record).unwrap()
        }))
    };
    GAMES.iter().map(offer).collect()
}

fn game_after(guest: &mut FriendMatch, packet: &[u8]) -> Option<Record> {
    guest.receive(packet);
    guest.take_jobs().into_iter().for_each(|job| job(&|| {}));
    guest.advance()
}

fn moves(round: u32, from: usize, moves: &str) -> Vec<u8> {
    encode(&Packet::Moves {
        round,
        from,
        moves: moves.split(' ').map(Into::into).collect(),
    })
}

#[test]
fn a_guest_takes_each_game_once() {
    for offer in offers() {
        let mut guest = guest();
        let record = game_after(&mut guest, &offer).unwrap();
        assert_eq!(record.access().unwrap().round, 1);
        assert!(game_after(&mut guest, &offer).is_none());
    }
}

#[test]
fn moves_may_come_twice_but_may_not_change_or_leave_a_gap() {
    let too_long = "4".repeat(MOST_MOVE_BYTES + 1);
    for (packet, known, is_breach) in [
        (moves(1, 0, "1 2"), 2, false),
        (moves(1, 1, "2 3"), 3, false),
        (moves(1, 0, "1"), 2, false),
        (moves(2, 2, "3"), 2, false),
        (moves(1, 1, "5 3"), 2, true),
        (moves(1, 3, "4"), 2, true),
        (moves(1, usize::MAX, "4"), 2, true),
        (moves(1, 2, &too_long), 2, true),
    ] {
        let mut guest = guest();
        game_after(&mut guest, &offers()[1]);
        guest.receive(&moves(1, 0, "1 2"));
        guest.receive(&packet);
        assert_eq!(
            (guest.contact.moves.len(), guest.contact.has_broken_rules),
            (known, is_breach)
        );
    }
}

#[test]
fn a_hello_of_another_version_says_who_must_upgrade() {
    for (version, id) in [
        (VERSION - 1, "friend-version-older"),
        (VERSION + 1, "friend-version-newer"),
    ] {
        let hello = format!(r#"{{"version":{version},"name":["of another shape"]}}"#);
        let read = Hello::read(hello.as_bytes());
        assert!(matches!(read, Err(protocol::BadHello::OtherVersion(reason)) if reason.id == id));
    }
}

/// Whether a move is stored once the friend has dropped a disc, and the player has typed a code.
fn takes_a_move(record: Record) -> bool {
    let mut screen = GAMES
        .named(&record.game)
        .unwrap()
        .screen(record, Phase::Begun, None)
        .unwrap();
    let config = Config::defaults(Path::new(""), &GAMES.default_settings());
    let ui = Ui::new(&config, Surroundings::detect(false), &GAMES.texts()).unwrap();
    let mut friend = Contact {
        presence: Presence::Present,
        ..Contact::default()
    };
    if screen.heading(&ui).rules == "rules-connect-four" {
        friend.moves.push("1".into());
    }
    let home = tempfile::tempdir().unwrap();
    let players = Players::read(home.path());
    let mut cx = Context {
        now: Instant::now(),
        wall: Timestamp::UNIX_EPOCH,
        ui: &ui,
        ledger: &Ledger::default(),
        player: &players.current(),
        players: &players,
        high_scores: &HighScores::default(),
        friend: Some(&friend),
        effects: Vec::new(),
    };
    let digits = (1..=9).chain([0]).map(Input::Digit);
    for input in digits.chain([Input::Action(Action::Select)]) {
        screen.tick(&mut cx);
        screen.handle(input, &mut cx);
        cx.now += Duration::from_secs(1);
    }
    cx.effects
        .iter()
        .any(|effect| matches!(effect, Effect::Append(Change::Move(_))))
}

fn packets() -> impl Strategy<Value = Vec<u8>> {
    let others = [
        moves(1, 0, "4 g0123 o4,4"),
        encode(&Packet::Done { round: 1, ms: 9 }),
        encode(&Packet::Bye { for_good: true }),
    ];
    prop::sample::select([offers(), others.into()].concat()).prop_flat_map(mangled)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_packet_gives_no_game_or_one_that_can_be_played(packet in packets()) {
        let _ = Hello::read(&packet);
        if let Some(record) = game_after(&mut guest(), &packet) {
            prop_assert!(takes_a_move(record));
        }
    }
}
