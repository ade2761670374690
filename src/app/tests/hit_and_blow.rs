//! Hit & Blow on screen.

use super::looks::{Sight, snapshots_of};

pub const TOUR: &[Sight] = &[
    Sight {
        name: "hit_and_blow_coach",
        game: Some("hit-and-blow"),
        config: "",
        keys: "0 1 2 3 Enter f 0 f a 0 1 2",
    },
    Sight {
        name: "hit_and_blow_duel",
        game: Some("hit-and-blow"),
        config: "[hit_and_blow]\nmode = \"duel\"\n",
        keys: "3 6 8 9 Enter 0 1 2 3 Enter 4",
    },
    Sight {
        name: "hit_and_blow_reverse",
        game: Some("hit-and-blow"),
        config: "[hit_and_blow]\nmode = \"reverse\"\n",
        keys: "0 0 Enter 0 0 Enter",
    },
    Sight {
        name: "hit_and_blow_review",
        game: Some("hit-and-blow"),
        config: "[hit_and_blow]\nmax_guesses = 2\n",
        keys: "0 1 2 3 Enter 1 0 3 2 Enter r",
    },
    Sight {
        name: "hit_and_blow_help",
        game: Some("hit-and-blow"),
        config: "",
        keys: "?",
    },
];

#[test]
fn snapshots() {
    snapshots_of(TOUR);
}
