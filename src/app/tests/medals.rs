//! Medals, and records that change hands.

use super::*;

impl Player {
    /// Starts a ranked game of classic Hit & Blow, and returns its secret.
    fn begin_classic(&mut self) -> String {
        let game = GAMES.named("hit-and-blow").unwrap();
        let record = game.start(&game.default_settings(), Start::seeded(1));
        let secret = record.setup["secret"].as_str().unwrap().to_owned();
        self.at.wall += jiff::SignedDuration::from_secs(60);
        self.go(Go::Play(record.into()));
        secret
    }

    fn win_classic(&mut self, tries: usize) -> &mut Self {
        let secret = self.begin_classic();
        let misses = ["012", "210"]
            .iter()
            .flat_map(|start| (3..10).map(move |last| format!("{start}{last}")));
        for miss in misses.filter(|miss| *miss != secret).take(tries - 1) {
            self.enter(&miss);
        }
        self.enter(&secret)
    }
}

#[test]
fn a_medal_is_celebrated_once_and_the_panel_shows_the_next() {
    let mut player = Player::new("");
    player
        .win_classic(11)
        .sees("The first win at this level")
        .sees("Bronze: win in 10 tries");
    player
        .win_classic(8)
        .sees("Bronze medal!")
        .sees("New record");
    player.begin_classic();
    player.sees("Silver 8 tries").sees("In a row 1/3");
    assert!(!player.win_classic(8).screen().contains("medal!"));
    player
        .win_classic(8)
        .sees("Silver medal!")
        .keys("Esc")
        .sees("★★·");
}

#[test]
fn giving_up_or_taking_help_ends_a_row() {
    for keys in ["F2", "i F2"] {
        let mut player = Player::new("");
        player.win_classic(2).begin_classic();
        player
            .sees("In a row 1/3")
            .enter("9876")
            .keys(keys)
            .sees("In a row 0/3");
    }
}

#[test]
fn a_player_is_told_once_that_their_record_was_taken() {
    let mut player = Player::new("");
    player
        .win_classic(5)
        .keys("Esc @title-players Enter Down Enter B Enter");
    player.win_classic(3).sees("beating Player 1's").keys("Esc");
    assert!(!player.wait(0).screen().contains("took your"));
    player.go(Go::SwitchTo(player.app.players.all()[0].clone()));
    player
        .wait(0)
        .wait(0)
        .sees("B took your Hit & Blow Classic record (today), with 3 tries.");
    assert!(
        !player
            .restart()
            .wait(0)
            .wait(0)
            .screen()
            .contains("took your")
    );
}
