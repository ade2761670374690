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
    assert!(
        fact["text"]
            .as_str()
            .unwrap()
            .ends_with("So 8 and 9 are out.")
    );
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
    term.send("\r").sees("The secret was 0675.");
    term.send("r").sees("Blunder").sees("was the last guess");
    assert_eq!(term.send("q").wait(), 0);

    let id = home.ids().remove(0);
    let last = home.json(&format!("review {id}")).remove(2);
    assert_eq!(last["verdict"], "blunder");
    let note = last["note"].as_str().unwrap();
    assert!(note.contains("goes against 0123 (row 1)"), "{note}");
    let clues = home.output(&format!("export {id} --plain"), "");
    assert_eq!(clues.trim(), "0123=1,0 4567=0,3 5671=2,1");
}

/// Opens the list of items, which starts on the first that can be used, and takes one below that.
fn item(steps_down: usize) -> String {
    format!("\t{}\r", "j".repeat(steps_down))
}

#[test]
fn a_game_of_numeron_uses_all_six_items_and_is_resumed_halfway() {
    let home = Home::new();
    let options = "hb --mode numeron --preset three --opponent human --names North,South";
    let mut term = Term::open(&home, options);
    term.send("368").sees("* * [*]").send("s").sees("3 6 [8]");
    term.send("\r507\r").sees("North to guess");
    term.send(&item(3)).sees("Slash: max - min = 7");
    term.send("570\r").sees("1 EAT 2 BITE");
    term.send(&item(4)).send("750\r").sees("Shuffle: any order");
    term.send(&item(0)).sees("South used Shuffle and Double");
    term.send("2\r").sees("Shown: 5 in place 2");
    term.send("123\r").sees("0 EAT 1 BITE");
    assert_eq!(term.send("q").wait(), 0);

    let mut term = Term::open(&home, "hb");
    term.sees("Shuffle: any order").sees("South to guess");
    term.send("456\r").send(&item(1)).sees("High & Low: H H L");
    term.send(&item(1))
        .send("l9\r")
        .sees("Change: place 2, 5-9");
    term.send("a").sees("Secrets 1").send("123\r");
    term.send(&item(1)).send("9\r").sees("Target: 9 in place 2");
    term.send("398\r").sees("South wins");
    assert_eq!(term.send("q").wait(), 0);

    let game = home.json("history").remove(0);
    assert_eq!(game["outcome"], "lost");
    assert_eq!(game["winner"], "South");
    let id = home.ids().remove(0);
    let rows = home.output(&format!("export {id} --plain"), "");
    let (norths, souths) = rows.trim().split_once('\n').unwrap();
    assert_eq!(
        norths,
        "slash=7 570=1,2 shuffle target=5,2 high-low=HHL 123=0,0"
    );
    assert_eq!(souths, "123=0,1 456=0,1 change=2,H target=9,2 398=3,0");
    let solved = home
        .json(&format!("hb solve --preset three {norths}"))
        .remove(0);
    assert_eq!(
        [&solved["remaining"], &solved["guess"]],
        [&json!(1), &json!("750")]
    );
    assert_eq!(home.json(&format!("review {id}")).len(), 5);
}

#[test]
fn rules_that_cannot_have_items_or_two_people_say_why() {
    let home = Home::new();
    for (options, cause) in [
        ("--mode numeron --preset mastermind", "6 symbols"),
        ("--mode numeron --length 6", "a length of 6"),
        ("--mode solo --opponent human", "two people need a duel"),
        ("--opponent human --secret 1234", "leave out --secret"),
        ("--names North,South", "add --opponent human"),
        ("solve --preset three slash=1", "no secret gives slash=1"),
        ("solve --repeats slash=3", "no repeats"),
    ] {
        home.run(&format!("hb {options}"), "").assert_says(cause);
    }
}
