//! Several players: names, switching, and the high scores that they share.

use super::Player;
use super::results::{TWO_CODES, win};
use crate::app::Event;
use crate::screen::Go;

/// The keys that lead from the top of the menu to the row of the players.
const TO_PLAYERS: &str = "@title-player";

#[test]
fn a_high_score_offers_a_name_and_gets_it_at_once() {
    let mut player = Player::playing("hit-and-blow", TWO_CODES);
    win(&mut player).sees("1 ★ You").sees("Add your name");
    player
        .keys("c N o r t q Backspace h Enter")
        .sees("1 ★ North");
    assert!(!player.screen().contains("Add your name"));
    player.restart().sees("Player North");
}

#[test]
fn each_player_has_their_own_games_and_sees_the_score_to_beat() {
    let mut player = Player::playing("hit-and-blow", TWO_CODES);
    win(&mut player)
        .keys("Esc Enter Space Esc")
        .sees("Continue");
    player.keys(TO_PLAYERS).keys("Right Enter");
    player
        .app
        .handle(Event::Paste("ゆき\x1b[2J and more".into()), player.at);
    player.keys("Enter").sees("Player ゆき[2J and");
    let mut player = player.restart();
    assert!(!player.screen().contains("Continue"));
    player.keys("Down Down Enter").sees("To beat");
    player.go(Go::Scores);
    player
        .keys("Tab Tab Left")
        .sees("Player 1 holds the record");
    player.keys("Enter").sees("Replay");
}

#[test]
fn a_name_that_is_taken_is_refused_and_two_people_pick_theirs() {
    let mut player = Player::new(super::HUMANS);
    player
        .keys(TO_PLAYERS)
        .keys("Enter A Enter Right Enter a Enter");
    player
        .sees("already a player called A")
        .keys("Backspace B Enter");
    player
        .keys("Down Enter")
        .sees("Starts ‹ B ›")
        .sees("Goes second A");
    player.keys("Left Enter 1 2 1 2 1 2 1").sees("A wins");
}
