//! Guesses with their clues, as people write them: `0123=1,2`, `0123=1A2B`, `0123=1 hit 2 blows`.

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
    "ヒット",
    "イート",
];
const BLOW_WORDS: &[&str] = &[
    "b",
    "blow",
    "blows",
    "bite",
    "bites",
    "cow",
    "cows",
    "ブロー",
    "バイト",
];
/// Each at the index that it names.
const NUMBER_WORDS: &[&str] = &[
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];
/// What may stand between the parts of a clue, besides spaces and "and".
pub const SEPARATORS: &[char] = &[',', '、', '/', ':', '+', '&'];

/// One part of a clue.
#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(u8),
    Hits,
    Blows,
}

/// A code that the rules allow, from a command or a file.
pub fn parse_code(space: Space, text: &str) -> Result<Code, Message> {
    let checked = match text.trim().parse() {
        Ok(code) => space.check(code).map_err(|bad| explain(space, bad)),
        Err(()) => Err(msg!("hb-not-digits", length = space.length)),
    };
    checked.map_err(|cause| msg!("hb-bad-code", code = excerpt(text), cause = cause))
}

/// Any number of turns. The guess is the word before each `=`, so a clue may have spaces in it.
pub fn read_turns(space: Space, text: &str) -> Result<Vec<Turn>, Message> {
    let plain: String = text.nfkc().collect();
    let mut turns = Vec::new();
    let mut rest = plain.trim();
    while !rest.is_empty() {
        let (written, later) = rest.split_at(end_of_turn(rest));
        turns.push(read_turn(space, written.trim_end())?);
        rest = later;
    }
    Ok(turns)
}

/// Where the second guess of `text` begins.
pub fn end_of_turn(text: &str) -> usize {
    let Some((second_sign, _)) = text.match_indices('=').nth(1) else {
        return text.len();
    };
    let through_guess = text[..second_sign].trim_end();
    let before_guess = through_guess.trim_end_matches(|symbol: char| !symbol.is_whitespace());
    if before_guess.is_empty() {
        text.len()
    } else {
        before_guess.len()
    }
}

fn read_turn(space: Space, text: &str) -> Result<Turn, Message> {
    let unreadable = || msg!("hb-bad-turn", text = excerpt(text));
    let (guess, clue) = text.split_once('=').ok_or_else(unreadable)?;
    let clue = read_clue(clue).ok_or_else(unreadable)?;
    Ok(Turn {
        guess: parse_code(space, guess)?,
        clue,
    })
}

fn read_clue(text: &str) -> Option<Clue> {
    use Token::{Blows, Hits, Number};
    match tokens(text)?[..] {
        [Number(hits), Number(blows)]
        | [Number(hits), Hits, Number(blows), Blows]
        | [Number(blows), Blows, Number(hits), Hits]
        | [Hits, Number(hits), Blows, Number(blows)] => Some(Clue { hits, blows }),
        [Number(hits), Hits] => Some(Clue { hits, blows: 0 }),
        [Number(blows), Blows] => Some(Clue { hits: 0, blows }),
        _ => None,
    }
}

/// `None` if any part of the text has no place in a clue.
fn tokens(text: &str) -> Option<Vec<Token>> {
    let is_gap = |symbol: char| symbol.is_whitespace() || SEPARATORS.contains(&symbol);
    let lower_case = text.to_ascii_lowercase();
    let mut tokens = Vec::new();
    for part in lower_case.split(is_gap).filter(|&part| part != "and") {
        // Numbers and words may run together, as in `1a2b`.
        for (_, run) in &part.chars().chunk_by(char::is_ascii_digit) {
            let word: String = run.collect();
            tokens.push(token(&word)?);
        }
    }
    Some(tokens)
}

fn token(word: &str) -> Option<Token> {
    if HIT_WORDS.contains(&word) {
        Some(Token::Hits)
    } else if BLOW_WORDS.contains(&word) {
        Some(Token::Blows)
    } else {
        number(word).map(Token::Number)
    }
}

/// In figures or in English, and no more than a clue can count.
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

    use super::super::wording::words;
    use super::*;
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
        ];
        for clue in clues {
            let text = format!("0123={clue} 4567 ＝ {clue}");
            assert_eq!(read(&text).unwrap(), "0123=1,2 4567=1,2", "{clue}");
        }
    }

    #[test]
    fn a_count_that_is_left_out_is_zero() {
        assert_eq!(
            read("0123=2 blows 4567=no hits 1 blow 0189=1H").unwrap(),
            "0123=0,2 4567=0,1 0189=1,0"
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
            "0123=1,2 4567",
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
                prop_assert_eq!(read_clue(&shown), Some(clue));
            }
        }

        #[test]
        fn mangled_turns_are_refused_or_read_back(
            bytes in mangled("0123=1,2 4567=1A0B ８901=1 hit 2ブロー"),
        ) {
            match read(&String::from_utf8_lossy(&bytes)) {
                Ok(turns) => prop_assert_eq!(read(&turns), Ok(turns)),
                Err(said) => prop_assert!(!said.contains(char::is_control)),
            }
        }
    }
}
