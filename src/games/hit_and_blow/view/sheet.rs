//! The measurements of the score sheet, and how a row of pegs and its clue are drawn on it.

use ratatui::layout::{Rect, Size};

use super::peg::{self, FACE_WIDTH, Peg, middle_line};
use crate::games::hit_and_blow::code::{Clue, Space};
use crate::games::hit_and_blow::position::Scoresheet;
use crate::games::hit_and_blow::settings::Mode;
use crate::games::hit_and_blow::wording::words_in;
use crate::model::position::Position;
use crate::model::position::Seat;
use crate::ui::blocks::{self, Circle};
use crate::ui::canvas::{Canvas, centred, take_left, width};
use crate::ui::theme::Role;

/// The width for the number of a row.
const NUMBER: u16 = 2;
/// A width that is enough for a clue in words, in either language.
const WORDS: u16 = 15;
const NUMERON_WORDS: u16 = 12;
/// A width that is enough for what an item told.
const ITEM_ROW: u16 = 23;
/// Room for the strip, and more than a picture has.
const NARROWEST: u16 = 41;
/// Where there is room, each half of a duel has this: enough for a title with the longest name.
const ROOMY_HALF: u16 = 29;
/// The frame, the row of secrets, the strip, and a line beside each.
const TRIMMINGS: u16 = 5;
/// The rows that a sheet has room for, where the window allows.
const ROWS: u16 = 10;
/// The largest pegs make do with these, unless a guess limit asks for more.
const LARGE_ROWS: u16 = 8;

/// How a clue is shown.
#[derive(Clone, Copy, PartialEq)]
enum ClueStyle {
    /// Each mark is a small peg, as on the toy.
    PegsAndWords,
    MarksAndWords,
    Words,
    /// A picture for the menu is too small for words, and nobody has to read it.
    Marks,
    Hidden,
}

const fn flat_peg(width: u16) -> Size {
    Size::new(width, 1)
}

/// The fullest first: the pegs shrink, then the marks go, and the words last.
const LAYOUTS: [(Size, ClueStyle); 14] = [
    (peg::LARGE, ClueStyle::PegsAndWords),
    (peg::LARGE, ClueStyle::MarksAndWords),
    (peg::ROUND, ClueStyle::PegsAndWords),
    (peg::ROUND, ClueStyle::MarksAndWords),
    (peg::WIDE, ClueStyle::MarksAndWords),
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
    mode: Mode,
    seats: &'static [Seat],
    /// The distance from one peg to the next. A height above one makes them round.
    pub pitch: Size,
    clue_style: ClueStyle,
}

impl Sheet {
    fn new(game: &Scoresheet, pitch: Size, clue_style: ClueStyle) -> Self {
        Self {
            space: game.space,
            mode: game.settings.mode,
            seats: game.guessing_seats(),
            pitch,
            clue_style,
        }
    }

    /// The fullest form that fits.
    pub fn fit(game: &Scoresheet, room: Size) -> Self {
        let fits = |sheet: &Self| {
            // A result has a little less room than its game had, and needs it only for the rows in use.
            let rows_in_use = game
                .guessing_seats()
                .iter()
                .map(|&seat| game.side(seat).rows.len())
                .max()
                .unwrap_or(0);
            let spared_rows = if game.status().is_over() && rows_in_use + 2 <= LARGE_ROWS.into() {
                2
            } else {
                0
            };
            let is_too_tall = sheet.pitch.width >= peg::WIDE.width
                && sheet.height() - spared_rows * sheet.pitch.height > room.height;
            let limit = game.settings.max_guesses;
            let hides_rows = sheet.pitch == peg::LARGE && (LARGE_ROWS + 1..=ROWS).contains(&limit);
            sheet.least_width() <= room.width && !is_too_tall && !hides_rows
        };
        let forms = LAYOUTS.map(|(pitch, style)| Self::new(game, pitch, style));
        let barest = Self::new(game, flat_peg(1), ClueStyle::Hidden);
        forms.into_iter().find(fits).unwrap_or(barest)
    }

    /// The least width that shows every clue in words.
    pub fn narrowest(game: &Scoresheet) -> u16 {
        Self::new(game, flat_peg(1), ClueStyle::Words).least_width()
    }

    pub fn has_words(self) -> bool {
        matches!(
            self.clue_style,
            ClueStyle::PegsAndWords | ClueStyle::MarksAndWords | ClueStyle::Words
        )
    }

    fn pegs_width(self) -> u16 {
        u16::from(self.space.length) * self.pitch.width
    }

    fn mark_width(self) -> u16 {
        match self.clue_style {
            ClueStyle::PegsAndWords => 4,
            _ if self.pitch.width >= 4 => 2,
            _ => 1,
        }
    }

    /// The width of a clue's marks, with the space after them.
    fn marks_width(self) -> u16 {
        match self.clue_style {
            ClueStyle::Words | ClueStyle::Hidden => 0,
            _ => u16::from(self.space.length) * self.mark_width() + 1,
        }
    }

    fn words_width(self) -> u16 {
        if !self.has_words() {
            0
        } else if self.mode == Mode::Numeron {
            let before_words = self.pegs_width() + self.gap() + self.marks_width();
            NUMERON_WORDS.max(ITEM_ROW.saturating_sub(before_words))
        } else {
            WORDS + u16::from(self.space.length == 10)
        }
    }

    /// The space before the pegs and after them. Pegs with half margins bring their own.
    fn gap(self) -> u16 {
        u16::from(self.pitch.width != FACE_WIDTH)
    }

    /// The width of one side's row, from its number to its clue.
    fn row_width(self) -> u16 {
        NUMBER + self.pegs_width() + 2 * self.gap() + self.marks_width() + self.words_width()
    }

    /// The width of the sheet with the frame, and a divider between two halves.
    fn framed(self, half_width: u16) -> u16 {
        self.seats.len() as u16 * (half_width + 1) + 1
    }

    fn least_width(self) -> u16 {
        let least = if self.has_words() { NARROWEST } else { 0 };
        self.framed(self.row_width()).max(least)
    }

    fn height(self) -> u16 {
        match self.pitch {
            peg::LARGE => (LARGE_ROWS + 1) * self.pitch.height + TRIMMINGS,
            peg::ROUND => (ROWS + 1) * self.pitch.height + TRIMMINGS,
            peg::WIDE => 2 * ROWS + TRIMMINGS,
            _ => 2 * ROWS,
        }
    }

    pub fn size(self, room: Size) -> Size {
        let mut width = self.least_width();
        if self.mode.is_duel() {
            let roomy = self.framed(ROOMY_HALF.max(self.row_width() + 2));
            width = width.max(roomy.min(room.width));
        }
        Size::new(width, self.height().min(room.height))
    }

    /// Each guessing seat's part of an area inside the frame, from the left.
    pub fn halves(self, mut area: Rect) -> impl Iterator<Item = (Seat, Rect)> {
        let width = area.width / self.seats.len() as u16;
        self.seats.iter().map(move |&seat| {
            let half = take_left(&mut area, width);
            take_left(&mut area, 1);
            (seat, half)
        })
    }

    /// The column between the halves of such an area.
    pub fn divider(self, mut area: Rect) -> Rect {
        let half_width = area.width / 2;
        take_left(&mut area, half_width);
        take_left(&mut area, 1)
    }

    fn content(self, half: Rect) -> Rect {
        centred(half, Size::new(self.row_width(), half.height))
    }

    /// Where the number goes in a row of a half.
    pub fn number_area(self, row: Rect) -> Rect {
        middle_line(take_left(&mut self.content(row), NUMBER))
    }

    /// Where the number goes with the space after it, for a lit row's longer sign.
    pub fn margin_area(self, row: Rect) -> Rect {
        Rect {
            width: (NUMBER + 1).min(row.width),
            ..self.number_area(row)
        }
    }

    /// The rest of that row, which the methods below take.
    pub fn after_margin(self, row: Rect) -> Rect {
        let mut content = self.content(row);
        take_left(&mut content, NUMBER + self.gap());
        content
    }

    /// The area for words in place of the pegs.
    pub fn text_area(self, mut row: Rect) -> Rect {
        take_left(&mut row, 1 - self.gap());
        row
    }

    pub fn clue_areas(self, mut row: Rect) -> ClueAreas {
        take_left(&mut row, self.pegs_width() + self.gap());
        let mut words = middle_line(row);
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
            peg.draw(canvas, place, cursor == Some(index));
            places.push(place);
        }
        places
    }

    /// Draws a clue. Only the first `shown` marks appear, while they are being put in.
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
            let place = take_left(&mut areas.marks, self.mark_width());
            if self.clue_style == ClueStyle::PegsAndWords && canvas.ui.has_pixels() && mark != "·"
            {
                draw_clue_peg(canvas, place, role);
            } else {
                canvas.left(
                    Rect {
                        x: place.x + place.width / 4,
                        ..place
                    },
                    mark,
                    role,
                );
            }
        }
        if self.has_words() {
            let words = canvas.say(words_in(self.mode, clue));
            // Half a cell does not part the pegs from the words well, where a whole one can be had.
            let spaced = self.text_area(areas.words);
            let area = if width(&words) <= spaced.width {
                spaced
            } else {
                areas.words
            };
            canvas.left(area, &words, role);
        }
    }
}

/// Draws a hit as a disc round its line, and a blow as a ring.
fn draw_clue_peg(canvas: &mut Canvas, line: Rect, role: Role) {
    let area = Rect {
        y: line.y.saturating_sub(1),
        height: 3,
        width: 3,
        ..line
    };
    blocks::draw_disc(canvas, area, Circle::centred(area, 1.5), canvas.ink(role));
    if role != Role::Good {
        canvas.fill(centred(area, Size::new(1, 1)), Role::Page);
    }
}
