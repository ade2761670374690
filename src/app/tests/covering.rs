//! A screen that is covered stands still, and its time is not counted.

use ratatui::layout::Size;

use super::{HUMANS, Player};
use crate::screen::Go;
use crate::training::{Course, PuzzleSource};

type Step = fn(&mut Player);

/// Each way to put a screen out of sight, with the way to bring it back.
const COVERS: [(Step, Step); 3] = [
    (
        |player| _ = player.hurry("?"),
        |player| _ = player.hurry("Esc"),
    ),
    (
        |player| player.window = Size::new(9, 9),
        |player| player.window = Size::new(80, 24),
    ),
    (
        |player| player.app.set_suspended(true, player.at),
        |player| player.app.set_suspended(false, player.at),
    ),
];

fn cover_for_a_minute(player: &mut Player, (cover, uncover): (Step, Step)) {
    cover(player);
    player.wait(0).wait(30_000).wait(30_000);
    uncover(player);
    player.wait(0);
}

#[test]
fn a_replay_goes_on_from_where_it_was_covered() {
    for cover in COVERS {
        let mut player = Player::playing("connect-four", HUMANS);
        player.keys("1 2 1 2 1 2 1 w").sees("Move 1/7");
        cover_for_a_minute(&mut player, cover);
        player.sees("Move 1/7").wait(1000).sees("Move 2/7");
    }
}

#[test]
fn a_puzzle_is_timed_only_while_it_is_in_view() {
    for cover in COVERS {
        let mut player = Player::new("");
        player.go(Go::Train(Course::of("connect-four", PuzzleSource::New)));
        player.wait(2000);
        cover_for_a_minute(&mut player, cover);
        player.wait(1000).hurry("i");
        let attempts = crate::store::Store::new(player.home.path()).new_attempts();
        assert_eq!(attempts[0].whole().unwrap().ms, 3000);
    }
}
