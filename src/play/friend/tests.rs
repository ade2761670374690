//! Whatever the other side sends, a match and the games that it makes hold up.
use jiff::Timestamp;
use proptest::prelude::*;
use std::path::Path;
use std::time::{Duration, Instant};

use super::protocol::{self, Hello, VERSION};
use crate::play::Start;
use crate::support::stop::Stop;

use super::round::MOST_MOVE_BYTES;
use super::*;
use crate::config::Config;
use crate::config::keymap::Action;
use crate::games::GAMES;
use crate::model::invitation::AccessCode;
use crate::model::invitation::Invitation;
use crate::model::record::Change;
use crate::play::Phase;
use crate::screen::{Context, Effect, Input};
use crate::store::{HighScores, Players};
use crate::testing::{mangled, seeded};
use crate::training::Ledger;
use crate::ui::{Surroundings, Ui};

/// A guest whom a host has let in.
fn guest() -> FriendMatch {
    let invitation = Invitation {
        address: "127.0.0.1:0".into(),
        code: AccessCode([0; 10]),
    };
    let mut guest = FriendMatch::join(GAMES, invitation, None);
    guest.greet(&guest.hello(), Instant::now()).unwrap();
    guest
}

fn offers() -> Vec<Vec<u8>> {
    let offer = |game: &dyn crate::play::AnyGame| {
        let record = game.start(&game.default_settings(), Start::seeded(1));
        let record = game.against_a_friend(record, None, &Stop::never()).unwrap();
        encode(&Packet::Game(NewGame {
            round: 1,
            ..game.as_new_game(&record).unwrap()
        }))
    };
    GAMES.iter().map(offer).collect()
}

fn game_after(guest: &mut FriendMatch, packet: &[u8]) -> Option<Record> {
    guest.receive(packet, Instant::now());
    guest
        .take_output()
        .jobs
        .into_iter()
        .for_each(|job| job(&|| {}));
    guest.advance(Instant::now())
}

fn moves(round: u32, from: usize, moves: &str) -> Vec<u8> {
    encode(&Packet::Moves {
        round,
        from,
        moves: moves.split(' ').map(Into::into).collect(),
        proof: None,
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
        guest.receive(&moves(1, 0, "1 2"), Instant::now());
        guest.receive(&packet, Instant::now());
        let game = &guest.contact.game;
        assert_eq!(
            (
                game.moves.len(),
                game.is_past_the_limits || game.do_moves_differ
            ),
            (known, is_breach)
        );
    }
}

#[test]
fn a_friend_cannot_make_moves_for_the_player_by_saying_that_it_has_heard_them() {
    let mut guest = guest();
    game_after(&mut guest, &offers()[1]);
    let heard = Packet::Heard {
        round: 1,
        count: 1,
        moves: vec!["1".into()],
        proof: Some([0; 16]),
    };
    guest.receive(&encode(&heard), Instant::now());
    assert!(guest.contact.game.do_moves_differ && guest.contact.game.returned_moves.is_empty());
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
        friend.game.moves.push("1".into());
    }
    friend.game.is_ready = true;
    let home = tempfile::tempdir().unwrap();
    let players = Players::read(home.path());
    let mut cx = Context {
        rush_scores: &crate::store::RushScores::default(),
        now: Instant::now(),
        wall: Timestamp::UNIX_EPOCH,
        ui: &ui,
        ledger: &Ledger::default(),
        player: &players.current(),
        players: &players,
        high_scores: &HighScores::default(),
        import: &Default::default(),
        friend: Some(&friend),
        effects: Vec::new(),
    };
    let digits = (1..=9).chain([0]).map(Input::Digit);
    let enter = [Input::Action(Action::Select)];
    for input in enter.clone().into_iter().chain(digits).chain(enter) {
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
        encode(&Packet::Stance(Stance {
            round: 1,
            finished_ms: Some(9),
            report: Some(Report::Won),
            wish: Some(Wish::Any),
            ..Stance::default()
        })),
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
