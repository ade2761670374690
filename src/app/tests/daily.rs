//! The daily: who may see it, what it is ranked against, and help in it.

use jiff::SignedDuration;

use super::Player;
use crate::app::schedule::today;
use crate::games::GAMES;
use crate::screen::{Go, Watch};

const GAME: &str = "hit-and-blow";

impl Player {
    /// Types the secret of today's Hit & Blow daily.
    pub fn win_the_daily(&mut self) -> &mut Self {
        let game = GAMES.named(GAME).unwrap();
        let daily = game
            .daily(today(self.at), &game.default_settings())
            .unwrap();
        self.enter(daily.setup["secret"].as_str().unwrap())
    }

    pub fn begin_the_daily(&mut self) -> &mut Self {
        self.begin_the_daily_of(GAME)
    }

    pub fn begin_the_daily_of(&mut self, game: &'static str) -> &mut Self {
        self.go(Go::Daily(game, today(self.at)));
        self
    }

    pub fn sleep_a_day(&mut self) -> &mut Self {
        self.at.wall += SignedDuration::from_hours(24);
        self.wait(0)
    }
}

/// The first player has won today's daily, and a second one is at the menu.
fn second_player() -> Player {
    let mut player = Player::new("");
    player.begin_the_daily().win_the_daily();
    player.keys("Esc @title-players Enter Down Enter B Enter");
    player
}

fn may_watch(player: &mut Player, how: Watch) -> bool {
    player.go(Go::WatchStored(how, player.history()[0].id.clone()));
    let is_refused = player.screen().contains("you can still play");
    assert_eq!(player.app.screens.is_menu_on_top(), is_refused);
    player.keys("Esc");
    !is_refused
}

#[test]
fn the_daily_of_another_is_shown_only_after_ones_own_first_try() {
    let mut player = second_player();
    for how in [Watch::Replay, Watch::Review, Watch::Pace] {
        assert!(!may_watch(&mut player, how));
    }
    player.begin_the_daily().enter("0123").keys("Esc");
    assert!(!may_watch(&mut player, Watch::Replay));
    // The try that was begun is still ranked on the next day.
    assert!(!may_watch(player.sleep_a_day(), Watch::Replay));
    player.keys("@menu-continue Enter n n Esc");
    assert!(may_watch(&mut player, Watch::Replay));
}

#[test]
fn a_daily_that_was_missed_can_be_watched() {
    assert!(may_watch(second_player().sleep_a_day(), Watch::Review));
}

#[test]
fn a_daily_is_ranked_against_its_own_day_alone() {
    let mut player = second_player();
    player.begin_the_daily().sees("To beat 1 try").keys("Esc");
    player.sleep_a_day().begin_the_daily();
    assert!(!player.screen().contains("To beat"));
    player.enter("0123").win_the_daily().sees("1 ★ B");
    assert!(!player.screen().contains("Player 1"));
    player.go(Go::Scores);
    player.keys("Enter");
    player.sees("1 ★ B");
    assert!(!player.screen().contains("Player 1"));
}

#[test]
fn help_in_a_daily_asks_first_and_the_same_key_takes_it() {
    for key in ["i", "a", "u"] {
        let mut player = Player::new("");
        player.begin_the_daily().enter("0123");
        player.keys(key).sees(&format!("Press {key} again"));
        player.keys("Left").keys(key).sees("one ranked try");
        assert!(!player.screen().contains("Practice game"));
        player.keys(key).sees("Practice game");
    }
}

#[test]
fn a_result_leads_through_the_open_dailies_to_today() {
    let mut player = Player::new("");
    player
        .begin_the_daily()
        .win_the_daily()
        .sees("Next: Minesweeper");
    player.keys("Enter Space n n").sees("Next: Connect Four");
    player
        .keys("Enter 1 n n Enter")
        .sees("✗ Lost ✗ Lost ✓ Won")
        .sees("1-day streak");
    player
        .sleep_a_day()
        .sees("1-day streak")
        .sleep_a_day()
        .sees("1-day streak ended");
}

#[test]
fn a_daily_that_is_begun_after_its_day_is_late() {
    let mut from_the_calendar = Player::new("");
    from_the_calendar.keys("@title-today Enter Up Left Enter");
    let mut left_open = Player::new("");
    left_open.begin_the_daily().sleep_a_day();
    for mut player in [from_the_calendar, left_open] {
        player
            .enter("0123")
            .sees("Practice game")
            .keys("Esc")
            .sees("The daily of");
        player.keys("Enter n n").go(Go::Today);
        player.sees("··○");
        assert!(!player.history()[0].ranked);
    }
}
