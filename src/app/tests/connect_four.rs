//! Connect Four on screen.

use super::HUMANS;
use super::looks::{Sight, snapshot, snapshots_of, visit};

pub const TOUR: &[Sight] = &[
    Sight {
        name: "connect_four_analysis",
        game: Some("connect-four"),
        config: HUMANS,
        keys: "4 4 5 a i",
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
        keys: "4 4 5 5 3 2 6 r m",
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
