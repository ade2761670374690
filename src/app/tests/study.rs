//! The review and the study board: stepping, variations, and playing on.

use super::{HUMANS, Player};
use crate::screen::MouseButton;

/// The second player lets a three that is open at both ends be made, with the fourth disc.
const GAME: &str = "4 4 5 5 3 2 6";

fn reviewing() -> Player {
    let mut player = Player::playing("connect-four", HUMANS);
    player.keys(GAME).keys("r");
    player
}

fn studying() -> Player {
    let mut player = Player::new(HUMANS);
    player.keys("@menu-modes Left").sees("Study").keys("Enter");
    player
}

fn printed(player: &Player) -> Vec<String> {
    player.app.parting_words().collect()
}

#[test]
fn a_review_steps_by_keys_and_by_clicks() {
    let mut player = reviewing();
    player.keys("Home").sees("1.▶4 ✓").sees("Best");
    player.keys("Right Right").sees("3.▶5 ? ").sees("Mistake");
    player.keys("m").sees("5 ? ▶5 ??");
    player.keys("End").sees("The end").keys("i").sees("over");
    player.click("5 ?", MouseButton::Left).sees("3.▶5 ? ");
}

#[test]
fn a_variation_is_kept_beside_the_game_and_can_be_played_on() {
    let mut player = reviewing();
    player.keys("Home Right Right 7").sees("Variation");
    player.keys("Left").sees("3.▶5 ? ").sees("Also tried 7");
    player.keys("7 1 g").sees("Discs 4");
    assert_eq!(player.history().len(), 1);
}

#[test]
fn the_study_board_takes_back_redoes_and_keeps_its_variations() {
    let mut player = studying();
    player.keys("4 4 5 3 u u").sees("Player 1 to move");
    assert_eq!(printed(&player), ["44"]);
    player.keys("y y y");
    assert_eq!(printed(&player), ["4453"]);
    player.keys("u u 1 u").sees("Also tried 5").keys("5 y Esc");
    assert_eq!(printed(&player), ["4453"]);
    assert!(!player.screen().contains("Continue"));
    assert_eq!(player.history(), []);
    let mut player = player.restart();
    player
        .keys("@menu-modes Left Enter u u")
        .sees("Also tried 1");
    assert_eq!(printed(&player), ["44"]);
}

#[test]
fn a_move_in_the_review_of_a_hidden_game_reveals_nothing() {
    let mut player = Player::playing("hit-and-blow", "[hit_and_blow]\nmax_guesses = 1\n");
    let secret = super::results::seeded_secret(&player);
    let before = player.enter("0123").keys("r Home").screen();
    let clues = |screen: &str| screen.matches(" hit").count();
    // Trying the secret itself gets no clue, and leaves it covered.
    let after = player.enter(&secret).screen();
    assert!(!after.contains("Variation") && !after.contains("4 hits"));
    assert!(clues(&after) <= clues(&before));
    player.sees("▶").sees("? ? ? ? the secret");
    assert_eq!(player.history().len(), 1);
}

#[test]
fn a_hint_that_comes_after_a_move_is_dropped() {
    let mut player = Player::playing("connect-four", super::HUMANS);
    player.keys("4 4").hurry("i");
    let stale = player.app.take_jobs();
    assert_eq!(stale.len(), 1);
    player.hurry("1");
    stale.into_iter().for_each(|job| job(&|| {}));
    assert!(!player.wait(1000).screen().contains("show the line"));
    player.keys("i").sees("show the line");
}
