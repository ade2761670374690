//! Several players: names, switching, and the high scores that they share.

use super::Player;
use super::results::{TWO_CODES, win};
use crate::app::Event;
use crate::model::name::Name;
use crate::screen::Go;
use crate::store::{Players, RosterChange};

const TO_PLAYERS: &str = "@title-players Enter";

#[test]
fn a_high_score_offers_a_name_and_gets_it_at_once() {
    let mut player = Player::playing("hit-and-blow", TWO_CODES);
    win(&mut player).sees("1 ★ You").sees("Add your name");
    player
        .keys("c N o r t q Backspace h Enter")
        .sees("1 ★ North");
    assert!(!player.screen().contains("Add your name"));
    player.restart().sees("classics North");
}

#[test]
fn each_player_has_their_own_games_and_sees_the_score_to_beat() {
    let mut player = Player::playing("hit-and-blow", TWO_CODES);
    win(&mut player)
        .keys("Esc Enter Space Esc")
        .sees("Continue");
    player.keys(TO_PLAYERS).keys("Down Enter");
    player
        .app
        .handle(Event::Paste("ゆき\x1b[2J and more".into()), player.at);
    player.keys("Enter").sees("ゆき[2J and more");
    let mut player = player.restart();
    assert!(!player.screen().contains("Continue"));
    player.keys("Down Down Enter").sees("To beat");
    player.go(Go::Scores);
    player.keys("End Up Enter");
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
        .keys("Right Enter A Enter Down Enter a Enter");
    player
        .sees("already a player called A")
        .keys("Backspace B Enter");
    player
        .keys("Down Enter")
        .sees("Starts ‹ B ›")
        .sees("Goes second A");
    player.keys("Left Enter 1 2 1 2 1 2 1").sees("A wins");
    let players = Players::read(player.home.path());
    let games = players
        .all()
        .iter()
        .map(|it| players.store(it).history().len());
    assert_eq!(Vec::from_iter(games), [1, 1]);
    assert!(
        !player
            .keys("Esc @menu-own-games Enter")
            .sees("A wins")
            .screen()
            .contains('*')
    );
}

#[test]
fn a_game_is_removed_after_a_question_and_can_be_brought_back() {
    for page in ["@menu-own-games", "@title-scores Enter"] {
        let mut player = Player::playing("hit-and-blow", TWO_CODES);
        win(&mut player).keys("Esc").keys(page);
        player
            .keys("Enter Delete")
            .sees("Remove this game?")
            .keys("x Delete");
        assert_eq!(player.history().len(), 1);
        player.keys("Delete").sees("The game is removed");
        assert_eq!(player.history(), []);
        player.keys("Esc");
        assert!(
            !player
                .keys("Esc @game-hit-and-blow")
                .screen()
                .contains("your best")
        );
        player
            .keys("@menu-own-games Enter")
            .sees("No finished")
            .keys("u Enter")
            .sees("Nothing has been removed");
        player
            .keys("u")
            .sees("Won")
            .keys("Esc @game-hit-and-blow")
            .sees("your best");
    }
}

#[test]
fn players_are_merged_removed_and_brought_back_from_their_list() {
    let mut player = Player::playing("hit-and-blow", TWO_CODES);
    win(&mut player).keys("Esc").keys(TO_PLAYERS);
    player
        .keys("Delete")
        .sees("the only player")
        .keys("Down Enter B Enter")
        .keys(TO_PLAYERS);
    player
        .keys("Delete Delete")
        .sees("▶ Player 1 1 game")
        .sees("B removed");
    player.keys("End Enter").sees("B 0 games");
    player
        .keys("Home Right Right Enter Down Enter")
        .sees("Give all the games of Player 1 to B?");
    player.keys("Enter").sees("▶ B 1 game");
    assert!(!player.screen().contains("Player 1"));
}

#[test]
fn a_running_copy_follows_a_rename_from_another_window() {
    let mut player = Player::playing("hit-and-blow", TWO_CODES);
    win(&mut player).keys("Enter");
    for name in ["North", "East"] {
        let mut elsewhere = Players::read(player.home.path());
        elsewhere
            .apply(RosterChange::Rename(
                elsewhere.current(),
                Name::parse(name).unwrap(),
            ))
            .unwrap();
        if player.enter("1").app.screens.is_game_on_top() {
            player.enter("2");
        }
        player.sees(&format!("1 ★ {name}")).keys("Enter");
    }
    player.keys("Esc").keys(TO_PLAYERS).sees("▶ East 3 games");
    assert_eq!(player.app.players.all().len(), 1);
}

#[test]
fn a_removed_daily_gives_no_second_ranked_try() {
    let mut player = Player::new("");
    player
        .begin_the_daily()
        .keys("0 1 2 3 Enter n n Esc @menu-own-games Enter Delete Delete Esc");
    player.begin_the_daily().sees("Practice game");
}
