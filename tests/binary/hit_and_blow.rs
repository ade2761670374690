//! The Hit & Blow coach, through the real program.

use serde_json::json;

use crate::harness::Home;
use crate::pty::Term;

#[test]
fn solve_gives_facts_and_splits() {
    let answer = Home::new().json("hb solve 0123=1,1 4567=0,2").remove(0);
    let fact = &answer["facts"][0];
    assert_eq!(fact["digit"], "8");
    assert_eq!(fact["place"], json!(null));
    assert_eq!(fact["holds"], false);
    assert_eq!(fact["clues"], json!(["0123", "4567"]));
    assert!(fact["text"].as_str().unwrap().ends_with("So 8 is out."));
    let splits = answer["splits"].as_array().unwrap().iter();
    let secrets: u64 = splits.map(|split| split[2].as_u64().unwrap()).sum();
    assert_eq!(answer["remaining"], secrets);
}

#[test]
fn solve_heeds_only_the_limit_that_it_is_given() {
    let home = Home::new();
    home.write("config.toml", "[hit_and_blow]\nmax_guesses = 1\n");
    assert_eq!(home.json("hb solve 0123=0,1 4567=0,1")[0]["guess"], "1278");
    let last = home.output("hb solve --max-guesses 3 0123=0,1 4567=0,1", "");
    assert!(last.contains("a chance of 1 in 216"), "{last}");
    home.run("hb solve --max-guesses 1 0123=0,1", "")
        .assert_says("no guess is left");
}

#[test]
fn a_lost_game_is_explained_reviewed_and_exported() {
    let home = Home::new();
    let mut term = Term::open(&home, "hb --secret 0675 --max-guesses 3");
    term.send("0123\r4567\r5671e").sees("It goes against #1");
    term.send("\r").sees("Your guess #3 could not win.");
    assert_eq!(term.send("q").wait(), 0);

    let id = home.ids().remove(0);
    let last = home.json(&format!("review {id}")).remove(2);
    assert_eq!(last["verdict"], "blunder");
    let note = last["note"].as_str().unwrap();
    assert!(note.contains("goes against 0123 (guess 1)"), "{note}");
    let clues = home.output(&format!("export {id} --plain"), "");
    assert_eq!(clues.trim(), "0123=1,0 4567=0,3 5671=2,1");
}
