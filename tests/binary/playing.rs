//! One whole game of each kind, by its keys.

use crate::harness::Home;
use crate::pty::Term;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

/// More than any game of Hit & Blow here takes.
const MOST_TURNS: usize = 20;

struct Clue {
    hits: usize,
    blows: usize,
}

impl Clue {
    /// For codes without repeated digits.
    fn of(secret: &str, guess: &str) -> Self {
        let pairs = secret.chars().zip(guess.chars());
        let hits = pairs.filter(|(wanted, guessed)| wanted == guessed).count();
        let in_common = guess.chars().filter(|&digit| secret.contains(digit));
        let blows = in_common.count() - hits;
        Self { hits, blows }
    }

    /// The keys that enter it.
    fn keys(&self) -> String {
        format!("{}{}\r", self.hits, self.blows)
    }
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(before)?;
    let (found, _) = rest.split_once(after)?;
    Some(found)
}

#[test]
fn from_the_menu_to_a_high_score() {
    let home = Home::new();
    home.write("config.toml", "[hit_and_blow]\nlength = 1\nsymbols = 2\n");
    let mut term = Term::open(&home, "");
    term.send(&format!("{DOWN}{DOWN}\r"))
        .sees("1 digit from 1 to 2")
        .send("1\r2\r")
        .sees("The first win");
    term.send("\x1b")
        .sees("your best")
        .send(&format!("{}\r\r", DOWN.repeat(5)))
        .sees("You hold the record");
    assert_eq!(term.send("q").wait(), 0);
    assert_eq!(home.json("scores")[0]["rank"], 1);
}

#[test]
fn minesweeper_with_a_flag_a_chord_and_a_review() {
    let home = Home::new();
    home.write("board", "*..\n...\n...\n");
    let mut term = Term::open(&home, "mines --board board");
    term.send(&format!(" {LEFT}{UP}f"))
        .sees("Mines 0")
        .send(&format!("{RIGHT}{DOWN} "))
        .sees("Cleared!")
        .sees("Practice: the start was chosen");
    assert_eq!(home.results(), ["minesweeper 3x3/1 board won 3"]);
    let review = home.json(&format!("review {}", home.ids()[0]));
    let verdicts: Vec<_> = review
        .iter()
        .map(|line| format!("{} {}", line["move"], line["verdict"]))
        .collect();
    assert_eq!(verdicts, ["1 \"best\"", "3 \"mistake\""]);
}

#[test]
fn a_seed_deals_the_board_that_generate_prints() {
    let home = Home::new();
    Term::open(&home, "mines --seed 7")
        .send(" n")
        .sees("Cleared 0%")
        .sees("Open any cell");
    let record = home.export(&home.ids()[0]);
    assert!(record.contains(&home.json("mines generate --seed 7")[0]["rows"].to_string()));
}

#[test]
fn connect_four_lost_to_the_solver() {
    let home = Home::new();
    let mut term = Term::open(&home, "c4 --opponent perfect --moves 4455 --seed 1");
    term.send("3")
        .sees("Discs 6")
        .send("u")
        .sees("Discs 4")
        .send(&"1177".repeat(6))
        .send(&"2635".repeat(6))
        .sees("You lost")
        .sees("needed");
    assert!(home.results()[0].starts_with("connect-four 7x6 perfect lost"));
}

#[test]
fn a_duel_in_which_the_computer_gets_its_last_guess() {
    let home = Home::new();
    let mut term = Term::open(
        &home,
        "hb --mode duel --opponent perfect --secret 3689 --seed 1",
    );
    term.sees("your own secret")
        .send("0147\r3964\r")
        .sees("1 hit 2 blows")
        .send("3689\r")
        .sees("You win!");
    assert_eq!(home.results(), ["hit-and-blow 4 of 10 duel perfect won 2"]);
    let record = home.export(&home.ids()[0]);
    let record: serde_json::Value = serde_json::from_str(&record).unwrap();
    assert_eq!(
        record["moves"].as_array().unwrap().len(),
        5,
        "a secret, and two guesses of each side"
    );
}

/// What the screen wants of the player in a reverse game.
enum Prompt {
    ClueFor(String),
    Correction,
    GameOver,
}

/// Goes from the latest of the clues that contradict each other to the first clue of the game,
/// which must be among them.
fn select_first_clue(term: &mut Term) {
    let screen = term.text();
    let blamed = between(&screen, "clues ", " contradict").unwrap();
    assert!(
        blamed.starts_with("1, ") || blamed.starts_with("1 and"),
        "{blamed}"
    );
    let latest: usize = blamed.rsplit(' ').next().unwrap().parse().unwrap();
    term.send(&UP.repeat(latest - 1));
}

#[test]
fn a_reverse_game_goes_on_once_a_wrong_clue_is_corrected() {
    const SECRET: &str = "3689";
    let home = Home::new();
    let mut term = Term::open(&home, "hb --mode reverse --seed 1");
    term.sees("Think of a secret")
        .send("31\r")
        .sees("impossible")
        .send("\x7f\x7f");
    let mut guesses: Vec<String> = Vec::new();
    let mut has_corrected = false;
    for _ in 0..MOST_TURNS {
        let prompt = term.until(|screen| {
            if screen.contains("Cracked!") {
                return Some(Prompt::GameOver);
            }
            if screen.contains("what it should be") && !has_corrected {
                return Some(Prompt::Correction);
            }
            let guess = between(screen, "blows does ", " get?")?.to_owned();
            (!guesses.contains(&guess)).then_some(Prompt::ClueFor(guess))
        });
        match prompt {
            Prompt::ClueFor(guess) => {
                let mut clue = Clue::of(SECRET, &guess);
                // The first clue is the wrong one.
                if guesses.is_empty() {
                    clue.blows += 1;
                }
                term.send(&clue.keys());
                guesses.push(guess);
            }
            Prompt::Correction => {
                select_first_clue(&mut term);
                term.send(&Clue::of(SECRET, &guesses[0]).keys());
                has_corrected = true;
            }
            Prompt::GameOver => break,
        }
    }
    assert!(has_corrected);
    term.sees("Cracked!").sees("Practice: the computer");
    assert_eq!(home.json("history")[0]["ranked"], false);
}

#[test]
fn a_daily_result_is_printed_on_leaving_without_its_secret() {
    let home = Home::new();
    let mut term = Term::open(&home, "hb --daily");
    for tries in 1..=MOST_TURNS {
        // The first hint can tell nothing, and the second is asked about.
        if tries == 2 {
            term.send("i").sees("Press i again");
        }
        term.send("i").sees("▶ submit").send("\r");
        term.until(|screen| {
            let has_gone_on = screen.contains(&format!("Tries {tries}")) && !screen.contains("▶");
            (has_gone_on || screen.contains("Play again")).then_some(())
        });
        if !home.results().is_empty() {
            break;
        }
    }
    let record: serde_json::Value = serde_json::from_str(&home.export(&home.ids()[0])).unwrap();
    let secret = record["setup"]["secret"].as_str().unwrap();
    assert_eq!(term.send("q").wait(), 0);
    let shared = term.sees("with help").sees("🟩🟩🟩🟩").text();
    assert!(!shared.split(' ').any(|word| word == secret), "{shared}");
}
