//! Shapes made of pixels, two to a cell: plates, and symbols five pixels high.

use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use super::canvas::Canvas;
use super::theme::Role;

/// Rows of pixels, from the top.
pub type Glyph = [&'static str; 5];

/// How many rows a glyph takes.
pub const ROWS: u16 = 3;

pub fn digit(symbol: char) -> Option<Glyph> {
    Some(match symbol {
        '0' => ["###", "# #", "# #", "# #", "###"],
        '1' => [" # ", "## ", " # ", " # ", "###"],
        '2' => ["###", "  #", "###", "#  ", "###"],
        '3' => ["###", "  #", " ##", "  #", "###"],
        '4' => ["# #", "# #", "###", "  #", "  #"],
        '5' => ["###", "#  ", "###", "  #", "###"],
        '6' => ["###", "#  ", "###", "# #", "###"],
        '7' => ["###", "  #", "  #", "  #", "  #"],
        '8' => ["###", "# #", "###", "# #", "###"],
        '9' => ["###", "# #", "###", "  #", "###"],
        _ => return None,
    })
}

/// The glyph of a character of a figure or a time.
pub fn symbol(symbol: char) -> Option<Glyph> {
    match symbol {
        ':' => Some([" ", "#", " ", "#", " "]),
        '.' => Some([" ", " ", " ", " ", "#"]),
        '-' => Some(["   ", "   ", "###", "   ", "   "]),
        '/' => Some(["  #", "  #", " # ", "#  ", "#  "]),
        _ => digit(symbol),
    }
}

/// The width of some glyphs, with a column between each two.
pub fn width(glyphs: &[Glyph]) -> u16 {
    let with_gaps: usize = glyphs.iter().map(|glyph| glyph[0].len() + 1).sum();
    with_gaps.saturating_sub(1) as u16
}

/// Whether a glyph in the middle of an area of this size has a pixel there.
fn is_inked(glyph: Glyph, size: Size, x: u16, y: u16) -> bool {
    // The area is twice its height in pixels. Of the spare ones, the odd one goes above.
    let spare_pixels = (2 * usize::from(size.height)).saturating_sub(glyph.len());
    let row = usize::from(y).checked_sub(spare_pixels.div_ceil(2));
    let column = x.checked_sub(size.width.saturating_sub(width(&[glyph])) / 2);
    let pixel = |(row, column): (usize, u16)| glyph.get(row)?.chars().nth(column.into());
    row.zip(column).and_then(pixel) == Some('#')
}

/// Draws in the middle of `area`.
pub fn draw(canvas: &mut Canvas, area: Rect, glyph: Glyph, ink: Color, paper: Color) {
    let colour_at = |x, y| {
        if is_inked(glyph, area.as_size(), x, y) {
            ink
        } else {
            paper
        }
    };
    paint(canvas, area, colour_at);
}

/// `colour_at` takes pixels from the top left of `area`.
fn paint(canvas: &mut Canvas, area: Rect, colour_at: impl Fn(u16, u16) -> Color) {
    for cell in area.positions() {
        let x = cell.x - area.x;
        let y = 2 * (cell.y - area.y);
        canvas.pixels(cell, colour_at(x, y), colour_at(x, y + 1));
    }
}

/// Draws a square without its corners, which has room for a glyph.
pub fn draw_plate(canvas: &mut Canvas, slot: Rect, role: Role, glyph: Option<Glyph>) {
    let page = canvas.paper(Role::Page);
    let paper = canvas.paper(role);
    let ink = canvas.ink(role);
    let radius = slot.height.saturating_sub(1);
    paint(canvas, slot, |x, y| {
        let dx = x.abs_diff(slot.width / 2);
        let dy = y.abs_diff(slot.height);
        match glyph {
            Some(glyph) if is_inked(glyph, slot.as_size(), x, y) => ink,
            _ if dx.max(dy) <= radius && dx.min(dy) < radius => paper,
            _ => page,
        }
    });
}
