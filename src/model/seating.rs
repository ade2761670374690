//! Who sits in each seat of a game.

use super::message::{Message, msg};
use super::position::{Seat, Status};
use super::record::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    Alone,
    AgainstComputer { player: Seat },
    TwoPeople,
}

impl Seating {
    /// The seat whose result is stored: the player's, or the first of two people.
    pub fn player(self) -> Seat {
        match self {
            Self::AgainstComputer { player } => player,
            Self::Alone | Self::TwoPeople => Seat::First,
        }
    }

    pub fn is_computer(self, seat: Seat) -> bool {
        matches!(self, Self::AgainstComputer { player } if seat == player.other())
    }

    pub fn is_computers_turn(self, status: Status) -> bool {
        matches!(status, Status::ToMove(seat) if self.is_computer(seat))
    }

    /// `None` while the game goes on.
    pub fn outcome(self, status: Status) -> Option<Outcome> {
        match status {
            Status::ToMove(_) => None,
            Status::Won(seat) if seat == self.player() => Some(Outcome::Won),
            Status::Won(_) | Status::Lost => Some(Outcome::Lost),
            Status::Drawn => Some(Outcome::Draw),
        }
    }

    pub fn name_of(self, seat: Seat) -> Message {
        match (self, seat) {
            (Self::TwoPeople, Seat::First) => msg!("player-number", number = 1),
            (Self::TwoPeople, Seat::Second) => msg!("player-number", number = 2),
            _ if self.is_computer(seat) => msg!("computer"),
            _ => msg!("you"),
        }
    }
}
