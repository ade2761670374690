//! Connect Four on screen.

use super::looks::{Sight, snapshot, snapshots_of, visit};
use super::{HUMANS, Player};
use crate::screen::Go;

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

#[test]
fn a_match_keeps_its_tally_and_stays_out_of_the_scores() {
    let mut player = Player::playing("connect-four", HUMANS);
    player.keys("1 2 1 2 1 2 1").sees("Player 1 wins");
    player.keys("n 1").sees("Player 1 to play");
    let mut player = player.restart();
    player.keys("Enter 2 1 2 1 2 1").sees("Player 2 wins");
    player.sees("Player 1 1 - Player 2 1");
    player.go(Go::Scores);
    player.keys("Enter");
    player.sees("No high score yet");
}

#[test]
fn undo_after_the_end_leaves_the_point_where_it_is() {
    let mut player = Player::playing("connect-four", HUMANS);
    player.keys("1 2 1 2 1 2 1 u 7 2").sees("Player 2 wins");
    player.sees("Player 1 1 - Player 2 0");
}

#[test]
fn a_replay_takes_as_long_as_the_game_and_names_the_winner() {
    let mut player = Player::playing("connect-four", HUMANS);
    player
        .keys("1 2 1 2")
        .wait(5000)
        .keys("1 2 3 2")
        .hurry("w")
        .wait(0);
    player
        .wait(8300)
        .sees("Move 4/8")
        .wait(1200)
        .sees("Move 5/8");
    player.wait(3000).sees("Player 2 wins");
}

#[test]
fn the_discs_of_the_daily_are_nobodys() {
    let mut player = Player::new("");
    player.begin_the_daily_of("connect-four");
    player.keys("u").sees("nothing to undo");
    player.keys("i i Enter u u u").sees("Discs 20");
}

#[test]
fn a_hint_before_the_first_move_of_the_daily_is_stored() {
    let mut player = Player::new("");
    player.begin_the_daily_of("connect-four");
    player.keys("i i");
    let mut player = player.restart();
    assert!(!player.app.store.unfinished()[0].help.is_empty());
}

#[test]
fn the_winning_four_flash_without_colour_too() {
    let config = format!("{HUMANS}\n[ui]\nascii = true\ntheme = \"mono\"");
    let mut player = Player::playing("connect-four", &config);
    player.keys("1 2 1 2 1 2 3").hurry("2").wait(0);
    let mut lit: Vec<_> = (0..20)
        .map(|_| player.wait(50).screen().matches("*O*").count())
        .collect();
    lit.dedup();
    assert_eq!(lit, [0, 4, 0, 4, 0, 4]);
}
