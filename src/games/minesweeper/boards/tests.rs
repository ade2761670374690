//! Each format, whole and damaged.

use proptest::prelude::*;

use super::*;
use crate::games::minesweeper::layout::Layout;
use crate::testing::{mangled, say};

const GRID: &str = "*..\n..*\n";
const MBF: [u8; 8] = [3, 2, 0, 2, 0, 0, 2, 1];
const HEX: &str = "03 02 00 02 00 00 02 01\n";
const JSON: &str = "{\"rows\":[\"*..\",\"..*\"],\"start\":[1,0]}\n";
const RAWVF: &str =
    "Program: any\nWidth: 3\nHeight: 2\nMines: 2\nBoard:\n*00\n00*\nEvents:\n0.00 lc 1 1\n";

fn only(bytes: impl AsRef<[u8]>) -> Result<Layout, String> {
    read(bytes.as_ref()).and_then(Boards::only).map_err(say)
}

#[test]
fn every_format_gives_the_same_board() {
    let layout = only(GRID).unwrap();
    assert_eq!(mbf::write(&layout), MBF);
    let utf16: Vec<_> = format!("\u{FEFF}{GRID}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let texts = [
        "\u{FEFF}*..  \r\n..*\r\n\r\n",
        "# start 1,0\r*..\r..*",
        "\n*..\n\n# the last row\n..*\n\n",
        HEX,
        "0302000200000201",
        JSON,
        RAWVF,
        &RAWVF.to_uppercase(),
    ];
    let files = texts.map(str::as_bytes).into_iter();
    for bytes in files.chain([&MBF[..], &utf16]) {
        assert_eq!(only(bytes).as_ref(), Ok(&layout), "{bytes:?}");
    }
}

#[test]
fn several_boards_are_never_one() {
    let started = format!("# start 1,0\n{GRID}");
    let texts = [&started, HEX, JSON, RAWVF].map(str::as_bytes);
    for one in texts.into_iter().chain([&MBF[..]]) {
        let boards = read(&one.repeat(3)).unwrap();
        assert_eq!(boards.layouts, vec![only(GRID).unwrap(); 3]);
        assert!(say(boards.only().unwrap_err()).contains("has 3 boards"));
    }
}

#[test]
fn too_many_boards_are_refused_as_that_in_every_format() {
    let spaced = format!("{GRID}\n");
    let texts = [&spaced, HEX, JSON].map(str::as_bytes);
    for one in texts.into_iter().chain([&MBF[..]]) {
        let said = only(one.repeat(200_001)).unwrap_err();
        assert!(said.contains("more than 200000 boards"), "{said}");
    }
    let said = only([255, 255, 0, 1, 0, 0].repeat(1000)).unwrap_err();
    assert!(said.contains("cells in all"), "{said}");
}

#[test]
fn a_board_has_the_limits_of_the_settings() {
    let sides = [0, 1, 2, 255, 256, 258];
    for (width, height, mines) in itertools::iproduct!(sides, sides, [0, 1, 3, 4, 65024, 65025]) {
        assert_eq!(
            list::grid_of(width, height, mines),
            crate::games::minesweeper::settings::checked_grid(width, height, mines)
        );
    }
}

#[test]
fn a_gap_divides_boards_and_is_in_doubt_where_they_are_equally_wide() {
    for (text, is_in_doubt) in [
        ("*..\n..*\n\n*..\n..*", true),
        ("*.\n..\n# two\n*.\n..", true),
        ("*.\n..\n\n*..\n...", false),
    ] {
        let boards = read(text.as_bytes()).unwrap();
        assert_eq!(boards.layouts.len(), 2, "{text}");
        assert_eq!(boards.could_be_fewer, is_in_doubt, "{text}");
    }
}

#[test]
fn errors_name_their_cause() {
    let wide = format!("*{0}\n.{0}", ".".repeat(255));
    let cut = RAWVF.replace("Height: 2", "Height: 3");
    let torn = format!("{JSON}{}", &JSON[..12]);
    let cases: [(&[u8], &str); 15] = [
        (b"3x2x1\n1HH\nHHH\n", "analyze"),
        (b"", "empty"),
        (b"*..\n..", "row 2"),
        (b"*x.\n...", "\"x\""),
        (b"...\n...", "mines"),
        (b"# start 0,0\n*.\n..\n# start 0,0\n*.\n.", "board 2: row 2"),
        (wide.as_bytes(), "255"),
        (&MBF[..7], "8 bytes"),
        (&[3, 2, 0, 2, 0, 0, 2, 1, b'\n'], "8 bytes"),
        (&[3, 2, 0, 2, 0, 0, 0, 0], "twice"),
        (b"03 02 00 01 03 00", "3,0"),
        (b"03 02 00 02 00 00 02 0", "pair up"),
        (cut.as_bytes(), "height"),
        (torn.as_bytes(), "line 2"),
        (&JSON.as_bytes()[..20], "JSON is damaged"),
    ];
    for (bytes, cause) in cases {
        let said = only(bytes).unwrap_err();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn any_other_file_is_told_the_formats() {
    let files: [&[u8]; 10] = [
        b"\x34\x9a\x07\x11\xc2\x03\x01\x02\x03\x04[0|12.10.2021]",
        b"*rmv\x00\x01\x00\x00\x12\x34",
        b"\x03\x00\x00\x10\x1e\x00\x63\x10",
        b"\x11\x4d\x35\x00\x00\x00\x00\x00\x00\x00\x00",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"PK\x03\x04\x14\0\0\0\x08\0",
        b"# Notes\n* buy milk\n",
        b"4453\n121\n",
        b"{\"version\":1,\"game\":\"minesweeper\"}",
        b"Width: 8\nHeight: 8\n",
    ];
    for bytes in files {
        assert_eq!(
            only(bytes),
            Err(say(msg!("ms-unknown-format"))),
            "{bytes:?}"
        );
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(1000))]

    #[test]
    fn a_mangled_file_is_refused_or_has_playable_boards(
        bytes in prop_oneof![
            mangled([GRID, GRID].join("\n")),
            mangled(JSON),
            mangled(RAWVF),
            mangled(HEX),
            mangled(MBF),
        ],
    ) {
        match read(&bytes) {
            Ok(boards) => {
                prop_assert!(!boards.layouts.is_empty());
                for layout in boards.layouts {
                    prop_assert_eq!(only(mbf::write(&layout)), Ok(layout));
                }
            }
            Err(problem) => prop_assert!(!say(problem).contains(char::is_control)),
        }
    }
}
