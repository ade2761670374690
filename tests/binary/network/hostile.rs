//! A guest who has the code and keeps no rule. The host must play on, and its history stay sound.
use std::io::Write;

use serde_json::json;

use super::Side;
use super::peer::{Peer, seal_and_unseal};

#[test]
fn a_name_is_only_text_and_an_illegal_move_loses() {
    for illegal in ["9", "\x1b[2Jx", ""] {
        let (mut host, port, code) = Side::host("c4");
        let mut peer = Peer::join(port, &code, "\x1b]0;a\x07\u{202e}Eve\n and a long tail");
        host.take_turn("4");
        peer.send_moves(0, &[illegal]);
        host.term.sees("sent a move");
        assert!(!host.term.has_received("\x1b]0;") && !host.term.has_received("\u{202e}"));
        assert_eq!(host.history(), ["won ]0;aEve and a long tail"]);
    }
}

#[test]
fn moves_out_of_turn_wait_and_repeated_ones_count_once() {
    let (mut host, port, code) = Side::host("c4");
    let mut peer = Peer::join(port, &code, "Eve");
    for _ in 0..500 {
        peer.send_moves(0, &["2", "2"]);
    }
    host.term
        .sees("Discs 0")
        .send("1")
        .sees("Discs 2")
        .send("1")
        .sees("Discs 4");
    peer.send_moves(1, &["3"]);
    host.term.sees("no longer have");
    assert_eq!(host.history(), ["abandoned Eve"]);
}

#[test]
fn an_oversized_garbled_or_cut_off_message_only_costs_the_connection() {
    let (mut host, port, code) = Side::host("c4 --first opponent");
    let faults: [fn(&mut Peer); 5] = [
        |peer| (0..9).for_each(|_| peer.send_frame(&[b' '; 16 << 10])),
        |peer| peer.send_frame(&[b' '; 20_000]),
        |peer| peer.send_frame(br#"{"moves":{"round":1,"fr"#),
        |peer| peer.send_frame(&[b'['; 10_000]),
        |peer| {
            drop(
                peer.stream
                    .write_all(b"\0\x20 is less than it says, or garbled."),
            )
        },
    ];
    for fault in faults {
        let mut peer = Peer::join(port, &code, "Eve");
        fault(&mut peer);
        while peer.receive().is_some() {}
    }
    let mut peer = Peer::join(port, &code, "Eve");
    peer.send_moves(0, &["4"]);
    host.take_turn("5");
    assert_eq!(peer.until("moves")["moves"], json!(["5"]));
    assert!(host.history().is_empty());
}

#[test]
fn a_false_clue_or_another_secret_loses_the_duel() {
    let [seal, unseal] = seal_and_unseal("507");
    let [_, another] = seal_and_unseal("456");
    for (clue, shown, outcome) in [
        ("clue:0,0", &unseal, "lost Eve"),
        ("clue:3,0", &unseal, "won Eve"),
        ("clue:0,0", &another, "won Eve"),
    ] {
        let (mut host, port, code) = Side::host("hb --mode duel --preset three");
        let mut peer = Peer::join(port, &code, "Eve");
        peer.send_moves(0, &[&seal, clue, "g368", shown]);
        host.term
            .sees("enter your own secret")
            .send("368\r")
            .sees("Your turn")
            .send("123\r");

        host.term.sees(if outcome == "won Eve" {
            "does not fit"
        } else {
            "Eve found your"
        });
        assert_eq!(host.history(), [outcome]);
    }
}

#[test]
fn a_racer_who_claims_a_move_off_the_board_loses() {
    let (mut host, port, code) = Side::host("mines");
    let mut peer = Peer::join(port, &code, "Eve");
    peer.send_moves(0, &["o4,4", "o200,3"]);
    host.term.sees("sent a move");
    assert_eq!(host.history(), ["won Eve"]);
}

#[test]
fn a_guest_of_another_version_is_told_the_hosts_and_gets_no_seat() {
    for (version, advice) in [(1, "They need to upgrade"), (3, "You need to upgrade")] {
        let (mut host, port, code) = Side::host("c4");
        let mut peer = Peer::connect(port, &code);
        peer.send(json!({"version": version}));
        assert_eq!(
            peer.receive(),
            Some(json!({"version": 2, "name": null, "guest": null}))
        );
        assert_eq!(peer.receive(), None);
        host.term.sees(advice);
    }
}
