//! The menu's dials.

use ratatui::layout::Position;

use super::Player;
use crate::app::{Event, Gesture};
use crate::screen::MouseButton;

#[test]
fn a_level_is_remembered_until_its_games_settings_change() {
    let mut player = Player::new("");
    player.keys("Right Right Down Right Right Right Right Right");
    let mut player = player.restart();
    // The study board is no level, and those on the way to it were not chosen.
    player
        .sees("Minesweeper ‹ Expert")
        .sees("Connect Four Medium");
    let config = player.home.path().join("config.toml");
    assert_eq!(std::fs::read_to_string(&config).unwrap(), "");

    std::fs::write(config, "[minesweeper]\npreset = \"intermediate\"").unwrap();
    player.restart().sees("‹ Intermediate");
}

#[test]
fn the_mouse_turns_the_dial_of_any_row_without_starting_it() {
    let mut player = Player::new("");
    let level = player.find("Classic");
    player.send(Event::Mouse(level, Gesture::Hover)).look(0);
    let arrow = Position::new(player.find("›").x, level.y);
    player.click_at(arrow, MouseButton::Left).look(600);
    player.keys("Enter").sees("4 pegs, 6 colours, 10 tries");
}
