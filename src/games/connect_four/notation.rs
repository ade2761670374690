//! Moves as people write them: `4453`, `[4, 4, 5, 3]`, `4-4-5-3`, `ddec`, `1. d1 d2 2. e1?! c1 1-0`,
//! or a link with `pos=4453`.

use unicode_normalization::UnicodeNormalization;

use super::position::{Board, Column, Size, explain};
use crate::model::message::{Message, excerpt, msg};

/// What may stand between moves, besides spaces and hyphens. A list may have each move in quotes.
const SEPARATORS: [char; 5] = [',', ';', '、', '"', '\''];
/// What a chat or a Japanese keyboard may put in place of a hyphen.
const DASHES: [char; 5] = ['‐', '–', '—', '−', 'ー'];
/// The results that may close a game. Normalising turns `½` into the form with a fraction slash.
const RESULTS: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "1⁄2-1⁄2", "0.5-0.5", "*"];

/// One move, as it was written.
#[derive(Clone, Copy, Debug)]
pub struct WrittenMove {
    pub column: Column,
    /// The row that was written, counted from 1 at the bottom, as in `d1`.
    row: Option<u32>,
    is_lettered: bool,
}

/// Why a move cannot be read or played.
#[derive(Debug)]
pub struct BadMove {
    /// The number of the move, counted from 1.
    number: usize,
    cause: Message,
}

/// The board after the moves in `text`, on which the game may be over.
pub fn read(size: Size, text: &str) -> Result<Board, Message> {
    let board = parse(text).and_then(|moves| play(size, &moves));
    board.map_err(|bad| {
        msg!(
            "c4-bad-move",
            moves = excerpt(text),
            number = bad.number,
            cause = bad.cause
        )
    })
}

/// Reads moves as [`read`] does, and fails if they end the game.
pub fn read_unfinished(size: Size, text: &str) -> Result<Board, Message> {
    let board = read(size, text)?;
    if board.is_over() {
        Err(msg!("c4-finished", moves = excerpt(text)))
    } else {
        Ok(board)
    }
}

fn play(size: Size, moves: &[WrittenMove]) -> Result<Board, BadMove> {
    let mut board = Board::new(size);
    for (number, written) in (1..).zip(moves) {
        play_one(&mut board, written).map_err(|cause| BadMove { number, cause })?;
    }
    Ok(board)
}

fn play_one(board: &mut Board, written: &WrittenMove) -> Result<(), Message> {
    board.drop_disc(written.column).map_err(explain)?;
    let landed = u32::from(board.filled(written.column));
    match written.row {
        Some(row) if row != landed => Err(msg!(
            "c4-wrong-row",
            column = written.column.number(),
            landed = landed,
            written = row
        )),
        _ => Ok(()),
    }
}

/// The moves that `text` names, whether or not they can be played.
pub fn parse(text: &str) -> Result<Vec<WrittenMove>, BadMove> {
    let plain = text.nfkc().collect::<String>().to_ascii_lowercase();
    let mut moves = Vec::new();
    match collect_moves(&plain, &mut moves) {
        Ok(()) => Ok(moves),
        Err(cause) => Err(BadMove {
            number: moves.len() + 1,
            cause,
        }),
    }
}

fn collect_moves(text: &str, moves: &mut Vec<WrittenMove>) -> Result<(), Message> {
    let text = moves_of_link(text)?;
    let unmarked = text.replace(['?', '!'], "").replace(DASHES, "-");
    let words = words_of_moves(&unmarked);
    // Run together, `10` is the first column and the tenth. In a list of columns it is the tenth.
    let is_list = words.len() > 1 && words.iter().all(|&word| word.len() == 1 || word == "10");
    for &word in &words {
        let mut rest = if is_list && word == "10" {
            "0"
        } else {
            without_move_number(word, moves.len())?
        };
        while let Some(written) = take_move(&mut rest)? {
            // Otherwise `d 1` would pass for two moves.
            if let Some(first) = moves.first()
                && first.is_lettered != written.is_lettered
            {
                return Err(msg!("c4-mixed-notation"));
            }
            moves.push(written);
        }
    }
    if moves.is_empty() && !without_brackets(text).is_empty() {
        Err(msg!("c4-no-column"))
    } else {
        Ok(())
    }
}

/// Cuts a text into moves and move numbers, and leaves out a closing result.
fn words_of_moves(text: &str) -> Vec<&str> {
    let trimmed = text.trim_end();
    let text = match trimmed.rsplit_once(is_gap) {
        Some((moves, last)) if RESULTS.contains(&without_brackets(last)) => moves,
        _ => trimmed,
    };
    let mut words = Vec::new();
    for word in without_brackets(text).split(is_gap) {
        // A negative number is a score, and is kept whole so that it is refused.
        if word.starts_with('-') && word != "-" {
            words.push(word);
        } else {
            words.extend(word.split('-').map(without_check_mark));
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || SEPARATORS.contains(&symbol)
}

/// Only brackets round the whole list go, since others may hold moves that were not played.
fn without_brackets(text: &str) -> &str {
    let text = text.trim().trim_start_matches(['[', '(']);
    text.trim_end_matches([']', ')']).trim()
}

/// Some people mark a threat with `+` and a four with `#`, as in chess. Alone, `#` starts a comment.
fn without_check_mark(word: &str) -> &str {
    match word.trim_end_matches(['+', '#']) {
        "" => word,
        unmarked => unmarked,
    }
}

/// The value of a link's `pos`, or all of a text that is no link.
fn moves_of_link(text: &str) -> Result<&str, Message> {
    let mut parts = text.trim().split(['?', '&', '#']);
    match parts.find_map(|part| part.strip_prefix("pos=")) {
        Some(moves) => Ok(moves),
        None if text.contains("://") => Err(msg!("c4-link-without-moves")),
        None => Ok(text),
    }
}

/// A move number counts discs or pairs of them. It is checked, so that `4.5` is not read as `5`.
fn without_move_number(word: &str, played: usize) -> Result<&str, Message> {
    let Some((digits, rest)) = word.split_once('.') else {
        return Ok(word);
    };
    match digits.parse::<usize>() {
        Ok(number) if number == played + 1 || number == played / 2 + 1 => {
            Ok(rest.trim_start_matches('.'))
        }
        Ok(_) => Err(msg!("c4-wrong-move-number", written = excerpt(digits))),
        Err(_) => Ok(word),
    }
}

/// Takes a digit, or a letter with any row after it, off the front of a word.
fn take_move(word: &mut &str) -> Result<Option<WrittenMove>, Message> {
    let mut symbols = word.chars();
    let Some(symbol) = symbols.next() else {
        return Ok(None);
    };
    *word = symbols.as_str();
    match symbol {
        '0'..='9' => Ok(Some(WrittenMove {
            column: Column::from_digit(symbol as u8 - b'0'),
            row: None,
            is_lettered: false,
        })),
        'a'..='j' => {
            let digit_count = word.bytes().take_while(u8::is_ascii_digit).count();
            let (digits, rest) = word.split_at(digit_count);
            *word = rest;
            // A row too large to read is as wrong as any other that the disc does not land on.
            let row = (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX));
            Ok(Some(WrittenMove {
                column: Column(symbol as u8 - b'a'),
                row,
                is_lettered: true,
            }))
        }
        _ => Err(msg!(
            "c4-not-a-column",
            symbol = symbol.escape_debug().to_string()
        )),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{mangled, say};

    #[test]
    fn every_notation_gives_the_same_moves() {
        let texts = [
            "4453",
            " 4, 4, 5, 3\n",
            "4 4 5 3",
            "44 53",
            "ddec",
            "D1 D2 E1 C1",
            "d1d2e1c1",
            "1. d1 d2 2. e1 c1",
            "1.d1 1...d2 2.e1 2...c1",
            "1. 4 2. 4 3. 5 4. 3",
            "[4, 4, 5, 3]",
            "(4,4,5,3)",
            "[ \"d1\", \"d2\", \"e1\", \"c1\" ]",
            "4-4-5-3",
            "4 – 4 – 5 – 3",
            "d1-d2-e1?!-c1",
            "1. d1 d2 2. e1?! c1! 1-0",
            "1. d1 d2+ 2. e1 ?? c1# 0–1",
            "4-4-5-3 1-0",
            "[4, 4, 5, 3] 1/2-1/2",
            "4453 (½-½)",
            "［４ー４－５−３］",
            "４４５３",
            "４、４，５\u{3000}３",
            "https://connect4.gamesolver.org/en/?pos=4453",
            "example.org/?lang=ja&pos=4453&x=1#top",
        ];
        for text in texts {
            let board = read(Size::STANDARD, text).unwrap();
            assert_eq!(board.notation(), "4453", "{text}");
        }
    }

    #[test]
    fn the_tenth_column_is_0_or_j_or_in_a_list_10() {
        for (text, moves) in [
            ("10", "10"),
            ("10,1,0", "010"),
            ("j1 a1", "01"),
            ("10 22", "1022"),
            ("[10, 1]", "01"),
            ("10-1-0", "010"),
            ("1-0", "10"),
        ] {
            let board = read(Size::new(10, 10).unwrap(), text).unwrap();
            assert_eq!(board.notation(), moves, "{text}");
        }
    }

    #[test]
    fn a_refusal_names_the_move_and_its_cause() {
        let cases = [
            ("4444444", "move 7: Column 4 is full"),
            ("48", "move 2: There is no column 8"),
            ("0", "move 1: There is no column 10"),
            ("4x", "move 2: \"x\" is not a column"),
            ("12121213", "move 8: the game is already over"),
            (
                "d1 d3",
                "move 2: A disc in column 4 lands on row 2, not on row 3",
            ),
            ("d 1", "move 2: Columns are written as digits or as letters"),
            ("4.5", "move 1: \"4.\" is not"),
            ("1.", "no column"),
            ("?!", "no column"),
            ("4453 -2", "move 5: \"-\" is not a column"),
            ("44 1-0 53", "move 4: There is no column 10"),
            ("4 4 (5) 3", "move 3: \"(\" is not a column"),
            ("4453 # 12", "move 5: \"#\" is not a column"),
            ("https://example.org/", "pos="),
        ];
        for (text, cause) in cases {
            let said = say(read(Size::STANDARD, text).unwrap_err());
            assert!(said.contains(cause), "{said}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn any_game_reads_back_from_each_notation(
            drops in prop::collection::vec(0u8..10, 2..100),
        ) {
            let mut board = Board::new(Size::new(10, 10).unwrap());
            let mut digits = String::new();
            let mut list = String::new();
            let mut letters = String::new();
            let mut numbered = String::new();
            for column in drops.into_iter().map(Column) {
                if board.drop_disc(column).is_ok() {
                    let letter = char::from(b'a' + column.index());
                    digits += &column.to_string();
                    list += &format!("{},", column.number());
                    letters.push(letter);
                    let number = board.moves().len();
                    numbered += &format!("{number}. {letter}{} ", board.filled(column));
                }
            }
            for form in [digits, list, letters, numbered] {
                prop_assert_eq!(read(board.size(), &form).unwrap().notation(), board.notation());
            }
        }

        #[test]
        fn mangled_moves_are_refused_or_legal(
            bytes in prop_oneof![
                mangled("4,4,5,3"),
                mangled("[4-4, 5?!] ½–½"),
                mangled("1. d1 d2 2. e1 c1"),
                mangled("http://a/?pos=４4"),
            ],
        ) {
            match read(Size::STANDARD, &String::from_utf8_lossy(&bytes)) {
                Ok(board) => prop_assert!(read(Size::STANDARD, &board.notation()).is_ok()),
                Err(problem) => prop_assert!(!say(problem).contains(char::is_control)),
            }
        }

        #[test]
        fn a_column_in_a_record_has_one_spelling(text in "[0-9a+ ４]{0,2}") {
            let is_digit = text.len() == 1 && text.as_bytes()[0].is_ascii_digit();
            let spelling = text.parse::<Column>().ok().map(|column| column.to_string());
            prop_assert_eq!(spelling, is_digit.then_some(text));
        }
    }
}
