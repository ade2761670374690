//! Connect Four on screen.

use super::HUMANS;
use super::looks::{Sight, snapshot, snapshots_of, visit};

pub const TOUR: &[Sight] = &[
    Sight {
        name: "connect_four_analysis",
        game: Some("connect-four"),
        config: "[connect_four]\nopponent = \"human\"\nwidth = 5\nheight = 4\n",
        keys: "3 3 2 a i",
    },
    Sight {
        name: "connect_four_result",
        game: Some("connect-four"),
        config: HUMANS,
        keys: "4 4 5 5 3 2 6",
    },
    Sight {
        name: "connect_four_review",
        game: Some("connect-four"),
        config: HUMANS,
        keys: "4 4 5 5 3 2 6 r",
    },
    Sight {
        name: "connect_four_explain",
        game: Some("connect-four"),
        config: HUMANS,
        keys: "4 4 5 5 3 2 e",
    },
    Sight {
        name: "connect_four_line",
        game: Some("connect-four"),
        config: HUMANS,
        keys: "4 4 5 5 i i i i",
    },
    Sight {
        name: "connect_four_help",
        game: Some("connect-four"),
        config: "",
        keys: "?",
    },
];

#[test]
fn snapshots() {
    snapshots_of(TOUR);
    snapshot("connect_four_in_colour", &mut visit(&TOUR[0], ""));
}
