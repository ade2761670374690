//! Chooses among the sixteen basic colours, so that text can still be read.
//!
//! In the index of such a colour, the bits 1, 2 and 4 are red, green and blue, and 8 is brightness.

use super::rgb::Rgb;

const BLACK: u8 = 0;
const BLUE: u8 = 4;
const CYAN: u8 = 6;
const GREY: u8 = 7;
const BRIGHT: u8 = 8;
const WHITE: u8 = GREY + BRIGHT;

/// A colour whose channels differ by less than this counts as a grey.
const MIN_CHROMA: u8 = 60;

// The luminances from which the brighter of two colours is taken.
const BRIGHT_PAPER: f64 = 0.5;
const WHITE_PAPER: f64 = 0.7;
const WHITE_INK: f64 = 0.6;

/// Picks one of the sixteen colours for a background.
pub fn paper(colour: Rgb) -> u8 {
    match hue(colour) {
        Some(hue) if colour.luminance() > BRIGHT_PAPER => hue + BRIGHT,
        Some(hue) => hue,
        None if colour.is_dark() => BLACK,
        None if colour.luminance() < WHITE_PAPER => GREY,
        None => WHITE,
    }
}

/// Picks one of the sixteen colours for text on `paper`. The nearest colour often cannot be read there,
/// so the hue is kept and the brightness chosen against the paper. On a coloured paper the hue is
/// dropped too.
pub fn ink(colour: Rgb, paper: Rgb) -> u8 {
    let is_paper_grey = hue(paper).is_none();
    let hue = if is_paper_grey { hue(colour) } else { None };
    if !paper.is_dark() {
        return hue.unwrap_or(BLACK);
    }
    match hue {
        // Even bright blue is hard to read on black.
        Some(BLUE) => CYAN + BRIGHT,
        Some(hue) => hue + BRIGHT,
        None if colour.luminance() > WHITE_INK => WHITE,
        None => GREY,
    }
}

/// The one of the first eight colours with this hue, or `None` for a grey.
fn hue(colour: Rgb) -> Option<u8> {
    let weakest = colour.channels().into_iter().min()?;
    let strongest = colour.channels().into_iter().max()?;
    let chroma = strongest - weakest;
    if chroma < MIN_CHROMA {
        return None;
    }
    let is_lit = |level: u8| level - weakest >= chroma / 2;
    let [red, green, blue] = colour.channels().map(is_lit).map(u8::from);
    Some(red | (green << 1) | (blue << 2))
}
