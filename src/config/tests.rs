//! Reading the config file, and changing it in place.

use std::fs;
use std::path::Path;

use proptest::prelude::*;

use super::keymap::{Action, Key};
use super::schema::Value;
use super::*;
use crate::games::GAMES;
use crate::model::message::Message;
use crate::support::text;
use crate::testing::{mangled, say, seeded};

fn parse(text: &str) -> Result<Config, String> {
    let defaults = Config::defaults(Path::new("config.toml"), &GAMES.default_settings());
    read::parse(defaults, text).map_err(say)
}

fn edited(text: &str, edits: &[Edit]) -> Result<String, Message> {
    let defaults = GAMES.default_settings();
    write::edited(Path::new("config.toml"), &defaults, text, edits)
}

fn bind_flag(key: &str) -> Edit {
    Edit::Keys(Action::Flag, vec![Key::named(key).unwrap()])
}

/// What `config show` prints for a file.
fn shown(text: &str) -> String {
    parse(text).unwrap().to_toml()
}

#[test]
fn the_example_holds_the_defaults_and_names_every_key() {
    assert!(parse(EXAMPLE).unwrap().warnings.is_empty());
    assert_eq!(shown(EXAMPLE), shown(""));
    for line in shown("").lines() {
        assert!(EXAMPLE.contains(line), "{line}");
    }
    assert_eq!(shown(&shown("")), shown(""));
}

fn warnings(text: &str) -> Vec<String> {
    let config = parse(text).unwrap();
    config
        .warnings
        .into_iter()
        .chain(config.dormant)
        .map(say)
        .collect()
}

fn number(table: &'static str, key: &'static str, number: i64) -> Edit {
    let value = Value::Number(number);
    Edit::Value { table, key, value }
}

#[test]
fn any_line_of_the_example_works_once_uncommented_and_so_do_all() {
    let lines: Vec<_> = EXAMPLE.lines().collect();
    for (index, line) in lines.iter().enumerate() {
        let Some(setting) = line.strip_prefix("# ") else {
            assert!(line.is_empty() || line.starts_with(['#', '[']), "{line}");
            continue;
        };
        let text = [&lines[..index], &[setting], &lines[index + 1..]]
            .concat()
            .join("\n");
        assert_eq!(warnings(&text), [""; 0]);
        let expected = match setting {
            _ if setting.starts_with("preset = \"expert") => {
                "[minesweeper]\nwidth = 30\nheight = 16\nmines = 99"
            }
            _ => "",
        };
        assert_eq!(shown(&text), shown(expected), "{line}");
    }
    let all = EXAMPLE.replace("\n# ", "\n");
    assert_eq!(shown(&all), shown(""));
    assert!(matches!(&warnings(&all)[..], [only] if only.contains("preset has no effect")));
}

#[test]
fn a_change_to_the_example_takes_the_place_of_its_comment() {
    let edits = [number("connect_four", "width", 8), bind_flag("F")];
    let expected = EXAMPLE
        .replace("# width = 7", "width = 8")
        .replace("# flag = [\"f\"]", "flag = [\"F\"]");
    assert_eq!(edited(EXAMPLE, &edits), Ok(expected));

    let own = EXAMPLE.replace("[connect_four]\n", "[connect_four]\ncols = 5\n");
    assert_eq!(
        edited(&own, &edits[..1]),
        Ok(own.replace("cols = 5", "cols = 8"))
    );
    let kept = edited("[connect_four]\n# width = 10\n", &edits[..1]).unwrap();
    assert_eq!(kept, "[connect_four]\nwidth = 8\n# width = 10\n");
}

#[test]
fn a_preset_becomes_a_comment_when_its_last_number_is_changed() {
    let text = "[minesweeper]\npreset = \"expert\"\nwidth = 20\n";
    let text = edited(text, &[number("minesweeper", "height", 12)]).unwrap();
    assert!(shown(&text).contains("mines = 99"));
    let text = edited(&text, &[number("minesweeper", "mines", 45)]).unwrap();
    assert!(
        text.contains("\n# preset") && warnings(&text).is_empty(),
        "{text}"
    );
}

#[test]
fn a_line_without_effect_is_told_what_would_have_one() {
    let cases = [
        (
            "[minesweeper]\nsize = \"20x12\"",
            ":2: size is not a setting; give width = 20 and height = 12",
        ),
        ("[connect_four]\nboard = [8, 7]", "width = 8 and height = 7"),
        ("[minesweeper]\ndensity = 0.2\nwidth = 10", "mines = 18"),
        ("bombs = 45", "under [minesweeper]"),
        ("width = 8", "under [minesweeper] or [connect_four]"),
        ("preset = \"three\"", "under [hit_and_blow]"),
        ("flag = \"x\"", "under [keys]"),
        ("[keys]\nmines = 45", "under [minesweeper]"),
        ("[minesweeper]\ntheme = \"light\"", "under [ui]"),
        (
            "[minesweeper]\npreset = \"expert\"\ncols = 9\nrows = 9\nmines = 9",
            ":2: preset has no effect",
        ),
        (
            "[minesweeper]\nlogic = \"pairs\"\ndeal = \"classic\"",
            ":2: logic has no effect",
        ),
    ];
    for (text, advice) in cases {
        let said = warnings(text);
        assert!(
            matches!(&said[..], [only] if only.contains(advice)),
            "{said:?}"
        );
    }
    assert_eq!(
        warnings("[minesweeper]\npreset = \"beginner\"\nmines = 20"),
        [""; 0]
    );
}

#[test]
fn an_error_blames_the_line_to_change_and_says_what_to_write() {
    let cases = [
        (
            "mines = \"15%\"\nwidth = 20\nheight = 12",
            2,
            "write mines = 36",
        ),
        ("bombs = 15%", 2, "write mines = 12"),
        ("mines = \"150%\"", 2, "needs one safe cell)"),
        ("size = 20x12", 2, "width = 20 and height = 12 separately"),
        (
            "width = \"20×12\"",
            2,
            "width = 20 and height = 12 separately",
        ),
        (
            "mines = 30\nwidth = 3\nheight = 3",
            2,
            "needs one safe cell)",
        ),
        (
            "width = 3\nheight = 3\ndeal = \"classic\"\nother = 1",
            3,
            "needs one safe cell)",
        ),
        ("width = 5\npreset = \"expert\"", 2, "needs one safe cell)"),
        ("[ui]\n[minesweeper]", 3, "make your change there"),
        ("width = 5\nwidth = 6", 3, "make your change there"),
    ];
    for (lines, number, end) in cases {
        let error = parse(&format!("[minesweeper]\n{lines}")).err().unwrap();
        let start = format!("config.toml:{number}:");
        assert!(error.starts_with(&start) && error.ends_with(end), "{error}");
    }
}

#[test]
fn spellings_that_mean_the_same() {
    let clean = shown(
        "[minesweeper]\nwidth = 30\nheight = 16\nmines = 45\ndeal = \"no-guess\"\n\
         [hit_and_blow]\nmax_guesses = 9",
    );
    let others = [
        "[MineSweeper]\nCols = \"30\"\nROWS = \"１６\"\nbombs = 45\ndeal = \"No_Guess\"\n\
         [hit-and-blow]\nmax-guesses = 9",
        "minesweeper = { mines = 45, preset = \"Expert\" }\nhit_and_blow.max_guesses = 9",
    ];
    for text in others {
        assert_eq!(shown(text), clean, "{text}");
    }
}

#[test]
fn an_error_has_the_line_the_key_and_what_is_allowed() {
    let cases: [(&str, &[&str]); 11] = [
        ("[ui]\ntheme =\u{3000}\"dark\"", &[":2:", "U+3000"]),
        (
            "[minesweeper]\n\nwidth = 256",
            &["config.toml:3:", "width", "2 to 255"],
        ),
        ("[minesweeper]\nmines = 81", &[":2:", "mines", "1 to 80"]),
        (
            "[minesweeper]\nwidth = 2\nheight = 2",
            &[":3:", "mines", "1 to 3"],
        ),
        (
            "[minesweeper]\nrows = 5\nheight = 5",
            &[":3:", "rows", "height"],
        ),
        (
            "[connect_four]\nopponent = hard",
            &[":2:", "quotes", "opponent = \"hard\""],
        ),
        (
            "[connect_four]\nfirst = 1",
            &[":2:", "first", "you, opponent, alternate"],
        ),
        (
            "[hit_and_blow]\nsymbols = 6\nlength = 7",
            &[":3:", "length", "1 to 6"],
        ),
        ("[ui]\nmouse = \"yes\"", &[":2:", "mouse", "true, false"]),
        ("[keys]\nflag = \"q\"", &[":2:", "flag", "quit"]),
        (
            "[keys]\nflag = [\"f\", \"hyper\"]",
            &[":2:", "flag", "hyper"],
        ),
    ];
    for (text, parts) in cases {
        let error = parse(text).err().unwrap();
        assert!(parts.iter().all(|part| error.contains(part)), "{error}");
    }
}

#[test]
fn the_advice_for_a_word_without_quotes_is_a_line_that_is_accepted() {
    let cases = [
        ("[ui]\n%", "ascii = yes", "ascii = true"),
        ("[ui]\n%", "mouse = Off", "mouse = false"),
        ("[ui]\n%", "mouse = flase", "mouse = false"),
        ("[ui]\n%", "ascii = True", "ascii = \"True\""),
        ("[ui]\n%", "theme = light", "theme = \"light\""),
        ("[ui]\n%", "theme = “light”", "theme = \"light\""),
        ("[ui]\n%", "theme = ligth", "theme = \"light\""),
        ("[ui]\n% # 言語", "lang = japanese", "lang = \"ja\""),
        ("%", "ui.ascii = on", "ui.ascii = true"),
        ("ui = { mouse = true, % }", "ascii = no", "ascii = false"),
        ("[minesweeper]\n%", "width = ten", "width = 9"),
        ("[minesweeper]\n%", "deal = no guess", "deal = \"no guess\""),
        ("[minesweeper]\n%", "preset = expret", "preset = \"expert\""),
        (
            "[hit_and_blow]\n%",
            "preset = expert",
            "preset = \"classic\"",
        ),
        (
            "[connect_four]\n%",
            "opponent = hrad",
            "opponent = \"hard\"",
        ),
        ("[keys]\n%", "flag = [f, \"F5\"]", "flag = [\"f\", \"F5\"]"),
        ("[keys]\n%", "flag = \\", "flag = '\\'"),
        ("[keys]\n%", "flag = hyper", "flag = [\"f\"]"),
        ("[keys]\n%", "flag = q", "flag = [\"f\"]"),
        ("[keys]\n%\nquit = \"F9\"", "flag = q", "flag = \"q\""),
    ];
    for (file, written, advised) in cases {
        let error = parse(&file.replace('%', written)).err().unwrap();
        let line = file.lines().position(|line| line.contains('%')).unwrap() + 1;
        assert!(
            error.starts_with(&format!("config.toml:{line}:")),
            "{error}"
        );
        assert!(error.ends_with(&format!("write {advised}")), "{error}");
        assert!(parse(&file.replace('%', advised)).is_ok(), "{advised}");
    }
}

#[test]
fn an_unknown_key_is_a_warning_with_the_nearest_known_one() {
    let config = parse("width = 3\n[minesweeper]\nwidht = 20\n[conect_four]").unwrap();
    let warnings: Vec<_> = config.warnings.into_iter().map(say).collect();
    let suggestions = ["[minesweeper]", "connect_four?", "width?"];
    assert_eq!(warnings.len(), suggestions.len());
    for (warning, suggestion) in warnings.iter().zip(suggestions) {
        assert!(warning.contains(suggestion), "{warning}");
    }
}

#[test]
fn a_minor_action_gives_up_its_key() {
    let config = parse("[keys]\nup = \"w\"").unwrap();
    let key = Key::named("w").unwrap();
    assert_eq!(config.keymap.action(key), Some(Action::Up));
    assert!(say(config.warnings[0].clone()).contains("replay"));
}

#[test]
fn writing_keeps_comments_order_spelling_and_line_ends() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    let original = "# 盤\r\n[Minesweeper]\r\nBombs = 12   # few\r\nwidth = 9\r\n";
    fs::write(&path, original).unwrap();
    let edits = [
        Edit::Value {
            table: "minesweeper",
            key: "mines",
            value: Value::Number(20),
        },
        Edit::Value {
            table: "ui",
            key: "theme",
            value: Value::Name("light".into()),
        },
        bind_flag("F"),
    ];
    save(&path, &GAMES.default_settings(), &edits).unwrap();
    let expected = "# 盤\r\n[Minesweeper]\r\nBombs = 20   # few\r\nwidth = 9\r\n\r\n\
                    [ui]\r\ntheme = \"light\"\r\n\r\n[keys]\r\nflag = [\"F\"]\r\n";
    assert_eq!(fs::read_to_string(&path).unwrap(), expected);
}

#[test]
fn a_file_in_another_encoding_becomes_utf8_and_each_original_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    let utf16 = "\u{FEFF}# 盤\n".encode_utf16().flat_map(u16::to_le_bytes);
    let originals = [utf16.collect(), b"# \x94\xD5\n".to_vec()];
    let edit = [bind_flag("F")];
    let save = || save(&path, &GAMES.default_settings(), &edit);
    let mut copies = Vec::new();
    for original in &originals {
        fs::write(&path, original).unwrap();
        copies.push(save().unwrap().unwrap());
        let written = fs::read_to_string(&path).unwrap();
        assert!(written.ends_with("flag = [\"F\"]\n"), "{written}");
        assert_eq!(save(), Ok(None), "a file in UTF-8 needs no copy");
    }
    for (copy, original) in copies.iter().zip(originals) {
        assert_eq!(fs::read(copy).unwrap(), original);
    }
}

#[test]
fn a_setting_is_changed_where_it_stands_however_its_table_is_spelt() {
    let edit = [Edit::Value {
        table: "hit_and_blow",
        key: "length",
        value: Value::Number(5),
    }];
    let files = [
        "[\"Hit & Blow\"]\nlength = 3\n",
        "[\"Ｈｉｔ ＆ Ｂｌｏｗ\"]\nDigits = 3\n",
        "'hit & blow'.length = 3\n",
        "Hit-And-Blow = { length = 3 }\n",
        "[hit_and_blow]\nsymbols = 8\n[hit-and-blow]\nlength = 3\n",
    ];
    for text in files {
        assert_eq!(edited(text, &edit), Ok(text.replace('3', "5")));
    }
    let text = "[\"Hit & Blow\"]\nsymbols = 8\n";
    assert_eq!(edited(text, &edit), Ok(format!("{text}length = 5\n")));
}

#[test]
fn a_key_is_rebound_in_whichever_part_of_its_table_has_it() {
    let text = "[keys]\nup = \"Up\"\n[Keys]\nFlag = \"f\"\n";
    let edit = [bind_flag("F5")];
    assert_eq!(edited(text, &edit), Ok(text.replace("\"f\"", "[\"F5\"]")));
}

#[test]
fn a_file_that_has_become_invalid_is_not_written_over() {
    assert!(edited("[ui]\n", &[bind_flag("F")]).is_ok());
    assert!(edited("[ui\n", &[bind_flag("F")]).is_err());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mangled_config_is_refused_with_a_line_or_reads_back_the_same(bytes in mangled(shown(""))) {
        match parse(&text::decode(&bytes)) {
            Ok(config) => prop_assert_eq!(shown(&config.to_toml()), config.to_toml()),
            Err(error) => prop_assert!(error.starts_with("config.toml:"), "{}", error),
        }
    }
}
