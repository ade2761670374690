//! What no release may change: the deals that seeds give, and that stored files open.

use std::fs;
use std::path::Path;

use crate::harness::Home;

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

fn version_1() -> Home {
    let home = Home::new();
    copy(&frozen("v1"), home.path());
    home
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
        crate::pty::Term::open(&home, &format!("hb --preset {preset} --seed 2026"))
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

/// The summary is believed only while the history has the time of change that it notes.
#[test]
fn the_scoreboard_of_version_1_is_read_and_not_made_again() {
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
    assert_eq!(home.json("scores").len(), 1);
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[cfg(unix)]
#[test]
fn unfinished_games_of_version_1_resume() {
    use crate::pty::Term;
    let home = version_1();
    Term::open(&home, "mines").sees("Mines 9").sees("unranked");
    Term::open(&home, "c4").sees("Discs 3");
    Term::open(&home, "hb").sees("1 hit 2 blows").sees("-7-");
}

#[test]
fn control_characters_in_a_record_are_printed_only_as_escapes() {
    let home = version_1();
    let stored = fs::read_to_string(home.record_path("smuu997me9")).unwrap();
    let with_notes = stored.replace("\"ms\"", "\"notes\":\"あ\u{9b}\u{202e}\",\"ms\"");
    home.write("game.json", with_notes);
    assert!(home.export("game.json").contains("あ\\u009b\\u202e"));
}
