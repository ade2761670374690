//! A disc as it is drawn: its colour, its letter, and where in the rack it is.

use crate::games::connect_four::marks::letter;
use crate::games::connect_four::position::Column;
use crate::games::connect_four::roles;
use crate::model::position::Seat;
use crate::ui::canvas::Canvas;
use crate::ui::theme::Role;

/// The cells that a letter takes with a sign on each side.
const MARKED_LABEL_WIDTH: u16 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Disc {
    Plain(Seat),
    Last(Seat),
    /// One of the four, with how brightly it glows, from 0 to 1.
    Winning(Seat, f32),
    /// Where a disc would land.
    Ghost(Seat),
}

#[derive(Clone, Copy)]
pub struct DrawnDisc {
    pub disc: Disc,
    pub column: Column,
    /// The disc's depth, as [`Rack::depth`](super::rack::Rack::depth) counts it. A falling disc may be
    /// between rows.
    pub depth: i32,
    /// It has no part in the explanation on show, or in the winning four.
    pub is_faded: bool,
}

impl Disc {
    pub fn role(self) -> Role {
        match self {
            Self::Plain(seat) | Self::Last(seat) | Self::Winning(seat, _) => roles::disc(seat),
            Self::Ghost(seat) => roles::ghost(seat),
        }
    }

    pub fn is_ghost(self) -> bool {
        matches!(self, Self::Ghost(_))
    }

    /// Without shades, a ghost that was filled in would pass for a disc.
    pub fn fill(self, canvas: &Canvas) -> Role {
        if self.is_ghost() && !canvas.ui.theme.shaded {
            Role::Page
        } else {
            self.role()
        }
    }

    pub fn letter(self) -> &'static str {
        match self {
            Self::Plain(seat) | Self::Last(seat) | Self::Winning(seat, _) => letter(seat),
            Self::Ghost(seat) => ["x", "o"][seat as usize],
        }
    }

    /// A ghost that is not filled in has nothing but its letter.
    pub fn has_letter(self, canvas: &Canvas) -> bool {
        canvas.ui.theme.has_letters() || self.fill(canvas) == Role::Page
    }

    /// Any letter, with the signs of the last or a winning disc if they fit in `width`.
    pub fn label(self, width: u16, canvas: &Canvas) -> String {
        let letter = self.letter();
        let has_room = width >= MARKED_LABEL_WIDTH;
        match (self, self.has_letter(canvas)) {
            (Self::Last(_), true) if has_room => format!("[{letter}]"),
            (Self::Winning(..), true) if has_room => format!("*{letter}*"),
            (_, true) => letter.into(),
            (Self::Last(_), false) => "•".into(),
            (Self::Winning(..), false) => "★".into(),
            (Self::Ghost(_), false) => "○".into(),
            (Self::Plain(_), false) => String::new(),
        }
    }
}
