//! Kills, full disks and copies running at once.

use std::collections::HashSet;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rustix::process::Signal;

use crate::harness::Home;
use crate::terminal::Term;

/// Each round plays games as fast as they can be stored, and is killed somewhere in the middle.
#[test]
fn killing_the_program_at_random_moments_loses_no_finished_game() {
    let (home, mut random) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    home.write("config.toml", "[connect_four]\nopponent = \"human\"\n");
    let mut known = HashSet::new();
    for round in 0..80 {
        let mut term = Term::open(&home, "c4 --first you");
        let seen = random.next_u64() % 3;
        for _ in 0..seen {
            term.send("1212121").sees("Player 1 wins").send("n").sees("Discs 0");
        }
        term.send(&"1212121n".repeat(3));
        std::thread::sleep(Duration::from_micros(random.next_u64() % 6000));
        term.signal(Signal::KILL).wait();

        // The menu finishes any job that the kill cut short, and must find nothing damaged.
        let mut menu = Term::open(&home, "");
        assert_eq!((menu.send("q").wait(), menu.text()), (0, String::new()), "round {round}");
        let games = home.json("history");
        let ids: HashSet<_> = games.iter().map(|game| game["id"].to_string()).collect();
        assert!(
            ids.is_superset(&known) && ids.len() == games.len() && ids.len() >= known.len() + seen as usize,
            "round {round}"
        );
        known = ids;
    }
    assert!(home.results().iter().all(|result| result == "connect-four 7x6 human won 7"));
    assert!(
        known.iter().all(|id| home
            .0
            .path()
            .join(format!("records/{}/{}.json", &id[1..3], id.trim_matches('"')))
            .exists())
    );
}

#[test]
fn copies_running_at_once_lose_no_result_and_share_no_game() {
    let home = Home::new();
    Term::open(&home, "hb --secret 3689").send("3964\r").sees("1 hit").send("q").wait();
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
    Term::open(&home, "hb --secret 3689").send("3689\r").sees("Cracked!");
    let mut term = Term::shell(&home, "ulimit -f 0; exec \"$0\" hb --secret 3689");
    term.sees("? help").send("3964\r").sees("not saved").send("3689\r").sees("Cracked!").sees("not saved");
    assert_eq!(home.results(), ["hit-and-blow 4 of 10 won 1"]);
}

#[test]
fn an_exported_game_replays_in_another_home() {
    let (home, other) = (Home::new(), Home::new());
    Term::open(&home, "hb --secret 3689").send("3964\r3689\r").sees("Cracked!");
    other.write("game.json", home.output(&format!("export {}", home.json("history")[0]["id"].as_str().unwrap()), ""));
    Term::open(&other, "replay game.json").sees("1 hit 2 blows").sees("Won");
}
