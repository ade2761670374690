//! The symbols that stand in for others: ASCII for lines and blocks, and letters for the two seats.

use std::borrow::Cow;

use crate::model::position::Seat;
use crate::ui::theme::Theme;

/// Noncharacters, which Unicode keeps for a program's own use, and so are in nobody's name.
const SIGNS: [&str; 2] = ["\u{fdd0}", "\u{fdd1}"];
const LETTERS: [&str; 2] = ["X", "O"];
const DISCS: [&str; 2] = ["●", "●"];

/// A stand-in of one column, for text that is made without a theme at hand. The canvas writes a
/// letter or a disc in its place.
pub const fn seat_sign(seat: Seat) -> &'static str {
    SIGNS[seat.index()]
}

pub fn spell<'a>(text: &'a str, theme: &Theme) -> Cow<'a, str> {
    if text.is_ascii() || !SIGNS.iter().any(|sign| text.contains(sign)) {
        return text.into();
    }
    let [first, second] = if theme.has_letters() { LETTERS } else { DISCS };
    text.replace(SIGNS[0], first)
        .replace(SIGNS[1], second)
        .into()
}

/// The ASCII character that stands in for a line, a block or an arrow. It gives `None` for a symbol
/// that stays as it is. Words keep their script.
pub fn substitute(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' => '-',
        '━' => '=',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' | '└' | '├' | '┤' | '┬' | '┴' | '┼' => '+',
        '←' | '◀' | '‹' => '<',
        '→' | '▶' | '›' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '·' | '•' => '.',
        '×' | '✗' => 'x',
        '░' => ':',
        '■' => '#',
        '○' => 'o',
        '●' | '★' | '♥' => '*',
        '✓' => '+',
        '⚑' => 'F',
        '▁' | '▂' => '_',
        '▃' => '-',
        '▅' => '=',
        '▀'..='▟' => '#',
        _ => return None,
    })
}

/// A text with each symbol that has a [`substitute`] replaced.
pub fn to_ascii(text: &str) -> String {
    text.chars()
        .map(|symbol| substitute(symbol).unwrap_or(symbol))
        .collect()
}
