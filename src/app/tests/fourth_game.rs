//! What a game gets from the shared layer, tried on [`Nim`].

use super::Player;
use super::nim::Nim;
use crate::model::record::Outcome;
use crate::play::GameList;

fn at_the_menu() -> Player {
    Player::in_arcade(GameList(&[&Nim]), "")
}

#[test]
fn it_is_on_the_menu_and_a_fair_win_is_a_score() {
    let mut player = at_the_menu();
    player.sees("Nim").sees("Take the last stick.");
    player.keys("Enter").sees("Nim of 10").sees("[10 sticks]");
    player.keys("4").sees("There are not so many.");
    player
        .hurry("2 3 3")
        .wait(0)
        .sees("You win")
        .sees("The first win");
    player.keys("Esc").sees("your best 5 takes");
}

#[test]
fn it_is_saved_resumed_and_hinted() {
    let mut player = at_the_menu();
    player.keys("Enter 2").sees("[7 sticks]");
    let mut player = player.restart();
    player.sees("Continue").keys("Enter").sees("[7 sticks]");
    player
        .keys("i")
        .sees("The best take is 3.")
        .sees("Practice game");
    player.keys("u").sees("[10 sticks]");
}

#[test]
fn it_is_reviewed_and_replayed() {
    let mut player = at_the_menu();
    player.keys("Enter 2 1 1").sees("You lost");
    assert_eq!(player.history()[0].outcome, Outcome::Lost);
    player.keys("r m").sees("Blunder").sees("[7 sticks]");
    player.sees("The best take is 3.");
    player.keys("Esc").hurry("w").wait(0).sees("[10 sticks]");
    player.wait(1200).sees("Move 2/6").sees("[7 sticks]");
}
