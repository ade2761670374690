//! Games that were played elsewhere.

use crate::harness::Home;
use crate::pty::Term;

/// A win in three moves, of which the flag on the 1 2 1 takes four seconds.
const REPLAY: &str = "Program: Minesweeper Arbiter\nBoard:\n*0*\n000\n000\n000\nEvents:\n\
    0.00 lc 1 4 (8 56)\n0.00 lr 1 4 (8 56)\n4.00 rc 1 1 (8 8)\n4.00 rr 1 1 (8 8)\n\
    5.00 mc 1 2 (8 24)\n5.00 mr 1 2 (8 24)\n";

fn home_with_replays() -> Home {
    let home = Home::new();
    std::fs::create_dir_all(home.path().join("my replays/old")).unwrap();
    home.write("my replays/a.rawvf", REPLAY);
    home.write("my replays/old/COPY.RAWVF", REPLAY);
    home.write("my replays/old/cut.rawvf", &REPLAY[..90]);
    home.write("my replays/notes.txt", "not a replay");
    home
}

#[test]
fn a_folder_is_imported_once_and_a_bad_file_does_not_stop_it() {
    let home = home_with_replays();
    let ran = home.run("import . --json", "");
    let status = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["status"].take();
    let statuses: Vec<_> = ran.out.lines().map(status).collect();
    assert_eq!(statuses, ["added", "known", "refused"]);
    assert_eq!(ran.status, 2);
    ran.assert_says("cut.rawvf");
    assert_eq!(home.results(), ["minesweeper 3x4/2 imported won 3"]);
    assert!(home.json("scores").is_empty());
    assert_eq!(home.json("progress")[0]["topics"]["1-2-1"]["game_ms"], 4000);
}

#[test]
fn a_game_on_a_known_board_counts_in_no_figure_and_gives_no_mistake() {
    let (opening, _) = REPLAY.split_once("4.00").unwrap();
    let blunder = format!("{opening}1.00 lc 1 1 (8 8)\n1.00 lr 1 1 (8 8)\n");
    for (mode, played, practice) in [("Classic", 1, 0), ("UPK", 0, 1)] {
        let home = Home::new();
        home.write("lost.rawvf", format!("Mode: {mode}\n{blunder}"));
        home.output("import lost.rawvf", "");
        let progress = &home.json("progress")[0];
        let figures = &progress["variants"]["3x4/2 imported"];
        assert_eq!(figures["played"], played);
        assert_eq!(figures["practice"], practice);
        assert_eq!(progress["due"], played);
        assert_eq!(progress["unexamined"], 0);
    }
}

#[test]
fn a_stored_game_from_a_practice_mode_stays_practice() {
    let home = Home::new();
    let line = include_str!("../formats/practice-mode-v1/history.jsonl");
    home.write("history.jsonl", line);
    let record = include_str!("../formats/practice-mode-v1/records/rk/rke5nzbr2a.json");
    std::fs::create_dir_all(home.path().join("records/rk")).unwrap();
    home.write("records/rk/rke5nzbr2a.json", record);
    assert_eq!(home.export("rke5nzbr2a").trim_end(), record.trim_end());
    let figures = &home.json("progress")[0]["variants"]["3x4/2 imported"];
    assert_eq!(figures["played"], 0);
    assert_eq!(figures["practice"], 1);
}

#[test]
fn a_replay_is_reviewed_without_being_stored() {
    let home = Home::new();
    home.write("game.bin", REPLAY);
    assert_eq!(home.json("review game.bin").len(), 2);
    assert!(home.results().is_empty());
}

#[test]
fn the_menu_imports_and_progress_drills_the_costliest_pattern() {
    let home = home_with_replays();
    // A pattern is named only once it has been slow three times.
    home.write("b.rawvf", REPLAY.replace("4.00", "4.10"));
    home.write("c.rawvf", REPLAY.replace("4.00", "4.20"));
    let mut term = Term::open(&home, "");
    term.send("kkk\ra").sees("Where are your replays?");
    term.send("\x1b[200~'my replays' b.rawvf c.rawvf\x1b[201~\r");
    term.sees("3 added, 1 already known, 1 refused").send("\r");
    term.sees("1-2-1 costs you the most").send("g");
    term.sees("Open a safe cell").sees("Rush").sees("1-2-1");
}

#[test]
fn both_sides_of_a_connect_four_game_are_judged() {
    let verdicts = Home::new().json("c4 review 4455667");
    assert_eq!(verdicts.len(), 7);
    assert_eq!(verdicts[3]["verdict"], "blunder");
    assert_eq!(verdicts[6]["verdict"], "best");
}
