//! Shapes made of pixels, two to a cell: discs, and symbols five pixels high.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

use super::canvas::Canvas;
use super::theme::Role;

/// Rows of pixels, from the top.
pub type Glyph = [&'static str; 5];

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

/// Draws in the middle of `area`.
pub fn draw(canvas: &mut Canvas, area: Rect, glyph: Glyph, ink: Color, paper: Color) {
    let width = glyph[0].len() as u16;
    let left = area.x + area.width.saturating_sub(width) / 2;
    // The area is twice its height in pixels. Of the spare ones, the odd one goes above.
    let spare_pixels = (2 * usize::from(area.height)).saturating_sub(glyph.len());
    let top_margin = spare_pixels.div_ceil(2);
    let colour_at = |x: u16, y: u16| {
        let row = usize::from(y).checked_sub(top_margin);
        let row = row.and_then(|row| glyph.get(row));
        let is_inked = row.is_some_and(|row| row.as_bytes()[usize::from(x)] == b'#');
        if is_inked { ink } else { paper }
    };
    for row in 0..area.height {
        for x in 0..width {
            let cell = Position::new(left + x, area.y + row);
            canvas.pixels(cell, colour_at(x, 2 * row), colour_at(x, 2 * row + 1));
        }
    }
}

/// Whether a pixel of a slot lies within the disc that fills it. The slot's top row of pixels is
/// left free, to part it from the disc above.
pub fn in_disc(slot: Size, x: u16, y: i32) -> bool {
    let width = i32::from(slot.width);
    let height = 2 * i32::from(slot.height);
    let diameter = height - 1;
    // Distances from the centre are in half pixels, so the radius in those is the diameter.
    let dx = 2 * i32::from(x) + 1 - width;
    let dy = 2 * y - height;
    // A little is shaved off, or small discs would look square.
    dx * dx + dy * dy <= diameter * diameter - diameter / 2
}

/// Draws a disc on the page.
pub fn draw_disc(canvas: &mut Canvas, slot: Rect, colour: Color) {
    let page = canvas.paper(Role::Page);
    let colour_at = |x, y| {
        if in_disc(slot.as_size(), x, y) {
            colour
        } else {
            page
        }
    };
    for cell in slot.positions() {
        let x = cell.x - slot.x;
        let y = 2 * i32::from(cell.y - slot.y);
        canvas.pixels(cell, colour_at(x, y), colour_at(x, y + 1));
    }
}
