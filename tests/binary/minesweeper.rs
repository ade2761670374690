//! The Minesweeper coach, through the real program.

use serde_json::{Value, json};

use crate::harness::Home;
use crate::pty::Term;

const ONE_TWO_ONE: &str = "3x2x2\nHHH\n121\n";

#[test]
fn a_hint_prints_its_proof() {
    let home = Home::new();
    let printed = home.output("mines hint --json", ONE_TWO_ONE);
    let hint: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(hint["cell"], json!([1, 0]));
    assert_eq!(hint["steps"][0]["pattern"], "1-2-1");
    assert_eq!(hint["steps"][0]["mines"], json!([[0, 0], [2, 0]]));
    let printed = home.output("mines hint --at 0,0", ONE_TWO_ONE);
    assert!(printed.starts_with("Mine: 0,0\n  1. 1-2-1"), "{printed}");
    home.run("mines hint --at 3,0", ONE_TWO_ONE)
        .assert_says("not on a 3x2 board");
    home.run("mines hint", "3x2x1\nHHH\n121\n")
        .assert_says("no layout");
}

#[test]
fn a_proof_is_walked_and_the_review_opens_on_the_mine() {
    let home = Home::new();
    let board = "....\n....\n..*.\n...*\n";
    home.write("board", board);
    let mut term = Term::open(&home, "mines --board board");
    term.send("hhkk i").sees("2/2").sees("already has its mine");
    term.send("i").sees("1/2").sees("is a mine");
    term.send("hhhkkklljje").sees("1/1");
    term.send(" ").sees("Boom!").sees("could have been worked");
    term.send("r").sees("Blunder").sees("You hit the mine");
    let plain = home.output(&format!("export {} --plain", home.ids()[0]), "");
    assert_eq!(plain, board);
}

#[test]
fn a_logic_has_its_own_variant_and_deals_what_generate_prints() {
    let home = Home::new();
    let mut term = Term::open(&home, "mines --logic pairs --seed 7");
    term.send(" ").until(|screen| {
        (screen.contains("Cleared") && !screen.contains("Cleared 0%")).then_some(())
    });
    term.send("n").sees("Open any cell");
    assert_eq!(home.json("history")[0]["variant"], "9x9/10 no-guess pairs");
    let rows = &home.json("mines generate --logic pairs --seed 7")[0]["rows"];
    assert!(home.export(&home.ids()[0]).contains(&rows.to_string()));
    home.run(
        "mines generate --logic chains --width 3 --height 3 --mines 1",
        "",
    )
    .assert_says("chains logic");
}

#[test]
fn a_seed_gives_the_same_board_for_each_logic_in_every_release() {
    let top_rows = [
        ("basic", "*.......*..*....**...*....*..."),
        ("pairs", ".........*......*...*.....**.."),
        ("chains", "..............*..*.......*..*."),
    ];
    for (logic, top_row) in top_rows {
        let args = format!("mines generate --preset expert --logic {logic} --seed 7");
        assert_eq!(Home::new().json(&args)[0]["rows"][0], top_row);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn autoplay_gets_the_same_result_where_no_thread_can_start() {
    let home = Home::new();
    let args = "mines autoplay --deal classic --games 20 --seed 1 --json";
    let alone = std::process::Command::new(crate::harness::BINARY)
        .args(args.split(' '))
        .env("PUZZLEBOX_HOME", home.path())
        // No system has room for such a stack.
        .env("RUST_MIN_STACK", (usize::MAX / 4).to_string())
        .output()
        .unwrap();
    assert_eq!(alone.stdout, home.output(args, "").as_bytes(), "{alone:?}");
}
