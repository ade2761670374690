//! Players, and taking back, through the commands.

use std::fs;

use crate::harness::Home;
use crate::pty::Term;

fn win(home: &Home, player: &str) {
    let mut term = Term::open(home, &format!("hb --secret 3689 --player '{player}'"));
    term.send("3689\r").sees("Play again").send("q").wait();
}

fn games(home: &Home) -> Vec<String> {
    let describe =
        |line: &serde_json::Value| format!("{} {}", line["name"].as_str().unwrap(), line["games"]);
    home.json("players").iter().map(describe).collect()
}

#[test]
fn a_mistyped_name_is_pointed_out_and_leaves_nothing_behind() {
    let home = Home::new();
    win(&home, "North");
    let mut term = Term::open(&home, "--player Nroth");
    term.sees("If you meant North")
        .send("l\r")
        .sees("Mines")
        .send("q")
        .wait();
    assert_eq!(games(&home), ["Player 1 0", "North 1"]);
    assert_eq!(
        fs::read_dir(home.path().join("players")).unwrap().count(),
        1
    );
}

#[test]
fn games_and_players_are_merged_removed_and_restored() {
    let home = Home::new();
    for player in ["Northwestern A", "Northwestern B", "Nroth", "South"] {
        win(&home, player);
    }
    home.output("players merge nroth South", "");
    let id = home.json("history --player South")[0]["id"]
        .as_str()
        .unwrap()
        .to_owned();
    home.run(&format!("remove {id} nosuchgame"), "")
        .assert_says("no game has the id");
    assert_eq!(
        games(&home)[1..],
        ["Northwestern A 1", "Northwestern B 1", "South 2"]
    );
    home.output(&format!("remove {id}"), "");
    assert_eq!(games(&home)[3], "South 1");
    home.output("players remove South", "");
    let removed = home.json("restore");
    assert_eq!(
        (&removed[0]["name"], &removed[1]["id"]),
        (&"South".into(), &id.clone().into())
    );
    home.run("restore East", "").assert_says("has been removed");
    home.output("restore south", "");
    home.output(&format!("restore {id}"), "");
    assert_eq!(games(&home)[3], "South 2");
}
