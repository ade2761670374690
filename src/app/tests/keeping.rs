//! What is stored when the disk, a lock or another copy gets in the way.

use std::fs;

use super::*;
use crate::app::schedule::today;
use crate::config::keymap::Action;
use crate::testing::say;
use crate::ui::format;

const GAME: &str = "hit-and-blow";

impl Player {
    /// Another copy of the program on the same folder.
    fn second_copy(&self) -> Self {
        let mut other = Self::new("");
        other.app.store = Store::new(self.home.path());
        other
    }

    fn sleeps_for(&self) -> Option<Duration> {
        self.app
            .deadline(self.at.now)
            .map(|deadline| deadline - self.at.now)
    }

    fn ranked(&self) -> Vec<bool> {
        self.history().iter().map(|game| game.ranked).collect()
    }
}

#[test]
fn a_refused_result_is_tried_again_unasked_and_then_the_screen_sleeps() {
    let mut player = Player::new("");
    let block = player.home.path().join("records");
    fs::write(&block, "").unwrap();
    player.begin_the_daily_of(GAME);
    player.win_the_daily().wait(5000).sees("not saved");
    assert!(player.sleeps_for().is_some());
    let [warning] = &player.app.save_on_leaving()[..] else {
        panic!()
    };
    assert!(say(warning.clone()).contains("not saved in the history yet"));

    fs::remove_file(block).unwrap();
    assert!(!player.wait(1000).settle().screen().contains("not saved"));
    assert_eq!(player.sleeps_for(), None);
    assert_eq!(player.ranked(), [true]);
}

#[test]
fn the_menu_notices_records_that_came_from_elsewhere() {
    let mut elsewhere = Player::new("");
    elsewhere.begin_the_daily_of(GAME);
    elsewhere.win_the_daily();
    let mut player = Player::playing(GAME, "");
    player.enter("0123").keys("n q");
    let id = &elsewhere.history()[0].id;
    let path = player.app.store.record_path(id);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::copy(elsewhere.app.store.record_path(id), path).unwrap();

    let mut player = player.restart();
    player.wait(0).sees("1 of 3 done 1 day");
}

#[test]
fn the_menu_sleeps_until_midnight_and_then_offers_the_next_daily() {
    let mut player = Player::new("");
    let date = today(player.at);
    let [day, next_day] = [date, date.tomorrow().unwrap()].map(|date| say(format::long_day(date)));
    player.wait(0).keys("@title-today").sees(&day);
    let night = player.wait(5000).sleeps_for().unwrap();
    player.at.wall += night - Duration::from_millis(1);
    player.wait(0).sees(&day);
    player.at.wall += Duration::from_millis(1);
    player.wait(1).sees(&next_day);
}

#[test]
fn a_daily_that_is_open_in_two_copies_is_ranked_and_shared_once() {
    let mut first = Player::new("");
    let mut second = first.second_copy();
    first.begin_the_daily_of(GAME);
    second.begin_the_daily_of(GAME);
    first.win_the_daily();
    second
        .win_the_daily()
        .settle()
        .sees("Practice: it is a second try");
    assert_eq!(first.ranked(), [true, false]);
    assert_eq!(first.app.parting_words().count(), 1);
    assert_eq!(second.app.parting_words().count(), 0);
}

#[test]
fn an_unfinished_second_try_cannot_scout_for_the_first() {
    let mut first = Player::new("");
    let mut second = first.second_copy();
    first.begin_the_daily_of(GAME);
    first.enter("0123");
    second.begin_the_daily_of(GAME);
    second.enter("4567");
    first.win_the_daily();
    assert_eq!(first.ranked(), [false]);
}

#[test]
fn a_try_that_was_opened_at_the_same_time_cannot_scout_either() {
    let mut first = Player::new("");
    let mut second = first.second_copy();
    first.begin_the_daily_of(GAME);
    second.begin_the_daily_of(GAME);
    second.enter("4567").keys("q");
    first.win_the_daily();
    assert_eq!(first.ranked(), [false]);
}

#[test]
fn settings_that_the_disk_refused_are_written_later_or_on_leaving() {
    let later_tries: [fn(&mut Player); 2] = [
        |player| assert!(!player.wait(1000).app.is_done()),
        |player| assert_eq!(player.app.save_on_leaving(), []),
    ];
    for later_try in later_tries {
        let mut player = Player::new("");
        let path = player.app.config.path.clone();
        fs::remove_file(&path).unwrap();
        fs::create_dir(&path).unwrap();
        let edit = config::Edit::Keys(Action::Flag, vec![Key::named("F9").unwrap()]);
        player
            .app
            .carry_out(Effect::Configure(vec![edit]), player.at);
        player.wait(0).sees("Settings not saved");
        assert_eq!(player.app.save_on_leaving().len(), 1);
        fs::remove_dir(&path).unwrap();
        later_try(&mut player);
        assert!(fs::read_to_string(path).unwrap().contains("F9"));
    }
}

#[test]
fn undoing_a_won_daily_shares_it_once() {
    let mut player = Player::new("");
    player.begin_the_daily_of(GAME);
    player
        .enter("0123")
        .win_the_daily()
        .keys("u")
        .win_the_daily();
    assert_eq!(player.ranked(), [true, false]);
    assert_eq!(player.app.parting_words().count(), 1);
}

#[test]
fn each_games_daily_is_ranked_once_and_is_the_same_for_everyone() {
    for (game, keys) in [
        ("minesweeper", "Enter"),
        ("connect-four", "1 2 5 6"),
        (GAME, "0 1 2 3 Enter"),
    ] {
        let mut players = [Player::new(""), Player::new("")];
        let screens = players.each_mut().map(|player| {
            player.begin_the_daily_of(game);
            player.sees("Daily puzzle").keys(keys).screen()
        });
        assert_eq!(screens[0], screens[1]);
        assert!(!screens[0].contains("Practice game"), "{game}");
        let [player, _] = &mut players;
        player.keys("F2").begin_the_daily_of(game);
        player.sees("Practice game");
        assert_eq!(player.ranked(), [true], "{game}");
    }
}
