//! Sharing a result, and racing the challenge in it.

use super::*;
use crate::model::challenge::Challenge;

impl Player {
    fn shares(&mut self) -> String {
        let text = self
            .keys("s")
            .sees("clipboard")
            .app
            .take_text_to_copy()
            .unwrap();
        assert!(text.lines().count() <= 12, "{text}");
        text
    }

    /// A friend who has pasted a message into Join.
    fn challenged_by(message: &str) -> Self {
        let mut friend = Self::new("");
        friend.go(Go::Join);
        friend.app.handle(Event::Paste(message.into()), friend.at);
        friend.keys("Enter");
        friend
    }
}

#[test]
fn a_friend_races_the_clues_resumes_and_answers() {
    let mut sender = Player::playing("hit-and-blow", "");
    let text = sender.enter("0123").enter("4567").enter("8720").shares();
    assert!(text.starts_with("puzzlebox Hit & Blow: Classic · 4 digits\nWon in 3 tries · ★ Bronze\n🟩🟨⬛⬛\n🟨⬛⬛⬛\n🟩🟩🟩🟩\npuzzlebox challenge PB"), "{text}");
    let mut friend = Player::challenged_by(&text);
    friend
        .sees("won this in 3 tries")
        .sees("1 ? ? ? ?")
        .enter("1345")
        .sees("1 ● ○ · ·")
        .sees("2 ? ? ? ?");
    let mut friend = friend.restart();
    friend
        .keys("Enter")
        .sees("1 ● ○ · ·")
        .enter("8720")
        .sees("by 1 try");
    assert!(
        friend
            .shares()
            .contains("Won in 2 tries\nYou won in 3 tries. I win!")
    );
    assert!(!friend.history()[0].ranked && friend.history()[0].challenger.is_some());
}

#[test]
fn a_friend_starts_from_the_same_opening_and_sees_the_bar_move() {
    let mut sender = Player::playing(
        "minesweeper",
        "[minesweeper]\nwidth = 30\nheight = 16\nmines = 99\n",
    );
    sender.keys("Space");
    for _ in 0..12 {
        sender.keys("i Space");
    }
    let text = sender.keys("n n").shares();
    assert!(
        text.contains("with help") && text.lines().last().unwrap().len() <= 220,
        "{text}"
    );
    let pace = Challenge::find(&text).unwrap().challenger.pace;
    assert!(pace.is_sorted() && pace[0] < pace[8]);
    let mut friend = Player::challenged_by(&text);
    friend
        .keys("Space")
        .wait(60_000)
        .sees(&format!("✗ {}%", pace[8]))
        .keys("n n")
        .sees("Neither");
    let setup_of = |player: &Player| {
        player
            .app
            .store
            .records()
            .read(&player.history()[0].id)
            .unwrap()
            .setup
    };
    for field in ["rows", "start", "deal"] {
        assert_eq!(setup_of(&friend)[field], setup_of(&sender)[field]);
    }
}

#[test]
fn connect_four_shows_its_board_unless_it_is_the_daily_and_names_nobody() {
    let mut player = Player::playing("connect-four", &format!("{HUMANS}[ui]\nascii = true\n"));
    let text = player.keys("1 2 1 2 1 2 1").shares();
    assert!(
        text.is_ascii()
            && text.ends_with("x......\nxo.....\nxo.....\nxo.....")
            && !text.contains("Player"),
        "{text}"
    );
    let text = player
        .begin_the_daily_of("connect-four")
        .keys("1 n n")
        .shares();
    assert!(
        text.ends_with("\n.x") && text.lines().count() == 3,
        "{text}"
    );
}

#[test]
fn today_is_one_card() {
    let mut player = Player::new("");
    player
        .begin_the_daily()
        .win_the_daily()
        .sleep_a_day()
        .begin_the_daily()
        .win_the_daily()
        .go(Go::Today);
    assert!(player.shares().ends_with("1 of 3 won\n⬛ Minesweeper: Not played yet\n⬛ Connect Four: Not played yet\n🟩 Hit & Blow: Won in 1 try · 2-day streak"));
}
