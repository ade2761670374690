//! Training, through the real program.

use rustix::process::Signal;
use serde_json::Value;

use crate::harness::Home;
use crate::pty::Term;

fn progress(home: &Home, game: &str) -> Value {
    let mut lines = home.json("progress").into_iter();
    lines.find(|line| line["game"] == game).unwrap()
}

#[test]
fn the_trainer_poses_the_printed_puzzle_and_a_kill_loses_no_answer() {
    let home = Home::new();
    let puzzle = home.json("puzzles hb").remove(0);
    let answer = puzzle["answers"][0].as_str().unwrap();
    let mut term = Term::open(&home, "train hb");
    term.sees("Puzzle").send(answer).send("\r").sees("Right");
    term.signal(Signal::KILL).wait();

    let progress = progress(&home, "hit-and-blow");
    assert!(progress["rating"].as_u64() > Some(1000));
    assert_eq!(
        progress["topics"][puzzle["topic"].as_str().unwrap()]["solved"],
        1
    );
    assert_ne!(home.json("puzzles hb")[0]["id"], puzzle["id"]);
    assert_eq!(home.results(), [""; 0]);
}

#[test]
fn a_seed_repeats_its_puzzles_and_none_comes_twice() {
    let home = Home::new();
    let puzzles = home.json("puzzles hb --seed 7 --count 12");
    assert_eq!(home.json("puzzles hb --seed 7 --count 2"), puzzles[..2]);
    let ids: std::collections::HashSet<_> = puzzles.iter().map(|puzzle| &puzzle["id"]).collect();
    assert_eq!(ids.len(), 12);
}

#[test]
fn an_unknown_game_or_topic_is_told_the_known_ones() {
    let home = Home::new();
    for (args, known) in [
        ("puzzles chess", "hit-and-blow"),
        ("puzzles hb --topic fork", "secret"),
        ("train --topic nothing", "secret"),
        ("puzzles hb --count 0", "100000"),
    ] {
        let ran = home.run(args, "");
        assert_eq!(ran.status, 2, "{args}");
        ran.assert_says(known);
    }
}
