//! What scripts see: output, errors and exit statuses.

use serde_json::json;

use crate::harness::Home;

#[test]
fn refusals_name_their_cause() {
    let cases = [
        ("mines --width 5 --height 5 --bombs 25", "", 2, "1 to 24"),
        ("mines --board missing", "", 2, "missing"),
        ("c4 --width 3", "", 2, "4 to 10"),
        ("c4 --moves 1212121", "", 2, "over"),
        ("hb --secret 1123", "", 2, "1123"),
        ("hb --theme neon", "", 2, "colour-blind"),
        ("hb", "", 1, "terminal"),
        (
            "mines generate --width 3 --height 2 --mines 1 --start 0,0",
            "",
            2,
            "no no-guess board",
        ),
        ("mines generate --start 9,0", "", 2, "9,0"),
        ("mines inspect", "*.\n.", 2, "row 2"),
        ("mines inspect", "\x03\0\0\x10\x1e\0c", 2, "RAWVF"),
        (
            "mines --board -",
            "# start 0,0\n*.\n..\n# start 0,0\n*.\n..\n",
            2,
            "has 2 boards",
        ),
        ("mines --board -", "*.\n..\n\n*.\n..\n", 2, "blank lines"),
        ("c4 --moves d1,d3", "", 2, "row 2"),
        (
            "mines analyze",
            "3x2x1\n01H\n11H\n",
            2,
            "stdin:1: no layout",
        ),
        ("c4 move --opponent human", "", 2, "perfect"),
        ("hb solve 0123=3,1", "", 2, "impossible"),
        (
            "hb solve 0123=0,0 4567=1,2 1032=1,0",
            "",
            2,
            "for 0123, 1032 contradict",
        ),
        ("hb solve --length 7 --repeats", "", 2, "4000000"),
        ("export ../config", "", 2, "no game"),
        ("review -", "{\"version\":1", 2, "damaged"),
        ("review -", "{\"version\":2}", 2, "newer"),
    ];
    for (args, input, status, cause) in cases {
        let ran = Home::new().run(args, input);
        assert!(
            ran.status == status && ran.err.contains(cause) && ran.out.is_empty(),
            "{args}: {} {}",
            ran.status,
            ran.err
        );
    }
}

#[test]
fn connect_four_answers_line_by_line() {
    let home = Home::new();
    assert_eq!(home.output("c4 solve -a", "\n"), " -2 -1 0 1 0 -1 -2\n");
    assert_eq!(
        home.output("c4 solve --weak -a", "444444 ignored\r\n"),
        "444444 -1 0 1 -1000 1 0 -1\n"
    );
    assert_eq!(
        home.output("c4 move --opponent easy", "121212\n"),
        "121212 1\n"
    );
    let ran = home.run("c4 solve", "48\n4455\n1212121\n");
    assert_eq!((ran.status, &*ran.out), (2, "4455 18\n"));
    assert!(ran.err.contains("stdin:1:") && ran.err.contains("stdin:3:"));
}

#[test]
fn a_solver_line_is_read_as_it_was_meant_or_gets_a_message() {
    let home = Home::new();
    let ran = home.run("c4 solve", "\u{FEFF}  4455\n4,4,5,5 18\rddee\n 1\n");
    assert_eq!(
        (&*ran.out, &*ran.err),
        ("4455 18\n4455 18\n4455 18\n 1\n", "")
    );
    assert_eq!(home.output("c4 solve", "\u{FEFF}4455\r\n"), "4455 18\n");

    let ran = home.run("c4 solve", "4 4 5 3\n");
    assert_eq!((ran.status, &*ran.out), (0, "4 -1\n"));
    assert!(
        ran.err.contains("stdin:1: warning: \"4 5 3\" is ignored"),
        "{}",
        ran.err
    );

    let ran = home.run(
        "c4 solve",
        &format!("{0}4455\n4455 {0}x\n", " ".repeat(2000)),
    );
    assert_eq!((ran.status, &*ran.out), (2, "4455 18\n"));
    assert!(
        ran.err.contains("stdin:1: the line is too long"),
        "{}",
        ran.err
    );
}

#[test]
fn inspect_answers_for_each_board_that_generate_prints() {
    let home = Home::new();
    for form in ["", "--json"] {
        let boards = home.output(&format!("mines generate --count 3 {form}"), "");
        let ran = home.run("mines inspect", &boards);
        assert_eq!(
            (ran.out.matches("9x9, mines: 10,").count(), &*ran.err),
            (3, "")
        );
    }
    let ran = home.run("mines inspect --json", "*.\n..\n\n*.\n..\n");
    assert!(
        ran.out.lines().count() == 2 && ran.err.contains("read as 2 boards"),
        "{}",
        ran.err
    );
}

#[cfg(unix)]
#[test]
fn an_output_file_is_written_through_its_link() {
    let home = Home::new();
    let target = home.write("target", "");
    let link = home.0.path().join("link");
    std::os::unix::fs::symlink(&target, &link).unwrap();
    home.output("mines generate --mbf link", "");
    assert!(link.is_symlink());
    assert_eq!(std::fs::read(target).unwrap().len(), 24);
}

#[test]
fn a_clue_in_words_needs_no_quotes() {
    let home = Home::new();
    assert_eq!(
        home.json("hb solve 0123=1 hit 2 blows 0245=1A0B"),
        home.json("hb solve 0123=1,2 0245=1,0")
    );
}

#[test]
fn a_generated_board_reads_back_from_its_text_and_from_mbf() {
    let home = Home::new();
    let text = home.output("mines generate --preset expert --mbf board.mbf", "");
    let inspected = home.output("mines inspect --json", &text);
    assert_eq!(inspected, home.output("mines inspect --json board.mbf", ""));
    assert!(inspected.contains("\"mines\":99"));
}

#[test]
fn analyze_and_autoplay() {
    let home = Home::new();
    home.write("position", "4x2x1\n1HHH\n1FHH\n");
    let expected = json!({ "probabilities": [[null, 0.5, 0.0, 0.0], [null, 0.5, 0.0, 0.0]], "exact": true, "best": [2, 0] });
    assert_eq!(home.json("mines analyze position"), [expected]);
    assert_eq!(
        home.json("mines autoplay --preset intermediate --games 20"),
        [json!({ "games": 20, "won": 20 })]
    );
    let won = home.json("mines autoplay --deal classic --games 500 --seed 1")[0]["won"]
        .as_u64()
        .unwrap();
    assert!((440..475).contains(&won), "{won}");
}

#[test]
fn hit_and_blow_solves_a_game_on_paper() {
    let advice = Home::new().json("hb solve 0123=0,1").remove(0);
    assert_eq!(
        (&advice["remaining"], &advice["optimal"]),
        (&json!(1440), &json!(true))
    );
}

#[test]
fn a_review_is_printed_in_the_order_of_the_moves() {
    let home = Home::new();
    for (width, height) in [(7, 6), (10, 10)] {
        // The game is over, so that the review of the large board has a solved position to start from.
        let record = json!({
            "version": 1, "id": "vzfqyvuwzt", "game": "connect-four", "variant": "", "help": [], "ms": 0,
            "rules": { "first": "you", "opponent": "human", "width": width, "height": height },
            "setup": { "computer_starts": false, "seed": "1" },
            "moves": (["4", "4", "5", "5", "3", "3", "2"].map(|column| json!([0, column]))),
        });
        home.write("record", record.to_string());
        let numbers: Vec<_> = home
            .json("review record")
            .iter()
            .map(|line| line["move"].clone())
            .collect();
        assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7]);
    }
}

#[test]
fn the_config_is_written_once_and_options_beat_it() {
    let home = Home::new();
    home.output("config init", "");
    assert_eq!(home.run("config init", "").status, 1);
    home.write("config.toml", "[minesweeper]\nwidth = 12\nheigth = 5\n");
    assert!(
        home.run("config check", "")
            .err
            .contains("did you mean height")
    );
    let width = |args| home.json(args)[0]["rows"][0].as_str().unwrap().len();
    assert_eq!(
        (width("mines generate"), width("mines generate --width 7")),
        (12, 7)
    );
}

#[test]
fn completions_and_the_manual_know_the_engine_commands() {
    for args in ["completions bash", "completions fish", "man"] {
        assert!(Home::new().output(args, "").contains("autoplay"), "{args}");
    }
}
