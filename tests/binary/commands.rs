//! What scripts see: output, errors and exit statuses.

use serde_json::json;

use crate::harness::Home;

/// The exit status for bad arguments, config or input.
const BAD_INPUT: i32 = 2;

#[track_caller]
fn assert_refused(args: &str, input: &str, cause: &str) {
    let ran = Home::new().run(args, input);
    ran.assert_says(cause);
    assert_eq!(ran.status, BAD_INPUT, "{args}");
    assert_eq!(ran.out, "", "{args}");
}

#[test]
fn refused_arguments_name_their_cause() {
    let impossible_deal = "mines generate --width 3 --height 2 --mines 1 --start 0,0";
    let contradiction = "hb solve 0123=0,0 4567=1,2 1032=1,0";
    let cases = [
        ("mines --width 5 --height 5 --bombs 25", "1 to 24"),
        ("mines --board missing", "missing"),
        ("c4 --width 3", "4 to 10"),
        ("c4 --moves 1212121", "over"),
        ("hb --secret 1123", "1123"),
        ("hb --theme neon", "colour-blind"),
        (impossible_deal, "no no-guess board"),
        ("mines generate --start 9,0", "9,0"),
        ("mines --seed 1 generate", "--seed"),
        ("c4 --moves d1,d3", "row 2"),
        ("c4 move --opponent human", "perfect"),
        ("hb solve 0123=3,1", "impossible"),
        (contradiction, "for 0123, 1032 contradict"),
        ("hb solve --length 7 --repeats", "4000000"),
        ("export ../config", "no game"),
        ("--config absent.toml history", "absent.toml"),
    ];
    for (args, cause) in cases {
        assert_refused(args, "", cause);
    }
}

#[test]
fn refused_input_names_its_cause() {
    let two_boards = "# start 0,0\n*.\n..\n".repeat(2);
    assert_refused("mines inspect", "*.\n.", "row 2");
    assert_refused("mines inspect", "\x03\0\0\x10\x1e\0c", "RAWVF");
    assert_refused("mines --board -", &two_boards, "has 2 boards");
    assert_refused("mines --board -", "*.\n..\n\n*.\n..\n", "blank lines");
    assert_refused("mines analyze", "3x2x1\n01H\n11H\n", "stdin:1: no layout");
    assert_refused("review -", "{\"version\":1", "damaged");
    assert_refused("review -", "{\"version\":2}", "newer");
}

#[test]
fn a_game_needs_a_terminal() {
    let ran = Home::new().run("hb", "");
    ran.assert_says("terminal");
    assert_eq!(ran.status, 1);
    assert_eq!(ran.out, "");
}

#[test]
fn a_broken_config_stops_only_the_commands_that_read_it() {
    let home = Home::new();
    home.write("config.toml", "[ui\n");
    for args in [
        "man",
        "completions bash",
        "config path",
        "config theme dark",
    ] {
        assert!(!home.output(args, "").is_empty(), "{args}");
    }
    for args in ["config check", "config show", "history", "c4 solve"] {
        home.run(args, "").assert_says("config.toml:1:");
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
    assert_eq!(ran.status, BAD_INPUT);
    assert_eq!(ran.out, "4455 18\n");
    ran.assert_says("stdin:1:");
    ran.assert_says("stdin:3:");
}

#[test]
fn a_solver_line_is_read_as_it_was_meant_or_gets_a_message() {
    let home = Home::new();
    let ran = home.run("c4 solve", "\u{FEFF}  4455\n4,4,5,5 18\rddee\n 1\n");
    assert_eq!(ran.out, "4455 18\n4455 18\n4455 18\n 1\n");
    assert_eq!(ran.err, "");
    assert_eq!(home.output("c4 solve", "\u{FEFF}4455\r\n"), "4455 18\n");

    let ran = home.run("c4 solve", "4 4 5 3\n");
    assert_eq!(ran.status, 0);
    assert_eq!(ran.out, "4 -1\n");
    ran.assert_says("stdin:1: warning: \"4 5 3\" is ignored");

    let padding = " ".repeat(2000);
    let ran = home.run("c4 solve", &format!("{padding}4455\n4455 {padding}x\n"));
    assert_eq!(ran.status, BAD_INPUT);
    assert_eq!(ran.out, "4455 18\n");
    ran.assert_says("stdin:1: the line is too long");
}

#[test]
fn inspect_answers_for_each_board_that_generate_prints() {
    let home = Home::new();
    for form in ["", "--json"] {
        let boards = home.output(&format!("mines generate --count 3 {form}"), "");
        let ran = home.run("mines inspect", &boards);
        assert_eq!(ran.out.matches("9x9, mines: 10,").count(), 3);
        assert_eq!(ran.err, "");
    }
    let ran = home.run("mines inspect --json", "*.\n..\n\n*.\n..\n");
    assert_eq!(ran.out.lines().count(), 2);
    ran.assert_says("read as 2 boards");
}

#[cfg(unix)]
#[test]
fn an_output_file_is_written_through_its_link() {
    let home = Home::new();
    let target = home.write("target", "");
    let link = home.path().join("link");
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
    let expected = json!({
        "probabilities": [[null, 0.5, 0.0, 0.0], [null, 0.5, 0.0, 0.0]],
        "exact": true,
        "best": [2, 0],
    });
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
    assert_eq!(advice["remaining"], 1440);
    assert_eq!(advice["optimal"], true);
}

#[test]
fn a_review_is_printed_in_the_order_of_the_moves() {
    let home = Home::new();
    for (width, height) in [(7, 6), (10, 10)] {
        // The game is over, so that the review of the large board starts from a solved position.
        let record = json!({
            "version": 1, "id": "vzfqyvuwzt", "game": "connect-four", "variant": "",
            "help": [], "ms": 0,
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
    home.run("config check", "")
        .assert_says("did you mean height");
    let width = |args| home.json(args)[0]["rows"][0].as_str().unwrap().len();
    assert_eq!(width("mines generate"), 12);
    assert_eq!(width("mines generate --width 7"), 7);
}

#[test]
fn only_a_config_without_warnings_is_called_fine() {
    let home = Home::new();
    home.output("config init", "");
    assert!(home.output("config check", "").contains("is fine"));
    for line in ["size = 20", "deal = \"classic\"\nlogic = \"basic\""] {
        home.write("config.toml", format!("[minesweeper]\n{line}\n"));
        let ran = home.run("config check", "");
        ran.assert_says("config.toml:");
        assert!(ran.status == 0 && !ran.out.contains("is fine"), "{line}");
    }
}

#[test]
fn completions_and_the_manual_know_the_engine_commands() {
    for args in ["completions bash", "completions fish", "man"] {
        assert!(Home::new().output(args, "").contains("autoplay"), "{args}");
    }
}
