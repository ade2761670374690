//! The Connect Four coach, through the real program.

use serde_json::{Value, json};

use crate::harness::Home;
use crate::pty::Term;

fn hint(options: &str, moves: &str) -> Value {
    let args = format!("connect-four hint --json{options}");
    serde_json::from_str(&Home::new().output(&args, &format!("{moves}\n"))).unwrap()
}

#[test]
fn a_hint_gives_its_findings_as_json() {
    let hint = hint("", "44553");
    assert_eq!(hint["motif"], "too-late");
    assert_eq!(hint["finish"], "fork");
    assert_eq!(hint["line"], "26");
    assert_eq!(
        hint["threats"],
        json!({"first": [[1, 5], [5, 5]], "second": []})
    );
}

#[test]
fn a_hint_past_the_solvers_limit_says_so() {
    let hint = hint(" --width 10 --height 10", "5");
    assert!(hint["score"].is_null() && hint["line"].is_null());
    assert_eq!(hint["others"], json!([]));
    assert!(
        hint["text"]
            .as_str()
            .unwrap()
            .contains("too hard to work out")
    );
}

#[test]
fn a_finished_game_gets_no_hint() {
    let ran = Home::new().run("connect-four hint", "1212121\n");
    ran.assert_says("the game is over");
}

#[test]
fn a_missed_block_is_told_reviewed_and_played_again() {
    let home = Home::new();
    let mut term = Term::open(&home, "connect-four --opponent human");
    term.send("274746414").sees("Player 1 wins!");
    term.send("r")
        .sees("Mistake")
        .sees("It ignores the threat ●!");
    term.send("v").sees("Step 1 of 2");
    term.send("g").sees("Player 2's goal");
    term.send("i").sees("It blocks the threat ●!");
    assert_eq!(term.send("q").wait(), 0);
}

#[test]
fn a_name_is_not_taken_for_the_sign_of_a_seat() {
    let home = Home::new();
    let mut term = Term::open(&home, "c4 --opponent human --names Ⓧena,Ⓞtto");
    term.sees("● Ⓧena").sees("● Ⓞtto");
}
