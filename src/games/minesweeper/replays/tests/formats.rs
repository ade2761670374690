//! One game in each binary format: on the board of [`super::BOARD`], a win in two clicks.

use jiff::civil::date;
use jiff::tz::TimeZone;

use super::{import, refusal};
use crate::model::record::{Outcome, Record};

/// The game begins at 2020-09-13 12:26:40 UTC.
const START: u32 = 1_600_000_000;

fn record(bytes: Vec<u8>) -> Record {
    import(bytes).unwrap().unwrap()
}

fn start_of(bytes: Vec<u8>) -> i64 {
    record(bytes).result.unwrap().finished.as_second() - 1
}

/// The start as a clock without a time zone tells it.
fn local_start() -> i64 {
    let time = date(2020, 9, 13).at(12, 26, 40, 0);
    TimeZone::system().to_timestamp(time).unwrap().as_second()
}

/// `press` is the code of the second press of the left button.
fn avf(year: &str, press: u8) -> Vec<u8> {
    let mut bytes = vec![52, 0, 0, 0, 0, 6, 2, 3, 0, 2, 1, 1, 1, 3];
    bytes.extend([127; 16]);
    bytes.extend(format!("[3|W3H4M2|13.9.{year}.12:26:40:0000|13.12:26:41:0000|B2T2.00]").bytes());
    for (code, second, x, y) in [
        (3, 1, 8, 56),
        (5, 1, 8, 56),
        (press, 2, 24, 8),
        (5, 2, 24, 8),
    ] {
        bytes.extend([code, 0, second, x, 0, 0, 0, y]);
    }
    bytes.extend([0; 8]);
    bytes.extend(b"Skin: 1\rNorth\r");
    bytes
}

/// Version 2 of RMV.
fn rmv(question_marks: u8, mode: u8) -> Vec<u8> {
    let mut bytes = b"*rmv\0\x02\x01\x05\0\0\0\0".to_vec();
    bytes.extend(
        [0u16, 2, 12, 0, 7, 2, 0, 0, 0]
            .map(u16::to_be_bytes)
            .concat(),
    );
    bytes.extend([0, 0]);
    bytes.extend(START.to_be_bytes());
    bytes.extend([3, 4, 0, 2, 0, 0, 2, 0]);
    bytes.extend([question_marks, 0, mode, 3, 2, 0, 16, 0, 0]);
    for (code, ms, x, y) in [(3, 0u32, 8, 56), (2, 1000, 24, 8), (3, 1000, 24, 8)] {
        bytes.push(code);
        bytes.extend((ms << 8).to_be_bytes());
        bytes.extend([0, x, 0, y]);
    }
    bytes.push(16);
    bytes
}

/// Version 3 of EVF, whose date is text.
fn old_evf(software: &str, start: &str) -> Vec<u8> {
    let mut bytes = vec![3, 0x80, 0, 4, 3, 0, 2, 16, 0, 0, 0, 2, 0, 3, 232];
    bytes.extend(format!("{software}\0\0\0\0{start}\0\0\0\0").bytes());
    bytes.extend([0b1010_0000, 0]);
    for (code, ms, x, y) in [
        (2, 0u32, 8, 56),
        (3, 0, 8, 56),
        (2, 1000, 24, 8),
        (3, 1000, 24, 8),
    ] {
        bytes.push(code);
        bytes.extend(&ms.to_be_bytes()[1..]);
        bytes.extend([0, x, 0, y]);
    }
    bytes.push(255);
    bytes
}

/// Version 4 of EVF, as a converter writes it. `between` are the events between the two clicks.
fn evf(software: &str, mode: u8, between: &[u8]) -> Vec<u8> {
    let mut bytes = vec![4, 0x88, 0, 4, 3, 0, 2, 16, 0, mode, 0, 2, 0, 0, 3, 232];
    bytes.extend(b"XX");
    bytes.extend((u64::from(START) * 1_000_000).to_be_bytes().repeat(2));
    bytes.extend(format!("{software}\0converter\0utf-8\0North\0\0\0\0\0").bytes());
    bytes.extend([0b1010_0000, 0]);
    bytes.extend(b"\0\x01speed\0");
    bytes.extend([2, 0, 0, 8, 0, 56, 3, 0, 0, 0, 0, 0]);
    bytes.extend(between);
    bytes.extend([2, 0, 0, 16, 255, 208, 3, 0, 0, 0, 0, 0]);
    bytes.extend([0, 0, 0]);
    bytes
}

/// A pause of one second in version 4 of EVF.
const PAUSE: &[u8] = &[255, 3, 232];

pub fn samples() -> Vec<Vec<u8>> {
    vec![
        avf("2020", 3),
        rmv(0, 0),
        old_evf("Test", ""),
        evf("Test", 0, PAUSE),
    ]
}

#[test]
fn the_same_game_has_one_id_in_every_format() {
    let id = record(avf("2020", 3)).id;
    for game in samples().into_iter().map(record) {
        assert_eq!((&game.id, game.ms), (&id, 1000));
    }
}

#[test]
fn a_mode_with_a_known_board_or_moving_mines_is_practice() {
    for mode in 0..=10 {
        for bytes in [rmv(0, mode), evf("Test", mode, PAUSE)] {
            let is_practice = record(bytes).summary().unwrap().is_practice();
            assert_eq!(is_practice, [1, 2, 7, 8, 9, 10].contains(&mode), "{mode}");
        }
    }
}

#[test]
fn an_avf_is_refused_by_its_true_cause() {
    for year in ["10000", "2020000000000", "+2020000000000"] {
        assert!(refusal(avf(year, 3)).contains("the year"), "{year}");
    }
    assert!(refusal(avf("2020", 11)).contains("Shift-clicks cannot be read. Convert"));
    assert!(refusal(avf("2020", 12)).contains("damaged"));
}

#[test]
fn an_rmv_states_its_question_marks() {
    assert_eq!(record(rmv(0, 0)).rules["question_marks"], false);
    assert_eq!(record(rmv(1, 0)).rules["question_marks"], true);
}

#[test]
fn a_converted_evf_keeps_the_date_of_its_original() {
    let microseconds = format!("{START}000000");
    for bytes in [
        avf("2020", 3),
        evf("Arbiter", 0, PAUSE),
        evf("0.97 beta", 0, PAUSE),
        old_evf("Arbiter", &microseconds),
        old_evf("Arbiter", "13.9.2020.12:26:40:0000"),
    ] {
        assert_eq!(start_of(bytes), local_start());
    }
    for bytes in [
        evf("Viennasweeper", 0, PAUSE),
        old_evf("Viennasweeper", &microseconds),
        old_evf("Viennasweeper", &START.to_string()),
    ] {
        assert_eq!(start_of(bytes), i64::from(START));
    }
    let from_clone = record(evf("0.97 beta", 0, PAUSE));
    assert_eq!(from_clone.source.as_deref(), Some("Clone"));
}

#[test]
fn an_absurd_year_in_a_converted_evf_is_passed_over() {
    let bytes = old_evf("Arbiter", "13.9.2020000000000.12:26:40:0000");
    assert_eq!(record(bytes).result.unwrap().outcome, Outcome::Won);
}

#[test]
fn events_of_the_board_and_of_metrics_only_take_their_time() {
    let between = [
        &[101, 250, 2, 3][..],
        &[200, 250, 39, 16, 64, 2, 3, 4, 5, 6, 7, 8],
        &[201, 250, 39, 16, b'o', b'k', 0],
        &[81, 250],
    ];
    assert_eq!(
        record(evf("Test", 0, &between.concat())).moves,
        record(evf("Test", 0, PAUSE)).moves
    );
    assert!(refusal(evf("Test", 0, &[222, 0])).contains("events that cannot be read"));
}

#[test]
fn a_game_is_given_up_only_if_its_events_run_to_its_time() {
    let one_click = |last_move_ms: u16| {
        let mut bytes = old_evf("Test", "");
        // It was not won, took nine seconds, and lacks the second click.
        bytes[1] = 0;
        bytes[13..15].copy_from_slice(&9000u16.to_be_bytes());
        bytes.truncate(bytes.len() - 17);
        bytes.extend([1, 0]);
        bytes.extend(last_move_ms.to_be_bytes());
        bytes.extend([0, 8, 0, 8, 255]);
        bytes
    };
    let outcome = record(one_click(9000)).result.unwrap().outcome;
    assert_eq!(outcome, Outcome::Abandoned);
    assert!(refusal(one_click(500)).contains("cut short"));
}
