//! Runs of Rush on the disk, and the commands of Today and the medals.

use std::fs;
use std::path::PathBuf;

use crate::harness::Home;
use crate::pty::Term;

fn files(home: &Home) -> Vec<PathBuf> {
    let listed = |folder| {
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
    };
    listed(home.path().join("runs")).flat_map(listed).collect()
}

fn solved(home: &Home) -> Vec<u64> {
    home.json("runs")
        .iter()
        .map(|run| run["solved"].as_u64().unwrap())
        .collect()
}

#[test]
fn a_run_survives_a_kill_an_older_copy_and_a_damaged_neighbour() {
    let home = Home::new();
    let mut term = Term::open(&home, "rush hb --seed 4");
    let mut older_copy = None;
    for (count, puzzle) in (1..).zip(home.json("puzzles hb --rush --seed 4 --count 3")) {
        term.send(&format!("{}\r", puzzle["answers"][0].as_str().unwrap()));
        term.sees(&format!("{count} solved"));
        let [file] = &files(&home)[..] else {
            panic!("a run is one file")
        };
        older_copy.get_or_insert((file.clone(), fs::read(file).unwrap()));
    }
    drop(term);
    let (file, bytes) = older_copy.unwrap();
    fs::write(&file, &bytes).unwrap();
    assert_eq!(solved(&home), [3]);

    let id = home.json("runs")[0]["id"].as_str().unwrap().to_owned();
    home.output(&format!("remove {id}"), "");
    assert!(solved(&home).is_empty() && home.json("restore")[0]["id"] == *id);
    home.output(&format!("restore {id}"), "");
    fs::write(&file, &bytes[..20]).unwrap();
    let ran = home.run("runs", "");
    assert!(ran.err.contains("damaged") && ran.out.contains("3 solved"));
}

#[test]
fn a_bad_date_topic_or_seed_is_named() {
    let home = Home::new();
    for (line, complaint) in [
        ("today --date 2026-02-30", "is not a date"),
        ("today --date 1.2.26", "is not a date"),
        ("hb --daily --date 9999-01-01", "has not come yet"),
        ("rush c4 --topic 1-2-1", "fork"),
        ("rush chess", "minesweeper"),
        ("rush --seed x", "--seed"),
    ] {
        home.run(line, "").assert_says(complaint);
    }
    assert_eq!(home.json("today --date 2026/1/2")[0]["date"], "2026-01-02");
    assert_eq!(home.json("medals").len(), 13);
}
