//! The measurements of the score sheet, and how a row of pegs and its clue are drawn on it.

use ratatui::layout::{Rect, Size};

use super::super::code::{Clue, Space};
use super::super::roles;
use super::super::wording::words;
use crate::ui::canvas::{Canvas, centred, take_left};
use crate::ui::sprite;
use crate::ui::theme::Role;

/// For the number of a row.
pub const MARGIN: u16 = 3;
/// Enough for a clue in words, in either language.
const WORDS: u16 = 15;
/// Room for the strip, and more than a picture has.
const NARROWEST: u16 = 41;
/// The frame, the row of secrets, the strip, and a line beside each.
pub const TRIMMINGS: u16 = 5;
/// The rows that a sheet has room for, where the window allows.
const ROWS: u16 = 9;

/// How a peg is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Peg {
    Digit(u8),
    /// A place that is still to be filled in.
    Blank,
    /// A place in a row that is still to come.
    Unused,
    Covered,
}

#[derive(Clone, Copy)]
pub struct Sheet {
    space: Space,
    sides: u16,
    /// From one peg to the next. A height above one makes them round.
    pub pitch: Size,
    has_marks: bool,
    has_words: bool,
    height: u16,
}

impl Sheet {
    /// The fullest form that fits: first the pegs shrink, then the marks go, and the words last.
    pub fn fit(space: Space, sides: u16, room: Size) -> Self {
        let forms = [
            (7, 3, true, true),
            (4, 1, true, true),
            (4, 1, false, true),
            (3, 1, false, true),
            (2, 1, false, true),
            (1, 1, false, true),
        ];
        // A picture for the menu is too small for words, and nobody has to read it.
        let pictures = [
            (4, 1, true, false),
            (3, 1, true, false),
            (2, 1, true, false),
            (1, 1, true, false),
        ];
        let sheet = |(width, height, has_marks, has_words)| {
            let rows = if height > 1 {
                (ROWS + 2) * height + TRIMMINGS
            } else {
                2 * ROWS + 2
            };
            Self {
                space,
                sides,
                pitch: Size::new(width, height),
                has_marks,
                has_words,
                height: rows,
            }
        };
        let fits = |sheet: &Self| {
            sheet.size().width <= room.width
                && (sheet.pitch.height == 1 || sheet.height <= room.height)
        };
        let found = forms
            .into_iter()
            .chain(pictures)
            .map(sheet)
            .find(fits)
            .unwrap_or(sheet((1, 1, false, false)));
        Self {
            height: found.height.min(room.height),
            ..found
        }
    }

    /// The least width that shows every clue in words.
    pub fn narrowest(space: Space, sides: u16) -> u16 {
        Self {
            space,
            sides,
            pitch: Size::new(1, 1),
            has_marks: false,
            has_words: true,
            height: 0,
        }
        .size()
        .width
    }

    pub fn has_words(self) -> bool {
        self.has_words
    }

    pub fn pegs_width(self) -> u16 {
        u16::from(self.space.length) * self.pitch.width
    }

    fn mark_width(self) -> u16 {
        if self.pitch.width >= 4 { 2 } else { 1 }
    }

    pub fn side_width(self) -> u16 {
        let marks = if self.has_marks {
            u16::from(self.space.length) * self.mark_width() + 1
        } else {
            0
        };
        self.pegs_width()
            + 1
            + marks
            + if self.has_words {
                WORDS + u16::from(self.space.length == 10)
            } else {
                0
            }
    }

    pub fn size(self) -> Size {
        let least = if self.has_words { NARROWEST } else { 0 };
        Size::new(
            (MARGIN + self.sides * self.side_width() + self.sides + 1).max(least),
            self.height,
        )
    }

    /// Draws pegs from the left of `area`, and returns the place of each.
    pub fn draw_pegs(
        self,
        canvas: &mut Canvas,
        mut area: Rect,
        pegs: impl Iterator<Item = Peg>,
        cursor: Option<usize>,
    ) -> Vec<Rect> {
        let draw = |(index, peg)| {
            let place = take_left(&mut area, self.pitch.width);
            let (text, role) = match peg {
                Peg::Digit(digit) => (digit.to_string(), roles::peg(digit)),
                Peg::Blank => ("_".into(), Role::Tile),
                Peg::Covered => ("?".into(), Role::Tile),
                Peg::Unused => ("·".into(), Role::Frame),
            };
            let is_cursor = cursor == Some(index);
            let role = if is_cursor && (peg == Peg::Blank || self.pitch.width < 3) {
                Role::Cursor
            } else {
                role
            };
            let face = match self.pitch.height {
                1 => Rect {
                    width: place.width.min(3),
                    ..place
                },
                _ => centred(place, Size::new(3, 1)),
            };
            if peg != Peg::Unused && self.pitch.height > 1 && canvas.ui.has_pixels() {
                sprite::draw_disc(canvas, place, canvas.paper(role));
            } else if peg != Peg::Unused {
                canvas.fill(face, role);
            }
            canvas.centre(
                face,
                &if is_cursor && face.width == 3 {
                    format!("[{text}]")
                } else {
                    text
                },
                role,
            );
            place
        };
        pegs.enumerate().map(draw).collect()
    }

    /// The line on which the marks of a row go, and the one for its words.
    pub fn clue_areas(self, mut row: Rect) -> (Rect, Rect) {
        take_left(&mut row, self.pegs_width() + 1);
        let mut line = centred(row, Size::new(row.width, 1));
        (
            take_left(
                &mut line,
                if self.has_marks {
                    u16::from(self.space.length) * self.mark_width() + 1
                } else {
                    0
                },
            ),
            line,
        )
    }

    /// Only the first `shown` marks are drawn, while they are being put in.
    pub fn draw_clue(
        self,
        canvas: &mut Canvas,
        row: Rect,
        clue: Clue,
        shown: u8,
        role: Option<Role>,
    ) {
        let (mut marks, line) = self.clue_areas(row);
        for place in 0..self.space.length {
            let (mark, role) = match place {
                _ if place >= shown => ("·", Role::Frame),
                _ if place < clue.hits => ("●", Role::Good),
                _ if place < clue.hits + clue.blows => ("○", Role::Warn),
                _ => ("·", Role::Frame),
            };
            canvas.left(take_left(&mut marks, self.mark_width()), mark, role);
        }
        if self.has_words {
            canvas.left(line, &canvas.say(words(clue)), role);
        }
    }
}
