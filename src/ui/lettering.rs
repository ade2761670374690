//! Words and figures in large letters, for banners and scores.

use ratatui::layout::{Rect, Size};

use super::canvas::{Canvas, centred};
use super::sprite::{self, Glyph};
use super::theme::Role;

/// The capitals, in rows of five pixels. A space parts each letter from the next.
const CAPITALS: &str = include_str!("../../assets/capitals.txt");
const GLYPH_HEIGHT: u16 = 5;

fn glyph(symbol: char) -> Option<Glyph> {
    let index = match symbol.to_ascii_uppercase() {
        ' ' => return Some([".."; 5]),
        '!' => return Some(["##", "##", "##", "..", "##"]),
        letter @ 'A'..='Z' => letter as usize - 'A' as usize,
        _ => return sprite::symbol(symbol),
    };
    let mut rows = CAPITALS.lines().filter_map(|row| row.split(' ').nth(index));
    Some([(); 5].map(|()| rows.next().unwrap_or_default()))
}

pub struct Lettering {
    glyphs: Vec<Glyph>,
    /// The columns that one pixel takes.
    across: u16,
    /// The half rows that one pixel takes.
    down: u16,
}

impl Lettering {
    /// The text as large as it fits `room`. `None` if it does not fit, or has no glyphs.
    pub fn fit(text: &str, room: Size, is_ascii: bool) -> Option<Self> {
        let glyphs: Vec<_> = text.chars().map(glyph).collect::<Option<_>>()?;
        // ASCII has no half blocks.
        let smallest = if is_ascii { (1, 2) } else { (1, 1) };
        let mut sizes = [(2, 2), smallest].into_iter().map(|(across, down)| Self {
            glyphs: glyphs.clone(),
            across,
            down,
        });
        sizes.find(|it| it.size().width <= room.width && it.size().height <= room.height)
    }

    pub fn size(&self) -> Size {
        Size {
            width: sprite::width(&self.glyphs) * self.across,
            height: (GLYPH_HEIGHT * self.down).div_ceil(2),
        }
    }

    /// Draws in the middle of `area`, and returns the cells used. `ink` gives each letter its
    /// colour by its index, or leaves it out.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        ink: impl Fn(usize) -> Option<Role>,
    ) -> Rect {
        let area = centred(area, self.size());
        let mut x = area.x;
        for (index, glyph) in self.glyphs.iter().enumerate() {
            let width = sprite::width(&[*glyph]) * self.across;
            if let Some(role) = ink(index) {
                for (number, row) in (0..).zip(Rect { x, width, ..area }.rows()) {
                    let blocks = (0..width).map(|column| self.block(glyph, column, number));
                    canvas.left(row, &blocks.collect::<String>(), role);
                }
            }
            x += width + self.across;
        }
        area
    }

    /// The character for one cell of a glyph. An odd half row is left free at the top.
    fn block(&self, glyph: &Glyph, column: u16, row: u16) -> char {
        let is_inked = |half_row: u16| {
            let y = half_row.checked_sub(self.down % 2).map(|y| y / self.down);
            let pixels = y.and_then(|y| glyph.get(usize::from(y)));
            pixels
                .is_some_and(|pixels| pixels.as_bytes()[usize::from(column / self.across)] == b'#')
        };
        match [2 * row, 2 * row + 1].map(is_inked) {
            [true, true] => '█',
            [true, false] => '▀',
            [false, true] => '▄',
            [false, false] => ' ',
        }
    }
}

/// The capitals of a title with a space between each two, for where large letters do not fit.
pub fn spaced(text: &str) -> String {
    itertools::join(text.to_uppercase().chars(), " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_capital_is_a_rectangle_of_its_own() {
        let mut glyphs: Vec<_> = ('A'..='Z').map(|letter| glyph(letter).unwrap()).collect();
        for glyph in &glyphs {
            assert!(
                glyph
                    .iter()
                    .all(|row| row.len() == glyph[0].len() && row.len() > 3)
            );
        }
        glyphs.sort();
        glyphs.dedup();
        assert_eq!(glyphs.len(), 26);
    }
}
