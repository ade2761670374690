//! What no release may change: the deals that seeds give, and that stored files open.

use std::fs;
use std::path::Path;

use crate::harness::Home;
#[cfg(unix)]
use crate::pty::Term;

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().flatten() {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::copy(from, to).unwrap();
    }
}

fn frozen(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/formats")
        .join(name)
}

fn home_from(name: &str) -> Home {
    let home = Home::new();
    copy(&frozen(name), home.path());
    home
}

fn version_1() -> Home {
    home_from("v1")
}

/// Version 1 of attempts, findings and the checkpoint, and version 2 of an unfinished game.
fn with_training() -> Home {
    home_from("training-v1")
}

#[test]
fn a_seed_gives_the_same_boards_for_good() {
    let home = Home::new();
    let mut boards = String::new();
    for preset in ["beginner", "intermediate", "expert"] {
        for deal in ["no-guess", "opening", "classic"] {
            let options = format!("--preset {preset} --deal {deal} --seed 2026 --count 2");
            boards += &home.output(&format!("mines generate {options} --json"), "");
        }
    }
    let expected = fs::read_to_string(frozen("seeded-boards.jsonl")).unwrap();
    assert_eq!(boards, expected.replace('\r', ""));
}

#[cfg(unix)]
#[test]
fn a_seed_gives_the_same_secrets_for_good() {
    for (preset, secret) in [
        ("classic", "4679"),
        ("three", "467"),
        ("mastermind", "3456"),
    ] {
        let home = Home::new();
        Term::open(&home, &format!("hb --preset {preset} --seed 2026"))
            .send(secret)
            .send("\r")
            .sees("Cracked!");
    }
}

#[test]
fn finished_games_of_version_1_open_whole() {
    let home = version_1();
    let expected = [
        "minesweeper 9x9/40 no-guess lost 3",
        "connect-four 5x4 human won 7",
        "hit-and-blow 1 of 2 won 2",
        "hit-and-blow 4 of 10 duel medium won 1",
        "hit-and-blow 1 of 2 reverse won 2",
        "hit-and-blow 4 of 10 daily abandoned 1",
    ];
    assert_eq!(home.results(), expected);
    assert_eq!(home.json("scores").len(), 1);
    for id in home.ids() {
        let stored = fs::read_to_string(home.record_path(&id)).unwrap();
        assert_eq!(home.export(&id).trim_end(), stored.trim_end());
        assert!(!home.json(&format!("review {id}")).is_empty());
    }
    let ran = home.run("config show", "");
    assert_eq!(ran.err, "");
    assert!(ran.out.contains("theme = \"own\""));
    assert!(!home.path().join("damaged").exists());
}

/// It has no checksum, and so is not believed even while the history has the time that it notes.
#[test]
fn the_scoreboard_of_version_1_is_made_again_with_the_same_scores() {
    let home = version_1();
    let path = home.path().join("scoreboard.json");
    let before = fs::read(&path).unwrap();
    let noted: serde_json::Value = serde_json::from_slice(&before).unwrap();
    let history = fs::File::options()
        .append(true)
        .open(home.path().join("history.jsonl"))
        .unwrap();
    history
        .set_modified(serde_json::from_value(noted["history"][1].clone()).unwrap())
        .unwrap();
    let [score] = &home.json("scores")[..] else {
        panic!("not one score")
    };
    let best = &noted["scoreboard"]["hit-and-blow"]["best"]["1 of 2"][0];
    assert_eq!((&score["id"], &score["ms"]), (&best["id"], &best["ms"]));
    assert_ne!(fs::read(&path).unwrap(), before);
}

#[cfg(unix)]
#[test]
fn unfinished_games_of_version_1_resume() {
    let home = version_1();
    Term::open(&home, "mines")
        .sees("Mines 9")
        .sees("Practice game");
    Term::open(&home, "c4").sees("Discs 3");
    Term::open(&home, "hb").sees("1 hit 2 blows").sees("-7-");
}

#[test]
fn attempts_and_findings_of_version_1_count() {
    let home = with_training();
    let figures = |line: &serde_json::Value| {
        ["rating", "due", "unexamined", "strength"].map(|key| line[key].as_u64())
    };
    let expected = [
        [Some(861), Some(2), Some(0), None],
        // The game is searched again, and one of its two mistakes could not have been seen.
        [Some(847), Some(1), Some(0), Some(883)],
        [Some(1097), Some(1), Some(0), None],
    ];
    let progress = home.json("progress");
    assert_eq!(progress.iter().map(figures).collect::<Vec<_>>(), expected);
    assert_eq!(home.json("progress"), progress);
    assert!(!home.path().join("damaged").exists());
}

/// A file for each attempt and for each game's findings, and a record with the id of its ending. The
/// first attempt failed under a clock that was a year ahead, and a later one has a hint.
#[test]
fn attempts_in_files_of_their_own_count_in_the_order_in_which_they_were_made() {
    let home = home_from("attempt-files-v1");
    assert_eq!(home.results(), ["hit-and-blow 4 of 10 won 2"]);
    let progress = home.json("progress").remove(2);
    let total = |key: &str| -> u64 {
        let topics = progress["topics"].as_object().unwrap().values();
        topics.map(|topic| topic[key].as_u64().unwrap()).sum()
    };
    assert_eq!((total("tried"), total("solved")), (3, 1));
    assert_eq!(progress["rating"], 859);
    assert_eq!(home.run("progress", "").err, "");
}

#[cfg(unix)]
#[test]
fn stored_puzzles_of_version_1_can_be_posed() {
    let home = with_training();
    for game in ["mines", "c4", "hb"] {
        let due = home.json(&format!("puzzles {game} --mistakes")).len();
        let mut term = Term::open(&home, &format!("train {game} --mistakes"));
        for left in (1..=due).rev() {
            term.sees(&format!("Due {left}")).send("d");
        }
        term.sees("No mistake is due");
    }
}

#[cfg(unix)]
#[test]
fn an_unfinished_game_of_version_2_resumes_with_its_wasted_click() {
    let home = with_training();
    let mut term = Term::open(&home, "mines");
    term.sees("Mines 6").send("HKf ").sees("Play again");
    assert_eq!(home.json("history")[3]["clicks"], 5);
}

#[cfg(unix)]
#[test]
fn a_match_of_numeron_keeps_its_items_names_tally_and_notes() {
    let home = home_from("match-v1");
    assert_eq!(home.json("history")[0]["winner"], "South");
    assert_eq!(home.json(&format!("review {}", home.ids()[0])).len(), 5);
    let mut term = Term::open(&home, "hb");
    term.sees("North to guess").sees("South 1").sees("-9-");
}

/// Version 1 of the menu's file, with notes by place and a question mark in unfinished games.
#[cfg(unix)]
#[test]
fn the_menu_keeps_its_levels_and_games_keep_their_notes() {
    let home = home_from("menu-v1");
    Term::open(&home, "").sees("Expert").sees("Duel");
    Term::open(&home, "hb").sees("-2-").sees("+3+").sees("5?");
    Term::open(&home, "mines").sees("Mines 9").sees("? 1");
}

#[test]
fn control_characters_in_a_record_are_printed_only_as_escapes() {
    let home = version_1();
    let stored = fs::read_to_string(home.record_path("smuu997me9")).unwrap();
    let with_notes = stored.replace("\"ms\"", "\"notes\":\"あ\u{9b}\u{202e}\",\"ms\"");
    home.write("game.json", with_notes);
    assert!(home.export("game.json").contains("あ\\u009b\\u202e"));
}

#[cfg(unix)]
#[test]
fn given_moves_and_a_study_board_of_version_1_open_whole() {
    let home = home_from("study-v1");
    let review = home.json(&format!("review {}", home.ids()[0]));
    let given: Vec<_> = review.iter().map(|line| line["given"] == true).collect();
    assert_eq!(given, [true, true, true, true, false, false, false]);
    let mut term = Term::open(&home, "c4 study");
    term.send("u").sees("Also tried 5");
}

/// Version 1 of the players' files, with `config` in a record and `flags` among its figures.
#[test]
fn players_of_version_1_keep_their_names_games_and_shared_scores() {
    let home = home_from("players-v1");
    let names = |command: &str, field: &str| -> Vec<_> {
        home.json(command)
            .iter()
            .map(|line| line[field].to_string())
            .collect()
    };
    assert_eq!(names("players", "name"), ["\"North\"", "\"South\""]);
    assert_eq!(names("players", "current"), ["true", "false"]);
    assert_eq!(names("scores", "player").len(), 2);
    assert_eq!(names("history", "flags"), ["0"]);
    assert_eq!(
        names("history --player south", "game"),
        ["\"hit-and-blow\""]
    );
    home.run("history --player East", "")
        .assert_says("North, South");
}

/// A record with a source and a pointer, and findings with the time of each move.
#[test]
fn an_imported_game_keeps_its_source_and_its_times() {
    let home = home_from("imported-v1");
    assert_eq!(home.json("history")[0]["source"], "Arbiter");
    let stored = fs::read_to_string(home.record_path("8eezf9ekv9")).unwrap();
    assert_eq!(home.export("8eezf9ekv9").trim_end(), stored.trim_end());
    assert_eq!(home.json("progress")[0]["topics"]["basic"]["game_ms"], 2000);
}

/// A finished game over a network, with its sealed moves, and version 3 of an unfinished one.
#[test]
fn games_over_a_network_keep_their_opponent_and_their_moves() {
    let home = home_from("network-v1");
    assert_eq!(home.json("history")[0]["opponent"], "South");
    let plain = home.output(&format!("export {} --plain", home.ids()[0]), "");
    assert!(
        plain.starts_with("high-low=HLH 123=0,0 shuffle 750=3,0"),
        "{plain}"
    );
    #[cfg(unix)]
    {
        let mut term = Term::open(&home, "");
        term.sees("against South").send("\x7f\x7fq").wait();
        assert_eq!(home.json("history")[1]["outcome"], "abandoned");
    }
}

/// Version 1 of the roster, its claims and `playing.json`, version 2 of the scoreboard, and a game at
/// one keyboard that two players have.
#[test]
fn a_roster_of_version_1_keeps_its_names_merges_and_removals() {
    let home = home_from("roster-v1");
    let players: Vec<_> = home
        .json("players")
        .iter()
        .map(|it| format!("{} {} {}", it["name"], it["games"], it["current"]))
        .collect();
    assert_eq!(players, [r#""North" 2 true"#, r#""South" 2 false"#]);
    let removed = home.json("restore");
    assert_eq!((removed.len(), &removed[0]["name"]), (2, &"West".into()));
    assert_eq!(home.run("scores", "").err, "");
}

#[test]
fn the_folder_of_the_older_release_undoes_nothing_when_it_is_copied_over_again() {
    let home = home_from("players-v1");
    home.output("players rename North East", "");
    home.output("players rename South West", "");
    copy(&frozen("players-v1"), home.path());
    let players: Vec<_> = home
        .json("players")
        .iter()
        .map(|it| format!("{} {}", it["name"], it["games"]))
        .collect();
    assert_eq!(players, [r#""East" 1"#, r#""West" 1"#]);
}

/// Version 1 of `match.json`, a game that was called off, and an unfinished race that has started.
#[test]
fn a_match_keeps_a_game_that_was_called_off_and_the_start_of_its_race() {
    let home = home_from("called-off-v1");
    assert!(home.output("history", "").contains("Called off vs Friend"));
    assert_eq!(home.json(&format!("review {}", home.ids()[0])).len(), 2);
    #[cfg(unix)]
    Term::open(&home, "").sees("against Friend");
}

/// It listens where its file says, which is on 127.0.0.1.
#[cfg(unix)]
#[test]
fn an_unfinished_game_over_a_network_of_the_older_release_goes_on() {
    let home = home_from("network-v1");
    Term::open(&home, "")
        .send("\r")
        .sees("No link to South")
        .sees("You 1");
}

#[cfg(unix)]
#[test]
fn a_run_and_a_late_daily_of_version_1_open_whole() {
    let home = home_from("runs-v1");
    let run = &home.json("runs")[0];
    let fields = ["game", "topic", "solved", "missed", "ranked"].map(|key| run[key].to_string());
    assert_eq!(fields, ["\"hit-and-blow\"", "null", "3", "1", "false"]);
    assert_eq!(home.json("today --date 2026-12-01")[2]["state"], "practice");
    Term::open(&home, "").sees("Expert");
}

#[cfg(unix)]
#[test]
fn challenges_of_version_1_open_whole() {
    let home = home_from("challenge-v1");
    let code = |game| fs::read_to_string(home.path().join(game)).unwrap();
    Term::open(&home, "hb")
        .sees("North")
        .send("3689\r")
        .sees("You beat North by 1 try");
    let mut term = Term::open(
        &home,
        &format!("challenge {}", code("hit-and-blow.txt").trim()),
    );
    term.sees("North won this in 3 tries")
        .send("3689\r")
        .sees("by 2 tries");
    let mut term = Term::open(
        &home,
        &format!("challenge {}", code("minesweeper.txt").trim()),
    );
    term.sees("Beginner")
        .send(" ")
        .sees("Cleared 61%")
        .send("\x1bOQ")
        .sees("Cleared 0%");
    let mines = home.output(&format!("export --plain {}", home.ids()[2]), "");
    assert!(mines.starts_with(".......**\n..*......\n...*....."));
    assert_eq!(home.json("history")[2]["challenger"], "North");
}
