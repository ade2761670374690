//! The measurements of the score sheet, and how a row of pegs and its clue are drawn on it.

use ratatui::layout::{Rect, Size};

use super::super::code::{Clue, Space};
use super::super::roles;
use super::super::wording::words;
use crate::ui::canvas::{Canvas, centred, take_left};
use crate::ui::sprite;
use crate::ui::theme::Role;

/// For the number of a row.
const MARGIN: u16 = 3;
/// Enough for a clue in words, in either language.
const WORDS: u16 = 15;
/// Room for the strip, and more than a picture has.
const NARROWEST: u16 = 41;
/// The frame, the row of secrets, the strip, and a line beside each.
const TRIMMINGS: u16 = 5;
/// The rows that a sheet has room for, where the window allows.
const ROWS: u16 = 9;
/// A digit, with room for a bracket on each side.
const FACE_WIDTH: u16 = 3;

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

impl Peg {
    fn symbol(self) -> char {
        match self {
            Self::Digit(digit) => char::from(b'0' + digit),
            Self::Blank => '_',
            Self::Unused => '·',
            Self::Covered => '?',
        }
    }

    fn role(self) -> Role {
        match self {
            Self::Digit(digit) => roles::peg(digit),
            Self::Blank | Self::Covered => Role::Tile,
            Self::Unused => Role::Frame,
        }
    }
}

/// How a clue is shown.
#[derive(Clone, Copy, PartialEq)]
enum ClueStyle {
    MarksAndWords,
    Words,
    /// A picture for the menu is too small for words, and nobody has to read it.
    Marks,
    Hidden,
}

const ROUND_PEG: Size = Size::new(7, 3);

const fn flat_peg(width: u16) -> Size {
    Size::new(width, 1)
}

/// The fullest first: the pegs shrink, then the marks go, and the words last.
const FORMS: [(Size, ClueStyle); 10] = [
    (ROUND_PEG, ClueStyle::MarksAndWords),
    (flat_peg(4), ClueStyle::MarksAndWords),
    (flat_peg(4), ClueStyle::Words),
    (flat_peg(3), ClueStyle::Words),
    (flat_peg(2), ClueStyle::Words),
    (flat_peg(1), ClueStyle::Words),
    (flat_peg(4), ClueStyle::Marks),
    (flat_peg(3), ClueStyle::Marks),
    (flat_peg(2), ClueStyle::Marks),
    (flat_peg(1), ClueStyle::Marks),
];

/// The two parts of the line beside a row's pegs.
pub struct ClueAreas {
    pub marks: Rect,
    pub words: Rect,
}

impl ClueAreas {
    pub fn whole(&self) -> Rect {
        Rect {
            width: self.marks.width + self.words.width,
            ..self.marks
        }
    }
}

#[derive(Clone, Copy)]
pub struct Sheet {
    space: Space,
    sides: u16,
    /// From one peg to the next. A height above one makes them round.
    pub pitch: Size,
    clue_style: ClueStyle,
    height: u16,
}

impl Sheet {
    fn new(space: Space, sides: u16, pitch: Size, clue_style: ClueStyle) -> Self {
        let height = if pitch == ROUND_PEG {
            (ROWS + 2) * pitch.height + TRIMMINGS
        } else {
            2 * ROWS + 2
        };
        Self {
            space,
            sides,
            pitch,
            clue_style,
            height,
        }
    }

    /// The fullest form that fits.
    pub fn fit(space: Space, sides: u16, room: Size) -> Self {
        let fits = |sheet: &Self| {
            let is_too_tall = sheet.pitch == ROUND_PEG && sheet.height > room.height;
            sheet.size().width <= room.width && !is_too_tall
        };
        let forms = FORMS.map(|(pitch, style)| Self::new(space, sides, pitch, style));
        let barest = Self::new(space, sides, flat_peg(1), ClueStyle::Hidden);
        let mut sheet = forms.into_iter().find(fits).unwrap_or(barest);
        sheet.height = sheet.height.min(room.height);
        sheet
    }

    /// The least width that shows every clue in words.
    pub fn narrowest(space: Space, sides: u16) -> u16 {
        let sheet = Self::new(space, sides, flat_peg(1), ClueStyle::Words);
        sheet.size().width
    }

    pub fn has_words(self) -> bool {
        matches!(self.clue_style, ClueStyle::MarksAndWords | ClueStyle::Words)
    }

    fn pegs_width(self) -> u16 {
        u16::from(self.space.length) * self.pitch.width
    }

    fn mark_width(self) -> u16 {
        if self.pitch.width >= 4 { 2 } else { 1 }
    }

    /// With the space after them.
    fn marks_width(self) -> u16 {
        match self.clue_style {
            ClueStyle::Words | ClueStyle::Hidden => 0,
            _ => u16::from(self.space.length) * self.mark_width() + 1,
        }
    }

    fn words_width(self) -> u16 {
        let second_digit = u16::from(self.space.length == 10);
        if self.has_words() {
            WORDS + second_digit
        } else {
            0
        }
    }

    fn side_width(self) -> u16 {
        self.pegs_width() + 1 + self.marks_width() + self.words_width()
    }

    /// The numbers and the sides, with a space between two sides.
    fn content_width(self) -> u16 {
        MARGIN + self.sides * (self.side_width() + 1) - 1
    }

    pub fn size(self) -> Size {
        let least = if self.has_words() { NARROWEST } else { 0 };
        let framed = self.content_width() + 2;
        Size::new(framed.max(least), self.height)
    }

    fn content(self, row: Rect) -> Rect {
        centred(row, Size::new(self.content_width(), row.height))
    }

    /// Where the number of a row goes.
    pub fn number_area(self, row: Rect) -> Rect {
        let margin = take_left(&mut self.content(row), MARGIN - 1);
        centred(margin, Size::new(margin.width, 1))
    }

    /// The same with the space after it, for a lit row's longer sign.
    pub fn margin_area(self, row: Rect) -> Rect {
        Rect {
            width: MARGIN.min(row.width),
            ..self.number_area(row)
        }
    }

    /// One side's part of a row. The sides count from 0 at the left.
    pub fn side_area(self, row: Rect, side: u16) -> Rect {
        let mut content = self.content(row);
        take_left(&mut content, MARGIN + side * (self.side_width() + 1));
        take_left(&mut content, self.side_width())
    }

    pub fn clue_areas(self, mut row: Rect) -> ClueAreas {
        take_left(&mut row, self.pegs_width() + 1);
        let mut words = centred(row, Size::new(row.width, 1));
        let marks = take_left(&mut words, self.marks_width());
        ClueAreas { marks, words }
    }

    /// Draws pegs from the left of `area`, and returns the place of each.
    pub fn draw_pegs(
        self,
        canvas: &mut Canvas,
        mut area: Rect,
        pegs: impl Iterator<Item = Peg>,
        cursor: Option<usize>,
    ) -> Vec<Rect> {
        let mut places = Vec::new();
        for (index, peg) in pegs.enumerate() {
            let place = take_left(&mut area, self.pitch.width);
            self.draw_peg(canvas, place, peg, cursor == Some(index));
            places.push(place);
        }
        places
    }

    fn draw_peg(self, canvas: &mut Canvas, mut place: Rect, peg: Peg, has_cursor: bool) {
        let is_round = self.pitch == ROUND_PEG;
        let face = if is_round {
            centred(place, Size::new(FACE_WIDTH, 1))
        } else {
            take_left(&mut place, FACE_WIDTH)
        };
        // Brackets show the cursor where they fit, and otherwise its colour does.
        let has_brackets = has_cursor && face.width == FACE_WIDTH;
        let has_cursor_colour = has_cursor && (peg == Peg::Blank || !has_brackets);
        let role = if has_cursor_colour {
            Role::Cursor
        } else {
            peg.role()
        };
        match peg {
            Peg::Unused => {}
            _ if is_round && canvas.ui.has_pixels() => {
                sprite::draw_disc(canvas, place, canvas.paper(role));
            }
            _ => canvas.fill(face, role),
        }
        let symbol = peg.symbol();
        let text = if has_brackets {
            format!("[{symbol}]")
        } else {
            symbol.into()
        };
        canvas.centre(face, &text, role);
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
        let mut areas = self.clue_areas(row);
        for place in 0..self.space.length {
            let (mark, role) = match place {
                _ if place >= shown => ("·", Role::Frame),
                _ if place < clue.hits => ("●", Role::Good),
                _ if place < clue.hits + clue.blows => ("○", Role::Warn),
                _ => ("·", Role::Frame),
            };
            canvas.left(take_left(&mut areas.marks, self.mark_width()), mark, role);
        }
        if self.has_words() {
            canvas.left(areas.words, &canvas.say(words(clue)), role);
        }
    }
}
