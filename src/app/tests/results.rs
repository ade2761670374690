//! Results, and settings that change while the arcade runs.

use ratatui::layout::Size;

use super::Player;
use crate::games::GAMES;
use crate::model::record::Outcome;
use crate::play::Start;
use crate::screen::Go;

/// A game of Hit & Blow that is won in a try or two.
pub const TWO_CODES: &str = "[hit_and_blow]\nlength = 1\nsymbols = 2\n";

/// Wins the game of [`Player::playing`] at the first try.
pub fn win(player: &mut Player) -> &mut Player {
    let secret = seeded_secret(player);
    player.enter(&secret).wait(2000).wait(2000)
}

pub fn seeded_secret(player: &Player) -> String {
    let game = GAMES.named("hit-and-blow").unwrap();
    let record = game.start(&player.app.configured(game), Start::seeded(1));
    record.setup["secret"].as_str().unwrap().into()
}

fn configure(player: &Player, text: &str) {
    std::fs::write(player.home.path().join("config.toml"), text).unwrap();
}

#[test]
fn a_record_says_what_it_beat_and_then_sleeps() {
    let mut player = Player::playing("hit-and-blow", "");
    win(player.enter("0123")).sees("Bronze medal!");
    assert_eq!(player.app.deadline(player.at.now), None);
    let game = GAMES.named("hit-and-blow").unwrap();
    player.go(Go::Play(
        game.start(&game.default_settings(), Start::seeded(1))
            .into(),
    ));
    player.sees("To beat 2 tries");
    win(&mut player)
        .sees("beating your 2 tries")
        .sees("2 wins in a row");
    player.keys("Enter").sees("To beat 1 try");
}

#[test]
fn a_win_without_help_earns_the_next_level_and_the_menu_follows() {
    let mut player = Player::playing("hit-and-blow", "[hit_and_blow]\npreset = \"three\"\n");
    win(&mut player)
        .sees("Try Classic")
        .keys("g")
        .sees("4 digits");
    player.keys("Esc").sees("Hit & Blow Classic");
}

#[test]
fn help_says_once_that_the_game_is_now_practice() {
    let mut player = Player::playing("hit-and-blow", "");
    player.enter("0123").keys("i").sees("a practice game now");
    assert!(!player.keys("a").screen().contains("practice game now"));
    win(&mut player).sees("Practice: you had a hint");
    assert!(!player.screen().contains("Try Mastermind"));
}

#[test]
fn giving_up_a_long_game_has_a_result_and_f2_has_none() {
    let mut player = Player::playing("hit-and-blow", "");
    let secret = seeded_secret(&player);
    player.enter("0123").wait(30_000).keys("n n");
    player.sees("You gave up").sees(&secret).sees("Play again");
    player
        .keys("Enter")
        .enter("0123")
        .wait(30_000)
        .keys("F2")
        .sees("Tries 0");
    let outcomes: Vec<_> = player.history().iter().map(|game| game.outcome).collect();
    assert_eq!(outcomes, [Outcome::Abandoned; 2]);
}

#[test]
fn a_board_that_scrolls_stays_where_it_was_when_the_game_ends() {
    let config = "[minesweeper]\nwidth = 60\nheight = 40\nmines = 1500\ndeal = \"opening\"\n";
    let mut player = Player::playing("minesweeper", config);
    player.window = Size::new(80, 24);
    let numbers = |player: &mut Player| -> Vec<_> {
        let buffer = player.buffer();
        let on_the_board = buffer
            .area
            .positions()
            .filter(|at| at.x < 60 && (2..19).contains(&at.y));
        on_the_board
            .filter(|&at| buffer[at].symbol().parse::<u8>().is_ok())
            .collect()
    };
    let before = numbers(player.keys("Enter Right Right Right Right"));
    while player.history().is_empty() {
        player.keys("Right Enter");
    }
    let after = numbers(player.wait(2000).sees("Play again"));
    assert!(!before.is_empty() && before.iter().all(|at| after.contains(at)));
}

#[test]
fn an_edit_takes_effect_at_the_menu_and_at_a_new_game_and_a_bad_one_does_not() {
    let mut player = Player::new("");
    configure(&player, "[minesweeper]\nwidth = 21\n");
    player.keys("Enter Space").sees("21×9");
    configure(&player, "[minesweeper]\nwidth = 22\n");
    player.keys("F2 Space").sees("22×9");
    configure(&player, "[minesweeper]\nwidth = 999\n");
    player
        .keys("F2")
        .sees("The old settings stay")
        .keys("Left")
        .sees("22×9");
}

#[test]
fn a_resumed_game_names_the_new_settings_only_if_they_have_changed() {
    let mut player = Player::new("");
    player.keys("Right Right Enter Space");
    let mut player = player.restart();
    assert!(!player.keys("Enter").screen().contains("settings now"));
    configure(&player, "[minesweeper]\nwidth = 21\n");
    let mut player = player.restart();
    player
        .keys("Enter")
        .sees("settings now say 21×9")
        .keys("n")
        .sees("Minesweeper 21×9");
}
