//! Guesses with their clues, as people write them: `0123=1,2`, `0123 1A2B`, `0123: 1 hit 2 blows`,
//! `1122=(1, 2)`, `1122=1B2W`.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::code::{Clue, Code, LONGEST, Space, Turn};
use super::wording::explain;
use crate::model::message::{Message, excerpt, msg};

/// What the game's many names call a hit, in lower case.
const HIT_WORDS: &[&str] = &[
    "a",
    "h",
    "hit",
    "hits",
    "eat",
    "eats",
    "bull",
    "bulls",
    "black",
    "blacks",
    "ヒット",
    "イート",
    "黒",
];
const BLOW_WORDS: &[&str] = &[
    "blow",
    "blows",
    "bite",
    "bites",
    "cow",
    "cows",
    "ブロー",
    "バイト",
];
/// What Mastermind calls a blow.
const WHITE_WORDS: &[&str] = &["w", "white", "whites", "白"];
/// Words that add nothing to a clue.
const FILLERS: &[&str] = &["and", "peg", "pegs"];
/// Each at the index that it names.
const NUMBER_WORDS: &[&str] = &[
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];
/// What may stand between the parts of a clue, besides spaces and [`FILLERS`].
const SEPARATORS: &[char] = &[',', '、', '/', ':', '+', '&'];
/// What may stand between a guess and its clue, besides spaces.
const SIGNS: [char; 2] = ['=', ':'];
/// What may stand round a clue, or end it.
const ENCLOSERS: [char; 5] = ['(', ')', '[', ']', ';'];
/// What a chat may put in place of a hyphen.
const DASHES: [char; 4] = ['‐', '–', '—', '−'];
/// No clue has more words, so the search for the next guess need not go further.
const MOST_WORDS: usize = 20;

/// One part of a clue.
#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(u8),
    Hits,
    Blows,
    /// Blows, by Mastermind's name for them.
    Whites,
    /// Blacks beside whites, and blows beside hits.
    LetterB,
}

/// Why some text gives no clue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadClue {
    Unreadable,
    /// It is this count and a `B` alone, under rules that may be Mastermind's.
    BlacksOrBlows(u8),
}

impl From<BadClue> for Message {
    fn from(bad: BadClue) -> Self {
        match bad {
            BadClue::Unreadable => msg!("hb-clue-incomplete"),
            BadClue::BlacksOrBlows(count) => msg!("hb-blacks-or-blows", count = count),
        }
    }
}

/// A code that the rules allow, from a command or a file.
pub fn parse_code(space: Space, text: &str) -> Result<Code, Message> {
    let checked = match text.trim().parse() {
        Ok(code) => space.check(code).map_err(|bad| explain(space, bad)),
        Err(()) => Err(msg!("hb-not-digits", length = space.length)),
    };
    checked.map_err(|cause| msg!("hb-bad-code", code = excerpt(text), cause = cause))
}

/// Reads any number of turns. A clue may have spaces in it.
pub fn read_turns(space: Space, text: &str) -> Result<Vec<Turn>, Message> {
    let plain: String = text.nfkc().collect();
    let mut turns = Vec::new();
    let mut rest = plain.trim();
    while !rest.is_empty() {
        let (written, later) = rest.split_at(end_of_turn(space, rest));
        turns.push(read_turn(space, written.trim_end())?);
        rest = later;
    }
    Ok(turns)
}

/// Parts the guess, or an item's name, from all that follows it and its sign.
pub fn split_turn(text: &str) -> (&str, &str) {
    let (guess, rest) = split_guess(text);
    (guess, rest.strip_prefix(SIGNS).unwrap_or(rest).trim_start())
}

/// The same, with any sign left at the start of the second part.
fn split_guess(text: &str) -> (&str, &str) {
    let end = text.find(|symbol: char| symbol.is_whitespace() || SIGNS.contains(&symbol));
    let (guess, rest) = text.split_at(end.unwrap_or(text.len()));
    (guess, rest.trim_start())
}

/// Where the second guess of `text` begins.
pub fn end_of_turn(space: Space, text: &str) -> usize {
    let (_, rest) = split_turn(text);
    let neighbours = rest.char_indices().tuple_windows();
    let word_starts = neighbours
        .filter(|((_, before), (_, symbol))| before.is_whitespace() && !symbol.is_whitespace())
        .map(|(_, (start, _))| start);
    let mut cuts = word_starts
        .take(MOST_WORDS)
        .map(|start| rest.split_at(start));
    let cut = cuts.find(|(clue, later)| begins_with_a_guess(space, clue, later));
    text.len() - cut.map_or(0, |(_, later)| later.len())
}

/// Whether `later` begins the next turn, and is not more of the `clue` that stands before it.
fn begins_with_a_guess(space: Space, clue: &str, later: &str) -> bool {
    let (word, rest) = split_guess(later);
    if rest.starts_with('=') {
        return true;
    }
    if !word.bytes().all(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let longest_count = space.length.to_string().len();
    if word.len() > longest_count {
        return true;
    }
    // A guess of one digit looks like a count, but follows a whole clue and has no unit after it.
    space.length == 1 && !rest.starts_with(char::is_alphabetic) && read_clue(space, clue).is_ok()
}

fn read_turn(space: Space, text: &str) -> Result<Turn, Message> {
    let unreadable = || msg!("hb-bad-turn", text = excerpt(text));
    let (guess, clue) = split_turn(text);
    let clue = read_clue(space, clue).map_err(|bad| match bad {
        BadClue::Unreadable => unreadable(),
        BadClue::BlacksOrBlows(_) => {
            let cause = Message::from(bad);
            msg!("hb-bad-code", code = excerpt(text), cause = cause)
        }
    })?;
    Ok(Turn {
        guess: parse_code(space, guess)?,
        clue,
    })
}

/// A clue in any notation, letter case or width. Whether a guess can get it is not checked.
pub fn read_clue(space: Space, text: &str) -> Result<Clue, BadClue> {
    let plain = without_punctuation(&text.nfkc().collect::<String>().to_ascii_lowercase());
    if let Some(clue) = row_of_pegs(&plain) {
        return Ok(clue);
    }
    match tokens(&plain).ok_or(BadClue::Unreadable)?[..] {
        [Token::Number(count @ 1..), Token::LetterB] if space.repeats => {
            Err(BadClue::BlacksOrBlows(count))
        }
        ref tokens => counts(tokens).ok_or(BadClue::Unreadable),
    }
}

/// Puts spaces for the brackets and hyphens of `(1, 2)` and `1-2`. A minus sign stays, and is refused.
fn without_punctuation(text: &str) -> String {
    let padded = format!(" {} ", text.replace(DASHES, "-"));
    let plain = |(before, symbol, after): (char, char, char)| match symbol {
        _ if ENCLOSERS.contains(&symbol) => ' ',
        '-' if before.is_alphanumeric() || after.is_whitespace() => ' ',
        _ => symbol,
    };
    padded.chars().tuple_windows().map(plain).collect()
}

/// Mastermind's letter for each peg, as in `bww`.
fn row_of_pegs(text: &str) -> Option<Clue> {
    let pegs = text.replace(is_gap, "");
    let [hits, blows] = ['b', 'w'].map(|peg| pegs.matches(peg).count());
    let is_row = hits + blows == pegs.len() && (1..=LONGEST.into()).contains(&pegs.len());
    is_row.then_some(Clue {
        hits: hits as u8,
        blows: blows as u8,
    })
}

fn counts(tokens: &[Token]) -> Option<Clue> {
    use Token::{Blows, Hits, LetterB, Number, Whites};
    let has_whites = tokens.contains(&Whites);
    let settled = tokens.iter().map(|&token| match token {
        LetterB if has_whites => Hits,
        LetterB | Whites => Blows,
        _ => token,
    });
    match settled.collect_vec()[..] {
        [Number(hits), Number(blows)]
        | [Number(hits), Hits, Number(blows), Blows]
        | [Number(blows), Blows, Number(hits), Hits]
        | [Hits, Number(hits), Blows, Number(blows)]
        | [Blows, Number(blows), Hits, Number(hits)] => Some(Clue { hits, blows }),
        [Number(hits), Hits] => Some(Clue { hits, blows: 0 }),
        [Number(blows), Blows] => Some(Clue { hits: 0, blows }),
        _ => None,
    }
}

/// Whether it may stand between the parts of a clue.
pub fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || SEPARATORS.contains(&symbol)
}

/// Whether a clue may have it, besides its numbers and words.
pub fn is_punctuation(symbol: char) -> bool {
    is_gap(symbol) || symbol == '-' || ENCLOSERS.contains(&symbol)
}

/// Cuts a clue into its numbers and words. It gives `None` if any part of the text has no place in a
/// clue.
fn tokens(text: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    for part in text.split(is_gap).filter(|part| !FILLERS.contains(part)) {
        // Numbers and words may run together, as in `1a2b`.
        for (_, run) in &part.chars().chunk_by(char::is_ascii_digit) {
            let word: String = run.collect();
            tokens.push(token(&word)?);
        }
    }
    Some(tokens)
}

fn token(word: &str) -> Option<Token> {
    match word {
        "b" => Some(Token::LetterB),
        _ if HIT_WORDS.contains(&word) => Some(Token::Hits),
        _ if BLOW_WORDS.contains(&word) => Some(Token::Blows),
        _ if WHITE_WORDS.contains(&word) => Some(Token::Whites),
        _ => number(word).map(Token::Number),
    }
}

/// Reads a count that is written in figures or in English, and no more than a clue can count.
fn number(word: &str) -> Option<u8> {
    if word == "no" {
        return Some(0);
    }
    let spelt_out = NUMBER_WORDS.iter().position(|&name| name == word);
    let number = spelt_out.or_else(|| word.parse().ok())?;
    (number <= LONGEST.into()).then_some(number as u8)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::hit_and_blow::wording::words;
    use crate::testing::{mangled, say};
    use crate::ui::text::{Catalogue, Language};

    fn read(text: &str) -> Result<String, String> {
        let turns = read_turns(Space::CLASSIC, text).map_err(say)?;
        Ok(turns.iter().join(" "))
    }

    #[test]
    fn every_notation_gives_the_same_clue() {
        let clues = [
            "1,2",
            " 1, 2",
            "1 2",
            "1-2",
            "1 – 2",
            "1:2",
            "(1, 2)",
            "[1,2];",
            "（１－２）",
            "1A-2B",
            "1A2B",
            "1h2b",
            "H1B2",
            "1EAT2BITE",
            "1 EAT 2 BITE",
            "1 hit 2 blows",
            "2 blows, 1 hit",
            "one hit and two blows",
            "1 bull 2 cows",
            "１ヒット\u{3000}２ブロー",
            "1ﾋｯﾄ2ﾌﾞﾛｰ",
            "1B2W",
            "2w 1b",
            "B1W2",
            "１Ｂ２ｗ",
            "BWW",
            "w, b, w",
            "ＢＷＷ",
            "1 black 2 white",
            "One Black peg and two WHITE pegs",
            "黒1白2",
        ];
        for clue in clues {
            let signs = ["=", " ＝ ", ":", ": ", " ", "\u{3000}"];
            for (first, second) in signs.into_iter().cartesian_product(signs) {
                let text = format!("0123{first}{clue} 4567{second}{clue}");
                assert_eq!(read(&text).unwrap(), "0123=1,2 4567=1,2", "{text}");
            }
            let with_repeats = read_clue(Space::MASTERMIND, clue);
            assert_eq!(with_repeats, Ok(Clue { hits: 1, blows: 2 }), "{clue}");
        }
    }

    #[test]
    fn with_repeats_a_count_of_b_alone_is_refused_with_both_readings() {
        for text in ["1122=2B", "1122=2 b", "1122=２ｂ"] {
            let said = say(read_turns(Space::MASTERMIND, text).unwrap_err());
            assert!(said.contains("2 blacks or 2 blows"), "{said}");
        }
        let clear = "1122=2B0W 1122=0H2B 1122=BB 1122=2W 1122=2 blacks 1122=2 blows 1122=0B";
        let turns = read_turns(Space::MASTERMIND, clear).unwrap();
        let mut clues = turns.iter().map(|turn| turn.clue);
        assert_eq!(clues.join(" "), "2,0 0,2 2,0 0,2 2,0 0,2 0,0");
        assert_eq!(read("0123=2B").unwrap(), "0123=0,2");
    }

    #[test]
    fn a_count_that_is_left_out_is_zero() {
        assert_eq!(
            read("0123=2 blows 4567=no hits 1 blow 0189=1H").unwrap(),
            "0123=0,2 4567=0,1 0189=1,0"
        );
    }

    #[test]
    fn a_guess_is_told_from_a_count_at_any_length() {
        let cases = [
            (1, "1 0 0 2 0 hits 0 blows 3: 1-0", "1=0,0 2=0,0 3=1,0"),
            (2, "10 0 1 21 1 0", "10=0,1 21=1,0"),
            (
                10,
                "0123456789 0 10 1234567890 10 0",
                "0123456789=0,10 1234567890=10,0",
            ),
        ];
        for (length, text, turns) in cases {
            let space = Space {
                length,
                ..Space::CLASSIC
            };
            assert_eq!(read_turns(space, text).unwrap().iter().join(" "), turns);
        }
    }

    #[test]
    fn a_later_guess_is_blamed_for_its_own_fault() {
        let said = read("0123 1A2B 4567").unwrap_err();
        assert!(said.contains("\"4567\" is not a clue"), "{said}");
        let said = read("0123 1A2B 456 0A1B").unwrap_err();
        assert!(
            said.contains("456") && !said.contains("not a clue"),
            "{said}"
        );
    }

    #[test]
    fn what_is_no_clue_is_quoted() {
        let texts = [
            "0123",
            "0123=",
            "0123=12",
            "0123=1",
            "0123=-1,2",
            "0123=1B2C",
            "0123=1H2H",
            "0123=1B2B",
            "0123=1H2B1W",
            "0123=BBBBBWWWWWW",
            "0123=1,-2",
            "0123 -1-2",
            "0123=1-2-0",
            "0123=1,2,4567=0,0",
            "0123=11,0",
            "==",
        ];
        for text in texts {
            let said = read(text).unwrap_err();
            assert!(
                said.contains(&format!("\"{text}\" is not a clue")),
                "{said}"
            );
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn a_clue_reads_back_as_the_screen_shows_it(hits in 0..=LONGEST, blows in 0..=LONGEST) {
            let clue = Clue { hits, blows };
            for language in [Language::English, Language::Japanese] {
                let catalogue = Catalogue::new(language, &crate::games::GAMES.texts());
                let shown = catalogue.say(words(clue));
                prop_assert_eq!(read_clue(Space::MASTERMIND, &shown), Ok(clue));
            }
        }

        #[test]
        fn mangled_turns_are_refused_or_read_back(
            bytes in mangled("0123=(1-2) 4567 1A0B ８901: 1 hit 2ブロー"),
        ) {
            match read(&String::from_utf8_lossy(&bytes)) {
                Ok(turns) => prop_assert_eq!(read(&turns), Ok(turns)),
                Err(said) => prop_assert!(!said.contains(char::is_control)),
            }
        }
    }
}
