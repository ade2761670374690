//! Draws round shapes with block characters. A cell is sampled at 8 by 8 points, and gets the block and the two
//! colours that match the most of them.

use std::cmp::Reverse;

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::canvas::Canvas;
use super::theme::Role;

/// The points of a cell, a bit for each: a byte for each row from the top, and its lowest bit at the left.
pub type Points = u64;

pub const ALL: Points = Points::MAX;
/// How many points a cell has along each side.
pub const EIGHTHS: i32 = 8;

const fn lower(eighths: u32) -> Points {
    ALL << (8 * (8 - eighths))
}

const fn left(eighths: u32) -> Points {
    ((1 << eighths) - 1) * 0x0101_0101_0101_0101
}

/// The blocks that the Linux console's font has come first. A block's complement is the same block with its
/// colours swapped.
const BLOCKS: [(&str, Points); 19] = [
    (" ", 0),
    ("▄", lower(4)),
    ("▌", left(4)),
    ("▁", lower(1)),
    ("▂", lower(2)),
    ("▃", lower(3)),
    ("▅", lower(5)),
    ("▆", lower(6)),
    ("▇", lower(7)),
    ("▏", left(1)),
    ("▎", left(2)),
    ("▍", left(3)),
    ("▋", left(5)),
    ("▊", left(6)),
    ("▉", left(7)),
    ("▖", lower(4) & left(4)),
    ("▗", lower(4) & !left(4)),
    ("▘", !lower(4) & left(4)),
    ("▝", !lower(4) & !left(4)),
];
const CONSOLE_BLOCKS: usize = 3;

/// A circle, in widths of a cell. A cell is two of those high.
#[derive(Clone, Copy)]
pub struct Circle {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
}

impl Circle {
    /// The circle in the middle of `area`.
    pub fn centred(area: Rect, radius: f32) -> Self {
        Self {
            x: f32::from(area.x) + f32::from(area.width) / 2.0,
            y: 2.0 * f32::from(area.y) + f32::from(area.height),
            radius,
        }
    }

    /// The points of a cell that lie within it.
    pub fn points_in(self, cell: Position) -> Points {
        let row_of_points = |row: u8| {
            let dy = 2.0 * f32::from(cell.y) + (f32::from(row) + 0.5) / 4.0 - self.y;
            let half_chord = (self.radius.powi(2) - dy.powi(2)).max(0.0).sqrt();
            let left_of = |x: f32| {
                (1u16 << (8.0 * (x - f32::from(cell.x))).round().clamp(0.0, 8.0) as u32) - 1
            };
            (left_of(self.x + half_chord) & !left_of(self.x - half_chord)) as u8
        };
        Points::from_le_bytes(std::array::from_fn(|row| row_of_points(row as u8)))
    }
}

/// The block that comes nearest to these parts of a cell, with its ink and its paper.
fn fit(
    parts: &[(Color, Points)],
    blocks: &[(&'static str, Points)],
) -> (&'static str, Color, Color) {
    let commonest = |points: Points| {
        let counts = parts
            .iter()
            .map(|&(colour, part)| ((part & points).count_ones(), colour));
        counts.max_by_key(|&(count, _)| count).unwrap_or_default()
    };
    let fits = blocks
        .iter()
        .map(|&(symbol, points)| (symbol, commonest(points), commonest(!points)));
    let best = fits.min_by_key(|&(_, (inked, _), (blank, _))| Reverse(inked + blank));
    best.map_or(
        (" ", Color::Reset, Color::Reset),
        |(symbol, (_, ink), (_, paper))| (symbol, ink, paper),
    )
}

/// Draws a cell whose points are shared out among some colours.
pub fn draw(canvas: &mut Canvas, cell: Position, parts: &[(Color, Points)]) {
    let blocks = if canvas.ui.surroundings.has_eighth_blocks {
        &BLOCKS[..]
    } else {
        &BLOCKS[..CONSOLE_BLOCKS]
    };
    let (symbol, ink, paper) = fit(parts, blocks);
    canvas.block(cell, symbol, ink, paper);
}

/// Draws a disc on the page, within `area`.
pub fn draw_disc(canvas: &mut Canvas, area: Rect, circle: Circle, colour: Color) {
    let page = canvas.paper(Role::Page);
    for cell in area.positions() {
        let points = circle.points_in(cell);
        draw(canvas, cell, &[(colour, points), (page, !points)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_circle_has_its_area_and_each_block_is_its_own_best_fit() {
        let area = Rect::new(3, 2, 7, 3);
        let circle = Circle::centred(area, 2.5);
        let points: u32 = area
            .positions()
            .map(|cell| circle.points_in(cell).count_ones())
            .sum();
        assert!((points as f32 / 32.0 - std::f32::consts::PI * 6.25).abs() < 0.3);
        for (symbol, points) in &BLOCKS[1..] {
            let parts = [(Color::Red, *points), (Color::Blue, !points)];
            assert_eq!(fit(&parts, &BLOCKS), (*symbol, Color::Red, Color::Blue));
            assert!(" ▄▌".contains(fit(&parts, &BLOCKS[..CONSOLE_BLOCKS]).0));
        }
    }
}
