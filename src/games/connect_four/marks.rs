//! What the coach puts on the board.

use super::position::{Board, Column, Slot};
use super::roles;
use crate::model::message::Message;
use crate::model::position::Seat;
use crate::ui::canvas::seat_sign;
use crate::ui::theme::Role;

#[derive(Clone, Default)]
pub struct Marks {
    /// Where a hint puts the cursor.
    pub suggested: Option<Column>,
    pub signs: Vec<SignedSlot>,
    pub ghosts: Vec<Ghost>,
    /// The slots of the fours that are spoken of. If there are any, the other discs fade.
    pub lit: Vec<Slot>,
    /// What the sentence has no room for, most useful first. It goes in the panel.
    pub asides: Vec<Message>,
    /// The sentence speaks of rows, so they are numbered.
    pub numbers_rows: bool,
}

impl Marks {
    /// Marks each empty slot without a sign for the side that it falls to, and numbers the rows.
    pub fn shade(&mut self, board: &Board, owner: impl Fn(Slot) -> Seat) {
        self.numbers_rows = true;
        for column in board.open_columns() {
            for slot in
                (board.filled(column)..board.size().height()).map(|row| Slot { column, row })
            {
                if self.signs.iter().all(|mark| mark.slot != slot) {
                    self.signs.push(SignedSlot {
                        slot,
                        sign: Sign::Claim(owner(slot)),
                    });
                }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct SignedSlot {
    pub slot: Slot,
    pub sign: Sign,
}

/// A disc that is spoken of, but not on the board.
#[derive(Clone, Copy)]
pub struct Ghost {
    pub slot: Slot,
    pub seat: Seat,
}

/// A sign, which looks the same in a slot and in a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Best,
    Error,
    /// A move that is neither the best nor an error.
    Move,
    /// The other side's answer to an error.
    Reply,
    Threat(Seat),
    /// The threat that wins the game in the end.
    Deciding(Seat),
    /// An empty slot that falls to this side as the board fills up.
    Claim(Seat),
    /// An empty slot of a four that is still open.
    OpenFour,
    /// A disc of a line that is being played out, counted from 1.
    Step {
        seat: Seat,
        number: usize,
        is_newest: bool,
    },
}

pub fn letter(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "X",
        Seat::Second => "O",
    }
}

impl Sign {
    pub fn face(self) -> String {
        match self {
            Self::Best => "✓".into(),
            Self::Error => "?".into(),
            Self::Move => "▼".into(),
            Self::Reply => "●".into(),
            Self::OpenFour => "■".into(),
            Self::Claim(seat) => seat_sign(seat).into(),
            Self::Threat(seat) => format!("{}!", seat_sign(seat)),
            Self::Deciding(seat) => format!("{}!!", seat_sign(seat)),
            Self::Step { seat, number, .. } => format!("{}{number}", seat_sign(seat)),
        }
    }

    /// A lone symbol on a paper of its own is easier to see with a space on each side.
    pub fn padded_face(self) -> String {
        match self {
            Self::Best | Self::Error | Self::Move | Self::Reply => format!(" {} ", self.face()),
            _ => self.face(),
        }
    }

    pub fn role(self) -> Role {
        match self {
            Self::Best => Role::Success,
            Self::Error => Role::Alert,
            Self::Move
            | Self::Step {
                is_newest: true, ..
            } => Role::Mark1,
            Self::Reply => Role::Mark2,
            Self::OpenFour => Role::Accent,
            Self::Threat(seat) | Self::Deciding(seat) | Self::Claim(seat) => roles::threat(seat),
            Self::Step { seat, .. } => roles::ghost(seat),
        }
    }
}
