//! Who sits in each seat of a game.

use super::message::{Message, msg};
use super::people::Person;
use super::position::{Seat, Status};
use super::record::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    Alone,
    AgainstComputer {
        player: Seat,
    },
    /// In the order of their seats.
    TwoPeople([Person; 2]),
}

impl Seating {
    /// A record may give them names.
    pub const TWO_PEOPLE: Self = Self::TwoPeople(Person::UNNAMED);

    pub fn has_two_people(self) -> bool {
        matches!(self, Self::TwoPeople(_))
    }

    /// Of a game between two people.
    pub fn winner(self, status: Status) -> Option<Person> {
        match (self, status) {
            (Self::TwoPeople(people), Status::Won(seat)) => Some(people[seat.index()]),
            _ => None,
        }
    }

    /// The seat whose result is stored: the player's, or the first of two people.
    pub fn player(self) -> Seat {
        match self {
            Self::AgainstComputer { player } => player,
            Self::Alone | Self::TwoPeople(_) => Seat::First,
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
        match self {
            Self::TwoPeople(people) => people[seat.index()].label(),
            _ if self.is_computer(seat) => msg!("computer"),
            _ => msg!("you"),
        }
    }

    /// For a text that differs by who is meant. It chooses by `$who`, which is `you`, `computer`
    /// or `named`, and has the `$name`.
    pub fn phrase(self, id: &'static str, seat: Seat) -> Message {
        let who = match self {
            Self::TwoPeople(_) => "named",
            _ if self.is_computer(seat) => "computer",
            _ => "you",
        };
        msg!(id, who = who, name = self.name_of(seat))
    }
}
