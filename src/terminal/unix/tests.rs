//! Bytes as terminals send them, and the events that they become.

use std::time::{Duration, Instant};

use proptest::prelude::*;

use super::decoder::Decoder;
use crate::app::Event;
use crate::config::key::Key;

/// The events of chunks that each come some milliseconds after the one before, by name.
fn decode(chunks: &[(u64, &[u8])]) -> Vec<String> {
    let mut decoder = Decoder::default();
    let mut now = Instant::now();
    let mut events = Vec::new();
    for &(pause, bytes) in chunks.iter().chain(&[(1000, &b""[..])]) {
        now += Duration::from_millis(pause);
        if let Some(deadline) = decoder.deadline().filter(|&deadline| deadline <= now) {
            events.extend(decoder.expire(deadline));
        }
        events.extend(decoder.feed(bytes, now));
    }
    let name = |event| match event {
        Event::Key(key) => key.to_string(),
        Event::Mouse(position, gesture) => format!("{gesture:?}@{},{}", position.x, position.y),
        Event::Wheel(action) => format!("wheel-{action:?}"),
        Event::Paste(text) => format!("paste:{text}"),
    };
    events.into_iter().map(name).collect()
}

/// Bytes as terminals send them, and the events that they stand for.
const SEQUENCES: &[(&str, &str)] = &[
    ("4", "4"),
    ("Q", "Q"),
    ("３", "3"),
    ("\r", "Enter"),
    ("\x08", "Backspace"),
    ("\x03", "Ctrl-c"),
    ("\x1c", "Ctrl-\\"),
    ("\x1b[67;5u", "Ctrl-c"),
    ("\x1b\x1b[D", "Alt-Left"),
    ("\x1b\x1bOA", "Alt-Up"),
    ("\x1b\x1b[3~", "Alt-Delete"),
    ("\x1b[1;3D", "Alt-Left"),
    ("\x1b[a", "Shift-Up"),
    ("\x1b[d", "Shift-Left"),
    ("\x1bOc", "Ctrl-Right"),
    ("\x1b\t", "Alt-Tab"),
    ("\x1b\x7f", "Alt-Backspace"),
    ("\x1b\x1bq", "Esc Alt-q"),
    ("\x1b\x1b[?62;22c", "Esc"),
    ("\x1b[<2;3;3m", "ReleaseRight@2,2"),
    ("\x1b\x03", "Esc Ctrl-c"),
    ("\x1bq", "Alt-q"),
    ("\x1b[A", "Up"),
    ("\x1bOB", "Down"),
    ("\x1b[Z", "Shift-Tab"),
    ("\x1b[1;5C", "Ctrl-Right"),
    ("\x1b[15~", "F5"),
    ("\x1b[[A", "F1"),
    ("\x1bOt", "4"),
    ("\x1bOM", "Enter"),
    ("\x1b[<0;77;22M", "Press(Left)@76,21"),
    ("\x1b[<0;77;22m", "Release@76,21"),
    ("\x1b[<16;3;3M", "Press(Right)@2,2"),
    ("\x1b[<32;3;3M", "Drag@2,2"),
    ("\x1b[M\"!#", "Press(Right)@0,2"),
    ("\x1b[<65;3;3M", "wheel-Down"),
    ("\x1b\x1b[<35;21;15M", "Esc Hover@20,14"),
    ("\x1b[200~12\x1b[Aq\x1b[201~", "paste:12\x1b[Aq"),
    ("\x1b]11;rgb:1414/1717/1f1f\x07", ""),
    ("\x1b]4;1;rgb:cd/00/00\x1b\\", ""),
    ("\x1bP>|XTerm(379)\x1b\\", ""),
    ("\x1b_Gi=31;OK\x1b\\", ""),
    ("\x1b[?62;22c", ""),
    ("\x1b[>41;379;0c", ""),
    ("\x1b[?2026;2$y", ""),
    ("\x1b[12;40R", ""),
    ("\x1b[8;24;80t", ""),
    ("\x1b[;5A", ""),
    ("\x1b[I", ""),
];

#[test]
fn each_sequence_gives_its_events() {
    for (bytes, events) in SEQUENCES {
        assert_eq!(
            decode(&[(0, bytes.as_bytes())]).join(" "),
            *events,
            "{bytes:?}"
        );
    }
}

#[test]
fn an_unfinished_sequence_swallows_nothing_for_long() {
    for opening in ["\x1b[?", "\x1b[<3", "\x1b]11;", "\x1bP1", "\x1b[M "] {
        assert_eq!(
            decode(&[(0, opening.as_bytes()), (5, b"\x03")]),
            ["Ctrl-c"],
            "{opening:?}"
        );
        assert_eq!(
            decode(&[(0, opening.as_bytes()), (600, b"4")]),
            ["4"],
            "{opening:?}"
        );
    }
    assert_eq!(decode(&[(0, b"\x1b[200~abc"), (600, b"\x03")]), ["Ctrl-c"]);
    assert_eq!(
        decode(&[(0, b"\x1b[<"), (300, b"1"), (300, b"2")]),
        ["2"],
        "typing does not prolong the wait"
    );
}

#[test]
fn a_lone_esc_is_the_key_and_the_late_rest_of_a_report_plays_nothing() {
    assert_eq!(decode(&[(0, b"\x1b"), (100, b"4")]), ["Esc", "4"]);
    assert_eq!(decode(&[(0, b"\x1b\x1b"), (40, b"4")]), ["Esc", "Esc", "4"]);
    assert_eq!(decode(&[(0, b"\x1b\x1b[<3")]), ["Esc"]);
    assert_eq!(
        decode(&[(0, b"\x1b"), (100, b"[<35;21;15M4")]),
        ["Esc", "4"]
    );
    assert_eq!(
        decode(&[(0, b"\x1b"), (100, b"]11;rgb:14/17/1f\x074")]),
        ["Esc", "4"]
    );
}

#[test]
fn every_control_key_that_can_be_bound_arrives_under_its_name() {
    for symbol in ('a'..='z').chain(['@', '[', '\\', ']', '^', '_']) {
        if let Some(key) = Key::named(&format!("Ctrl-{symbol}")) {
            assert_eq!(decode(&[(0, &[symbol as u8 & 0x1F])]), [key.to_string()]);
        }
    }
    for symbol in '!'..='~' {
        let [name] = &decode(&[(0, &[0x1B, symbol as u8])])[..] else {
            panic!("Alt-{symbol}")
        };
        assert_eq!(
            Key::named(name)
                .and_then(Key::after_esc)
                .and_then(Key::symbol),
            Some(symbol)
        );
    }
}

/// Any byte, but often one that escape sequences are made of.
fn byte_of_input() -> impl Strategy<Value = u8> {
    const IN_SEQUENCES: &[u8] = b"\x1b\x1b[[O<;;0129~MRu";
    prop_oneof![any::<u8>(), prop::sample::select(IN_SEQUENCES)]
}

proptest! {
    #![proptest_config(crate::testing::seeded(500))]

    #[test]
    fn joining_and_splitting_sequences_changes_no_event(
        sequences in prop::collection::vec(prop::sample::select(SEQUENCES), 1..8),
        chunk in 1usize..12,
    ) {
        let bytes: Vec<_> = sequences.iter().flat_map(|(bytes, _)| bytes.bytes()).collect();
        let expected: Vec<_> = sequences
            .iter()
            .flat_map(|(_, events)| events.split_whitespace())
            .collect();
        let chunks: Vec<_> = bytes.chunks(chunk).map(|bytes| (4, bytes)).collect();
        prop_assert_eq!(decode(&chunks), expected);
    }

    #[test]
    fn a_key_gets_through_after_any_bytes(
        bytes in prop::collection::vec(byte_of_input(), 0..24),
    ) {
        prop_assert_eq!(decode(&[(0, &bytes), (1000, b"q")]).pop(), Some("q".into()));
    }
}
