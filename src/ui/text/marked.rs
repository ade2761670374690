//! Text with chips in it: the signs that a sentence shares with the board.

use std::ops::Range;

use crate::model::message::{Chip, printable};

/// A chip passes through Fluent between two of these. No argument can hold a control character.
const CHIP_EDGE: char = '\u{2}';
const ROLE_END: char = '\u{3}';
/// Keeps a chip's face in one piece when the text is wrapped.
pub const NO_BREAK_SPACE: &str = "\u{a0}";

#[derive(Debug, Default, PartialEq)]
pub struct MarkedText {
    pub text: String,
    /// In order.
    pub chips: Vec<PlacedChip>,
}

#[derive(Debug, PartialEq)]
pub struct PlacedChip {
    /// The bytes of the text that are its face.
    pub range: Range<usize>,
    pub role: String,
}

pub fn encode(chip: &Chip) -> String {
    let face = printable(&chip.face).replace(' ', NO_BREAK_SPACE);
    format!("{CHIP_EDGE}{}{ROLE_END}{face}{CHIP_EDGE}", chip.role)
}

pub fn decode(encoded: &str) -> MarkedText {
    let mut marked = MarkedText::default();
    for piece in encoded.split(CHIP_EDGE) {
        let Some((role, face)) = piece.split_once(ROLE_END) else {
            marked.text += piece;
            continue;
        };
        let start = marked.text.len();
        marked.text += face;
        marked.chips.push(PlacedChip {
            range: start..marked.text.len(),
            role: role.into(),
        });
    }
    marked
}
