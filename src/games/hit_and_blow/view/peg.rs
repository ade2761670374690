//! A peg, round where there is room and flat elsewhere.

use ratatui::layout::{Margin, Rect, Size};

use crate::games::hit_and_blow::roles;
use crate::ui::blocks::{self, Circle};
use crate::ui::canvas::{Canvas, centred, take_left};
use crate::ui::sprite;
use crate::ui::theme::Role;

/// The distance from one round peg to the next.
pub const ROUND: Size = Size::new(7, 3);
/// The distance between square pegs, whose digits are drawn in pixels.
pub const LARGE: Size = Size::new(9, 4);
/// From one flat peg to the next, in a window that is roomy but too low for round ones.
pub const WIDE: Size = Size::new(6, 1);
/// A digit, with room for a bracket on each side.
pub const FACE_WIDTH: u16 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Peg {
    Digit(u8),
    /// A place that is still to be filled in.
    Blank,
    /// A digit of a secret that is being typed.
    Masked,
    /// A place in a row that is still to come.
    Unused,
    Covered,
    /// A covered place, with the digit that the player has noted for it.
    Pencilled(u8),
}

impl Peg {
    fn symbol(self) -> char {
        match self {
            Self::Digit(digit) | Self::Pencilled(digit) => char::from(b'0' + digit),
            Self::Blank => '_',
            Self::Masked => '*',
            Self::Unused => '·',
            Self::Covered => '?',
        }
    }

    fn role(self) -> Role {
        match self {
            Self::Digit(digit) => roles::peg(digit),
            Self::Blank | Self::Masked | Self::Covered | Self::Pencilled(_) => Role::Tile,
            Self::Unused => Role::Frame,
        }
    }

    /// `place` has the gap to the next peg in it.
    pub fn draw(self, canvas: &mut Canvas, place: Rect, has_cursor: bool) {
        let face = face_in(place);
        if has_cursor {
            canvas.focus_on(centred(face, Size::new(1, 1)));
        }
        // Brackets show the cursor where they fit, and otherwise its colour does.
        let has_brackets = has_cursor && face.width >= FACE_WIDTH;
        let is_round = place.height >= ROUND.height && canvas.ui.has_pixels();
        let glyph = if is_round && place.as_size() == LARGE {
            sprite::digit(self.symbol())
        } else {
            None
        };
        let keeps_colour = has_brackets && matches!(self, Self::Digit(_)) && glyph.is_none();
        let role = if has_cursor && !keeps_colour {
            roles::CURSOR
        } else {
            self.role()
        };
        match self {
            Self::Unused => {}
            _ if is_round && place.as_size() == LARGE => {
                sprite::draw_plate(canvas, place, role, glyph)
            }
            _ if is_round => blocks::draw_disc(
                canvas,
                place,
                Circle::centred(place, 2.6),
                canvas.paper(role),
            ),
            // Where the faces would touch, each gives up half a cell on either side.
            _ if place.width == FACE_WIDTH && !has_brackets => {
                canvas.fill_with_half_margins(face.inner(Margin::new(1, 0)), role);
            }
            _ => canvas.fill(face, role),
        }
        let symbol = self.symbol();
        let text = match self {
            _ if glyph.is_some() => return,
            _ if has_brackets => format!("[{symbol}]"),
            Self::Pencilled(_) if place.width > FACE_WIDTH => format!(" {symbol}?"),
            _ => symbol.into(),
        };
        canvas.centre(face, &text, role);
    }
}

/// The line of a row that goes through the middle of its pegs.
pub fn middle_line(row: Rect) -> Rect {
    Rect {
        y: row.y + row.height / 2,
        height: row.height.min(1),
        ..row
    }
}

fn face_in(mut place: Rect) -> Rect {
    if place.height >= ROUND.height {
        centred(middle_line(place), Size::new(FACE_WIDTH, 1))
    } else if place.width == WIDE.width {
        take_left(&mut place, WIDE.width - 1)
    } else if place.width >= FACE_WIDTH {
        take_left(&mut place, FACE_WIDTH)
    } else {
        take_left(&mut place, 1)
    }
}
