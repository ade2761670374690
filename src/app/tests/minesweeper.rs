//! Minesweeper on screen.

use super::looks::{Sight, snapshots_of};

pub const TOUR: &[Sight] = &[
    Sight {
        name: "minesweeper_expert",
        game: Some("minesweeper"),
        config: "[minesweeper]\npreset = \"expert\"\n",
        keys: "Space i",
    },
    Sight {
        name: "minesweeper_proof",
        game: Some("minesweeper"),
        config: "[minesweeper]\nlogic = \"pairs\"\n",
        keys: "Space i i",
    },
    Sight {
        name: "minesweeper_explained",
        game: Some("minesweeper"),
        config: "",
        keys: "Space Home PageUp e",
    },
    Sight {
        name: "minesweeper_review",
        game: Some("minesweeper"),
        config: "[minesweeper]\nmines = 60\ndeal = \"opening\"\n",
        keys: "Space Up Up Left f Right Space r",
    },
    Sight {
        name: "minesweeper_odds",
        game: Some("minesweeper"),
        config: "",
        keys: "Space a",
    },
    Sight {
        name: "minesweeper_scrolled",
        game: Some("minesweeper"),
        config: "[minesweeper]\nwidth = 60\nheight = 40\nmines = 300\n",
        keys: "Space PageDown f",
    },
    Sight {
        name: "minesweeper_lost",
        game: Some("minesweeper"),
        config: "[minesweeper]\nmines = 60\ndeal = \"opening\"\n",
        keys: "Space Up Up Left f Right Space",
    },
    Sight {
        name: "minesweeper_help",
        game: Some("minesweeper"),
        config: "",
        keys: "?",
    },
];

#[test]
fn snapshots() {
    snapshots_of(TOUR);
}
