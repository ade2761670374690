//! Small replays that are written here, from games that our own rules play.

mod formats;

use std::fmt::Write;

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::console::InputFile;
use crate::games::GAMES;
use crate::games::minesweeper::grid::{Grid, Point};
use crate::games::minesweeper::moves::{Click, Move};
use crate::games::minesweeper::position::{Cover, Minefield};
use crate::model::record::{Outcome, Record};
use crate::support::random::Random;
use crate::support::stop::Stop;
use crate::testing::{mangled, say};

/// A click at 0,3 opens all but the top row, and shows 1 2 1 under it.
const BOARD: &str = "Board:\n*0*\n000\n000\n000\n";

fn import(bytes: impl Into<Vec<u8>>) -> Option<Result<Record, String>> {
    let file = InputFile {
        name: "replay".into(),
        bytes: bytes.into(),
    };
    Some(GAMES.read_replay(&file)?.map_err(say))
}

/// `events` are such as `lc lr 0,3`, each group a second after the last.
fn rawvf(header: &str, events: &str) -> String {
    let mut text = format!("{header}\n{BOARD}Events:\n");
    for (second, group) in events.split("; ").enumerate() {
        let (codes, cell) = group.rsplit_once(' ').unwrap();
        let Move { at, .. } = format!("o{cell}").parse().unwrap();
        for code in codes.split(' ') {
            let [x, y] = [at.x, at.y].map(|index| 16 * u32::from(index) + 8);
            writeln!(
                text,
                "{second}.00 {code} {} {} ({x} {y})",
                at.x + 1,
                at.y + 1
            )
            .unwrap();
        }
    }
    text
}

/// The moves, and how many clicks did nothing.
fn played(header: &str, events: &str) -> String {
    let record = import(rawvf(header, events)).unwrap().unwrap();
    let moves = record.moves.iter().map(|timed| &timed.text).join(" ");
    format!("{moves} +{}", record.refused)
}

fn refusal(bytes: impl Into<Vec<u8>>) -> String {
    import(bytes).unwrap().unwrap_err()
}

#[test]
fn each_way_to_chord_is_one_click() {
    for (header, chord) in [
        ("", "lc rc lr rr"),
        ("", "rc lc rr lr"),
        ("", "mc mr"),
        ("", "sc lr"),
        ("", "l r l r"),
        ("SuperClick: On", "lc lr"),
        ("", "lc lr"),
    ] {
        let events = format!("lc lr 0,3; rc rr 0,0; {chord} 0,1");
        assert_eq!(played(header, &events), "o0,3 f0,0 c0,1 +0", "{chord}");
    }
}

#[test]
fn a_flag_and_a_chord_may_share_a_press_and_idle_clicks_count() {
    assert_eq!(
        played("", "lc lr 0,3; rc 0,0; lc lr rr 0,1"),
        "o0,3 f0,0 c0,1 +0"
    );
    assert_eq!(
        played("", "lc lr 0,3; mc mr 1,1; rc rr 1,2; lc lr 9,9; lc lr 1,0"),
        "o0,3 o1,0 +3"
    );
}

#[test]
fn flags_before_the_first_click_take_no_time_and_stop_a_flood() {
    let events = "rc rr 2,3; lc lr 0,3; rc rr 2,3; lc lr 2,3; lc lr 1,0";
    let record = import(rawvf("", events)).unwrap().unwrap();
    let times = record.moves.iter().map(|timed| timed.ms).collect_vec();
    assert_eq!(times, [0, 0, 1000, 2000, 3000]);
    assert_eq!(
        record.pointer.iter().map(|stop| stop.0).collect_vec(),
        [0, 1000, 3000]
    );
}

#[test]
fn a_question_mark_can_be_opened() {
    let events = "lc lr 0,3; rc rr rc rr 1,0; rc rr rc rr 1,0; rc rr 1,0; lc lr 1,0";
    assert_eq!(
        played("Marks: On", events),
        "o0,3 f1,0 f1,0 f1,0 f1,0 f1,0 o1,0 +0"
    );
}

#[test]
fn a_game_that_our_rules_do_not_reach_is_refused() {
    assert!(refusal(rawvf("", "lc lr 0,3")).contains("stop before the game ends"));
    assert!(refusal(rawvf("Status: won", "lc lr 0,3; lc lr 0,0")).contains("do not clear"));
    assert!(refusal(rawvf("Status: lost", "lc lr 0,3; lc lr 1,0")).contains("not won"));
    assert!(refusal(rawvf("", "lc lr 0,3") + "1.0 lc here").contains("line 10"));
}

#[test]
fn a_lost_game_that_is_cut_short_is_not_taken_for_given_up() {
    for header in ["Status: lost", "Time: 9.00\nStatus: lost"] {
        assert!(refusal(rawvf(header, "lc lr 0,3")).contains("cut short"));
    }
}

#[test]
fn a_stated_time_is_checked_and_the_clicks_give_the_time() {
    let game = |time| rawvf(&format!("Time: {time}"), "lc lr 0,3; lc lr 1,0");
    for time in ["1.00", "2,00", "0.000", "unknown"] {
        assert_eq!(import(game(time)).unwrap().unwrap().ms, 1000, "{time}");
    }
    assert!(refusal(game("2.11")).contains("another time"));
}

#[test]
fn the_events_may_follow_the_board_without_a_heading() {
    let text = rawvf("", "lc lr 0,3; lc lr 1,0");
    let id = |text: String| import(text).unwrap().unwrap().id;
    for start in ["", "0.000 start\n"] {
        assert_eq!(id(text.replace("Events:\n", start)), id(text.clone()));
    }
}

#[test]
fn stated_question_marks_are_tried_first() {
    for (header, is_on) in [
        ("", false),
        ("Marks: On", true),
        ("QuestionMarks: on", true),
    ] {
        let record = import(rawvf(header, "lc lr 0,3; lc lr 1,0"));
        assert_eq!(record.unwrap().unwrap().rules["question_marks"], is_on);
    }
}

#[test]
fn a_known_board_or_moving_mines_make_a_game_practice() {
    for (mode, is_practice) in [
        ("Classic", false),
        ("density", false),
        ("UPK", true),
        ("Cheat", true),
        ("lucky", true),
    ] {
        let record = import(rawvf(&format!("Mode: {mode}"), "lc lr 0,3; lc lr 1,0"));
        let game = record.unwrap().unwrap().summary().unwrap();
        assert_eq!((game.is_practice(), game.helped), (is_practice, false));
    }
}

#[test]
fn an_archive_is_to_be_unpacked_even_if_a_replay_shows_through() {
    let zip = format!("PK\x03\x04\n{}", rawvf("", "lc lr 0,3; lc lr 1,0"));
    assert!(refusal(zip).contains("Unpack it"));
}

#[test]
fn the_program_and_the_date_are_kept_and_the_player_is_not() {
    let header = "Program: Minesweeper Arbiter\nPlayer: Northerner\nTimestamp: 1600000000";
    let text = rawvf(header, "lc lr 0,3; lc lr 1,0");
    let record = import(text.clone()).unwrap().unwrap();
    let game = record.summary().unwrap();
    assert_eq!(game.source.as_deref(), Some("Arbiter"));
    assert_eq!(game.finished.as_second(), 1_600_000_001);
    assert_eq!(
        (&*game.variant, game.ranked, game.is_practice()),
        ("3x4/2 imported", false, false)
    );
    assert!(!serde_json::to_string(&record).unwrap().contains("erner"));
    let as_on_windows = format!("\u{FEFF}{}", text.to_uppercase().replace('\n', " \r\n"));
    assert_eq!(import(as_on_windows).unwrap().unwrap().id, record.id);
}

#[test]
fn each_move_is_timed_under_the_pattern_that_proves_it() {
    let record = import(rawvf("", "lc lr 0,3; rc rr 0,0; mv 0,1; mc mr 0,1"))
        .unwrap()
        .unwrap();
    let puzzles = GAMES.puzzles("minesweeper").unwrap();
    let pace = puzzles.pace(record, &Stop::never()).unwrap();
    let times = pace
        .times
        .iter()
        .map(|(topic, times)| format!("{topic} {times:?}"))
        .join(" ");
    assert_eq!(times, "1-2-1 [1000] basic [2000]");
    assert_eq!(
        ["left", "right", "chord"].map(|kind| pace.clicks.get(kind).copied().unwrap_or(0)),
        [1, 1, 1]
    );
}

/// A game of random moves to its end.
fn random_game(seed: u64) -> (Minefield, Vec<Move>) {
    let random = &mut Random::new(seed);
    let grid = Grid::new(4 + random.below(9) as u8, 4 + random.below(9) as u8);
    let mut cells = grid.cells().collect_vec();
    random.shuffle(&mut cells);
    let mut field = Minefield::new(Layout::new(grid, cells[..3].to_vec()), 3, None);
    field.flood_keeps_flags = true;
    let mut moves = Vec::new();
    while !field.status().is_over() {
        let cell = *random.pick(&cells).unwrap();
        let click = match field.cover[cell] {
            Cover::Open => Click::Chord,
            Cover::Hidden if moves.is_empty() || random.below(3) > 0 => Click::Open,
            _ => Click::Flag,
        };
        let made = Move {
            click,
            at: grid.point(cell),
        };
        moves.extend(field.play(&made).ok().map(|()| made));
    }
    (field, moves)
}

/// Writes a game as version 3 of EVF, with a move every tenth of a second.
fn evf(field: &Minefield, moves: &[Move]) -> Vec<u8> {
    let time = |index: usize| (100 * index as u32).to_be_bytes()[1..].to_vec();
    let flags = if matches!(field.status(), Status::Won(_)) {
        0x80
    } else {
        0
    };
    let mut bytes = vec![
        3,
        flags,
        0,
        field.grid.height,
        field.grid.width,
        0,
        3,
        16,
        0,
        0,
        0,
        0,
    ];
    bytes.extend(time(moves.len() - 1));
    bytes.extend(b"Test\0\0\0\0\0\0\0\0");
    for eight in &field.grid.cells().chunks(8) {
        let bits = (0..8)
            .rev()
            .zip(eight)
            .map(|(bit, cell)| u8::from(field.layout.is_mine(cell)) << bit);
        bytes.push(bits.sum());
    }
    for (index, made) in moves.iter().enumerate() {
        let press = match made.click {
            Click::Open => 2,
            Click::Flag => 4,
            Click::Chord => 6,
        };
        for code in [press, press + 1] {
            let Point { x, y } = made.at;
            bytes.push(code);
            bytes.extend(time(index));
            bytes.extend(
                [x, y]
                    .map(|index| (16 * u16::from(index)).to_be_bytes())
                    .concat(),
            );
        }
    }
    bytes.push(255);
    bytes
}

#[test]
fn our_own_games_come_back_from_a_binary_replay() {
    for seed in 0..60 {
        let (field, moves) = random_game(seed);
        let record = import(evf(&field, &moves)).unwrap().unwrap();
        assert_eq!(
            record.moves.iter().map(|timed| &timed.text).join(" "),
            moves.iter().join(" ")
        );
        let is_won = matches!(field.status(), Status::Won(_));
        assert_eq!(record.result.unwrap().outcome == Outcome::Won, is_won);
    }
}

#[test]
fn a_version_that_cannot_be_read_is_not_called_damaged() {
    let old_clone = b"\x11Minesweeper Clone\x092004-2006\x18".to_vec();
    for bytes in [
        old_clone,
        b"*rmv\0\x09....".to_vec(),
        vec![7, 0, 0, 8, 8, 0, 10, 16],
    ] {
        assert!(refusal(bytes).contains("this version of"));
    }
}

fn sound_replay() -> impl Strategy<Value = Vec<u8>> {
    let header = "SquareSize: 16\nTimestamp: 1600000000";
    let text = rawvf(header, "lc lr 0,3; rc rr 0,0; mc mr 0,1");
    let binary = (0u64..9).prop_map(|seed| {
        let (field, moves) = random_game(seed);
        evf(&field, &moves)
    });
    let others = prop::sample::select(formats::samples());
    prop_oneof![Just(text.into_bytes()), binary, others]
}

proptest! {
    #![proptest_config(crate::testing::seeded(600))]

    #[test]
    fn a_damaged_replay_is_refused_or_is_a_legal_game(bytes in sound_replay().prop_flat_map(mangled)) {
        if let Some(Ok(record)) = import(bytes) {
            prop_assert!(GAMES.playback(record).is_ok());
        }
    }
}
