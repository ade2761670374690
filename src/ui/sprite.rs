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
pub fn draw(canvas: &mut Canvas, area: Rect, rows: Glyph, ink: Color, paper: Color) {
    let (width, top) = (
        rows[0].len() as u16,
        usize::from(area.height).saturating_sub(2),
    );
    for (x, y) in (0..width).flat_map(|x| (0..area.height).map(move |y| (x, y))) {
        let [upper, lower] = [0, 1].map(|half| {
            let row = (2 * usize::from(y) + half)
                .checked_sub(top)
                .and_then(|row| rows.get(row));
            if row.is_some_and(|row| row.as_bytes()[usize::from(x)] == b'#') {
                ink
            } else {
                paper
            }
        });
        canvas.pixels(
            Position::new(
                area.x + area.width.saturating_sub(width) / 2 + x,
                area.y + y,
            ),
            upper,
            lower,
        );
    }
}

/// Whether a pixel of a slot lies within the disc that fills it.
pub fn in_disc(slot: Size, x: u16, y: i32) -> bool {
    let (width, height) = (i32::from(slot.width), 2 * i32::from(slot.height));
    let diameter = height - 1;
    let (dx, dy) = (
        2 * i32::from(x) + 1 - width,
        2 * (y - height) + diameter + 1,
    );
    dx * dx + dy * dy <= diameter * diameter - diameter / 2
}

/// Draws a disc on the page.
pub fn draw_disc(canvas: &mut Canvas, slot: Rect, colour: Color) {
    for at in slot.positions() {
        let inside = |half| {
            in_disc(
                slot.as_size(),
                at.x - slot.x,
                2 * i32::from(at.y - slot.y) + half,
            )
        };
        let [upper, lower] = [0, 1].map(|half| {
            if inside(half) {
                colour
            } else {
                canvas.paper(Role::Page)
            }
        });
        canvas.pixels(at, upper, lower);
    }
}
