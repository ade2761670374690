//! The confetti that falls on a win. It is a function of the time, and comes to rest round the banner.

use ratatui::layout::Rect;

use crate::pages::logo;
use crate::support::random::Random;
use crate::ui::canvas::Canvas;
use crate::ui::theme::Role;

const PIECES: [&str; 5] = ["*", "+", "·", "•", "★"];

/// Scatters a piece over every `spacing` cells of `area`, wherever nothing else is drawn. `fallen`
/// is how far they have come, from 0 above the area to 1 below it.
pub fn draw_falling(canvas: &mut Canvas, area: Rect, spacing: u32, fallen: f32) {
    let mut random = Random::new(1);
    let height = f32::from(area.height);
    for index in 0..(area.area() / spacing) as usize {
        let x = random.below(area.width.into()) as f32;
        let start = -(random.below(area.height.into()) as f32);
        let speed = 2.0 + random.below(100) as f32 / 100.0;
        let y = start + fallen * speed * height;
        let sway = (y / 2.0 + x).sin() * 1.5;
        if (0.0..height).contains(&y) && x + sway >= 0.0 {
            draw_piece(canvas, area, (x + sway) as u16, y as u16, index);
        }
    }
}

/// The pieces that stay, at each side of the `banner` within `area`.
pub fn draw_resting(canvas: &mut Canvas, area: Rect, banner: Rect, spacing: u32) {
    let mut random = Random::new(2);
    for index in 0..(area.area() / spacing) as usize {
        let x = random.below(area.width.into()) as u16;
        let y = random.below(area.height.into()) as u16;
        if !(banner.x..banner.right() + 2).contains(&(area.x + x + 1)) {
            draw_piece(canvas, area, x, y, index);
        }
    }
}

fn draw_piece(canvas: &mut Canvas, area: Rect, x: u16, y: u16, index: usize) {
    let cell = Rect::new(area.x + x, area.y + y, 1, 1).intersection(area);
    // A piece keeps its distance from words, and from the second half of a wide character.
    let with_neighbours = Rect::new(cell.x.saturating_sub(2), cell.y, 5, 1);
    if canvas.is_blank(with_neighbours, Role::Page) {
        canvas.left(cell, PIECES[index % PIECES.len()], logo::colour(index));
    }
}
