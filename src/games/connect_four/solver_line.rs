//! A line for `solve` or `move`, in Pascal Pons's format: moves, and after a space anything.

use super::notation;
use super::position::Size;

/// The empty board has no moves, so its line starts with the space before its score. An indented
/// word with fewer discs than this may be such a score.
const FEWEST_INDENTED_DISCS: usize = 3;
/// The nodes and the time, which `--stats` adds to an answer.
const STATS_WORDS: usize = 2;

#[derive(Debug, PartialEq)]
pub struct SolverLine<'a> {
    pub moves: &'a str,
    /// All that follows the moves.
    pub ignored: &'a str,
}

impl<'a> SolverLine<'a> {
    pub fn split(line: &'a str) -> Self {
        let unindented = line.trim_start();
        let is_indented = unindented.len() < line.len();
        let gap = unindented.find(char::is_whitespace);
        let (word, rest) = unindented.split_at(gap.unwrap_or(unindented.len()));
        if is_indented && !is_moves_despite_indent(word) {
            return Self {
                moves: "",
                ignored: line,
            };
        }
        Self {
            moves: word,
            ignored: rest,
        }
    }

    /// Whether what is ignored looks like more moves, and not like a solver's answer or a comment.
    pub fn ignores_moves(&self, size: Size) -> bool {
        let words: Vec<_> = self.ignored.split_whitespace().collect();
        let played = notation::parse(self.moves).map_or(0, |discs| discs.len());
        // Two words, since the first may be a move number.
        let goes_on = (1..=words.len().min(2)).any(|count| {
            let longer = format!("{} {}", self.moves, words[..count].join(" "));
            let moves = notation::parse(&longer).unwrap_or_default();
            moves.len() > played && moves.iter().all(|written| size.has_column(written.column))
        });
        goes_on && !is_answer(&words, played, size)
    }
}

fn is_moves_despite_indent(word: &str) -> bool {
    match notation::parse(word) {
        Ok(discs) => discs.len() >= FEWEST_INDENTED_DISCS,
        // Mistyped moves must be refused, but a negative score or a comment is no mistake.
        Err(_) => !word.starts_with(['-', '+', '#']),
    }
}

/// Whether `words` could be what a solver prints after so many discs: a score, or one for each
/// column, and perhaps the nodes and the time.
fn is_answer(words: &[&str], discs: usize, size: Size) -> bool {
    let numbers: Result<Vec<i64>, _> = words.iter().map(|word| word.parse()).collect();
    let Ok(numbers) = numbers else {
        return false;
    };
    // No game is won quickly from its start, which tells `4 4` from a score.
    let highest_score = if discs < 2 {
        discs + 1
    } else {
        size.area() / 2
    };
    let is_column = |number: &i64| (1..=i64::from(size.width())).contains(number);
    let width = usize::from(size.width());
    match numbers[..] {
        [first, ..] if first > highest_score as i64 => false,
        [_] => true,
        // Words that are all columns are a list of moves, unless the moves before them are no list.
        _ if numbers.iter().all(is_column) => discs > 1 && numbers.len() == width,
        _ => [1 + STATS_WORDS, width, width + STATS_WORDS].contains(&numbers.len()),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::mangled;

    #[test]
    fn answers_and_comments_are_ignored_in_silence() {
        let cases = [
            ("", ""),
            ("  ", ""),
            (" 1", ""),
            (" -2 -1 0 1 0 -1 -2", ""),
            ("1 2", "1"),
            ("4 -1", "4"),
            ("4453 -2", "4453"),
            ("4455\t18", "4455"),
            ("4455 12 3456 77", "4455"),
            ("1234 2 2 3 3 2 2 2", "1234"),
            ("4453 a bad line", "4453"),
            ("4-4-5-3 1-0", "4-4-5-3"),
            ("  121212", "121212"),
            ("\u{3000}dde 2", "dde"),
            (" 12x4", "12x4"),
        ];
        for (text, moves) in cases {
            let line = SolverLine::split(text);
            assert_eq!(line.moves, moves, "{text:?}");
            assert!(!line.ignores_moves(Size::STANDARD), "{text:?}");
        }
    }

    #[test]
    fn more_moves_are_noticed() {
        let texts = [
            "4 4",
            "4 4 5 3",
            "4, 4, 5, 3",
            "[4, 4, 5, 3]",
            "4 - 4 - 5 - 3",
            "d1! d2?",
            "4 4 5 3 # mine",
            "1 2 1 2 1 2 1 3",
            "44 53",
            "44 5 3",
            "d1 d2 e1 c1",
            "1. d1 d2",
            " 4",
            " 44",
            " 4 4 5 3",
            "４\u{3000}４",
        ];
        for text in texts {
            assert!(
                SolverLine::split(text).ignores_moves(Size::STANDARD),
                "{text:?}"
            );
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn a_line_is_its_moves_and_the_rest(
            bytes in prop_oneof![mangled("  4453 -2 10 3"), mangled("d1 2. ４ 4")],
        ) {
            let text = String::from_utf8_lossy(&bytes);
            let line = SolverLine::split(&text);
            prop_assert!(!line.moves.contains(char::is_whitespace));
            let rest = text.trim_start().strip_prefix(line.moves);
            prop_assert_eq!(rest.map(str::trim), Some(line.ignored.trim()));
            prop_assert!(!line.ignores_moves(Size::STANDARD) || !line.ignored.trim().is_empty());
        }
    }
}
