//! Kills, full disks and copies running at once.

use std::collections::HashSet;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rustix::process::Signal;

use crate::harness::Home;
use crate::pty::Term;

/// Each round plays games as fast as they can be stored, and is killed somewhere in the middle.
#[test]
fn killing_the_program_at_random_moments_loses_no_finished_game() {
    let home = Home::new();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    home.write("config.toml", "[connect_four]\nopponent = \"human\"\n");
    let mut known = HashSet::new();
    for round in 0..80 {
        let mut term = Term::open(&home, "c4 --first you");
        let wins_seen = random.next_u64() % 3;
        for _ in 0..wins_seen {
            term.send("1212121").sees("wins").send("n").sees("Discs 0");
        }
        term.send(&"1212121n".repeat(3));
        std::thread::sleep(Duration::from_micros(random.next_u64() % 6000));
        term.signal(Signal::KILL).wait();

        // The history finishes any job that the kill cut short, and leaves the menu nothing to add.
        let games = home.json("history");
        let mut menu = Term::open(&home, "");
        assert_eq!(menu.send("q").wait(), 0, "round {round}");
        assert_eq!(menu.text(), "", "round {round}");
        assert!(!home.path().join("damaged").exists(), "round {round}");
        assert_eq!(home.json("history"), games, "round {round}");

        let ids = HashSet::from_iter(home.ids());
        assert_eq!(ids.len(), games.len(), "round {round} repeated a game");
        assert!(
            ids.is_superset(&known),
            "round {round} lost an earlier game"
        );
        let added = (ids.len() - known.len()) as u64;
        assert!(added >= wins_seen, "round {round} lost one of its own");
        known = ids;
    }
    for result in home.results() {
        assert_eq!(result, "connect-four 7x6 human won 7");
    }
    for id in &known {
        assert!(home.record_path(id).exists(), "{id}");
    }
}

#[test]
fn copies_running_at_once_lose_no_result_and_share_no_game() {
    let home = Home::new();
    Term::open(&home, "hb --secret 3689")
        .send("3964\r")
        .sees("1 hit")
        .send("q")
        .wait();
    let mut terms = vec![Term::open(&home, "hb"), Term::open(&home, "hb")];
    terms[0].sees("Tries 1");
    terms.pop().unwrap().sees("Tries 0");
    terms.extend((0..5).map(|_| Term::open(&home, "hb --secret 3689")));
    for term in &mut terms {
        term.send("3689\r");
    }
    for term in &mut terms {
        term.sees("Cracked!");
    }
    assert_eq!(home.results().len(), 6);
}

#[test]
fn a_full_disk_is_reported_wipes_nothing_and_lets_play_go_on() {
    let home = Home::new();
    Term::open(&home, "hb --secret 3689")
        .send("3689\r")
        .sees("Cracked!");
    let mut term = Term::shell(&home, "ulimit -f 0; exec \"$0\" hb --secret 3689");
    term.sees("? help")
        .send("3964\r")
        .sees("not saved")
        .send("3689\r")
        .sees("Cracked!")
        .sees("not saved");
    assert_eq!(home.results(), ["hit-and-blow 4 of 10 won 1"]);
}

#[test]
fn leaving_tries_once_more_and_names_what_is_still_not_saved() {
    let home = Home::new();
    let blocks = ["records", "unfinished"].map(|name| home.write(name, ""));
    let mut terms = [(); 2].map(|()| Term::open(&home, "hb --secret 3689"));
    for term in &mut terms {
        term.send("3689\r").sees("Cracked!").sees("not saved");
    }
    terms[0].send("q").sees("is still not saved");
    for block in blocks {
        std::fs::remove_file(block).unwrap();
    }
    assert_eq!(terms[1].send("q").wait(), 0);
    assert_eq!(home.results(), ["hit-and-blow 4 of 10 won 1"]);
}

#[test]
fn a_game_whose_end_reached_only_its_journal_can_be_exported() {
    let home = Home::new();
    let block = home.write("records", "");
    Term::open(&home, "hb --secret 3689")
        .send("3964\r3689\r")
        .sees("not saved")
        .signal(Signal::KILL)
        .wait();
    let id = home.ids().remove(0);
    std::fs::remove_file(block).unwrap();
    assert!(home.export(&id).contains("\"won\""));
}

#[test]
fn a_lock_that_is_never_given_up_stops_nothing() {
    let home = Home::new();
    let lock = std::fs::File::open(home.write("history.lock", "")).unwrap();
    lock.lock().unwrap();
    for count in 1..=2 {
        let mut term = Term::open(&home, "hb --secret 3689");
        assert_eq!(term.send("3689\r").sees("Cracked!").send("q").wait(), 0);
        assert_eq!(home.results().len(), count);
    }
}

#[test]
fn an_exported_game_replays_in_another_home() {
    let home = Home::new();
    Term::open(&home, "hb --secret 3689")
        .send("3964\r3689\r")
        .sees("Cracked!");
    let other = Home::new();
    other.write("game.json", home.export(&home.ids()[0]));
    Term::open(&other, "replay game.json")
        .sees("1 hit 2 blows")
        .sees("Won");
}

#[test]
fn no_command_shows_a_daily_to_someone_who_can_still_play_it() {
    let home = Home::new();
    let give_up = |options: &str| {
        let mut term = Term::open(&home, &format!("hb --daily {options}"));
        term.send("0123\rnn").sees("Play again").send("q").wait();
    };
    give_up("--player North");
    let id = home.json("history --player North")[0]["id"]
        .as_str()
        .unwrap()
        .to_owned();
    home.write(
        "daily.json",
        home.output(&format!("export {id} --player North"), ""),
    );
    for command in ["export", "export --plain", "review", "replay"] {
        for name in [&id, "daily.json"] {
            let ran = home.run(&format!("{command} {name}"), "");
            ran.assert_says("you can still play");
            assert_eq!((ran.status, &*ran.out), (2, ""));
        }
    }
    give_up("");
    assert!(home.export(&id).contains("secret"));
}
