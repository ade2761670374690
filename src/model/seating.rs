//! Who sits in each seat of a game.
//!
//! Whose a move is, what the screen may show, whose figures a game counts in and who has won are
//! all answered here.

use super::friend::label_of;
use super::friend::waiting_for;
use super::message::{Message, msg};
use super::name::Name;
use super::people::Person;
use super::position::{Seat, Status};
use super::record::Outcome;
use crate::support::random::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// The one person at this keyboard, who is called "you".
    Player,
    /// One of two people at this keyboard.
    Person(Person),
    Computer,
    /// Someone on another machine.
    Friend(Option<Name>),
    /// The seat is empty, or its moves were given.
    Nobody,
}

/// The occupants, in the order of their seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating([Occupant; 2]);

/// What the computer's moves depend on, besides what it sees of the position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Computer {
    /// The seed of its choices among moves that are equally good.
    pub seed: Seed,
    /// The rating that it plays at, if it keeps to the player's strength.
    pub rating: Option<u16>,
}

impl Seating {
    pub const ALONE: Self = Self([Occupant::Player, Occupant::Nobody]);
    /// The seating for moves that were given, which are told without "you".
    pub const EMPTY: Self = Self([Occupant::Nobody; 2]);
    /// Two people who have no names yet.
    pub const TWO_PEOPLE: Self = Self::of_people(Person::UNNAMED);

    pub const fn of_people([first, second]: [Person; 2]) -> Self {
        Self([Occupant::Person(first), Occupant::Person(second)])
    }

    pub fn against_computer(player: Seat) -> Self {
        Self::against(player, Occupant::Computer)
    }

    pub fn against_friend(player: Seat, name: Option<Name>) -> Self {
        Self::against(player, Occupant::Friend(name))
    }

    fn against(player: Seat, opponent: Occupant) -> Self {
        let mut occupants = [opponent; 2];
        occupants[player.index()] = Occupant::Player;
        Self(occupants)
    }

    pub fn has_friend(self) -> bool {
        matches!(self.occupant(self.player().other()), Occupant::Friend(_))
    }

    pub fn occupant(self, seat: Seat) -> Occupant {
        self.0[seat.index()]
    }

    pub fn has_two_people(self) -> bool {
        matches!(self.0, [Occupant::Person(_), Occupant::Person(_)])
    }

    /// The seat whose result is stored: the player's, or the first of two people.
    pub fn player(self) -> Seat {
        match self.0 {
            [_, Occupant::Player] => Seat::Second,
            _ => Seat::First,
        }
    }

    /// The seat whose knowledge the screen and the coach get: the player's, or that of whichever of
    /// two people has the keys.
    pub fn viewer(self, status: Status) -> Seat {
        match status {
            Status::ToMove(seat) if self.has_two_people() => seat,
            _ => self.player(),
        }
    }

    /// Whether the moves of a seat are made by the computer or by a friend, and not at this keyboard.
    pub fn is_opponent(self, seat: Seat) -> bool {
        matches!(
            self.occupant(seat),
            Occupant::Computer | Occupant::Friend(_)
        )
    }

    pub fn is_computers_turn(self, status: Status) -> bool {
        matches!(status, Status::ToMove(seat) if self.occupant(seat) == Occupant::Computer)
    }

    pub fn is_friends_turn(self, status: Status) -> bool {
        self.has_friend() && status == Status::ToMove(self.player().other())
    }

    /// What to say while the opponent is to move.
    pub fn waiting_note(self) -> Message {
        match self.occupant(self.player().other()) {
            Occupant::Friend(name) => waiting_for(name),
            _ => msg!("computer-thinking"),
        }
    }

    /// Which of two people has won a game that stops at `status`. One who stops while it is their
    /// turn has given up.
    pub fn winner(self, status: Status) -> Option<Person> {
        let seat = match status {
            Status::Won(seat) => seat,
            Status::ToMove(seat) => seat.other(),
            Status::Lost | Status::Drawn => return None,
        };
        match self.occupant(seat) {
            Occupant::Person(person) => Some(person),
            _ => None,
        }
    }

    /// The outcome of a game that stops at `status`.
    pub fn outcome(self, status: Status) -> Outcome {
        match status {
            Status::ToMove(_) => Outcome::Abandoned,
            Status::Won(seat) if seat == self.player() => Outcome::Won,
            Status::Won(_) | Status::Lost => Outcome::Lost,
            Status::Drawn => Outcome::Draw,
        }
    }

    pub fn name_of(self, seat: Seat) -> Message {
        match self.occupant(seat) {
            Occupant::Player => msg!("you"),
            Occupant::Person(person) => person.label(),
            Occupant::Computer => msg!("computer"),
            Occupant::Friend(name) => label_of(name),
            Occupant::Nobody => msg!("side-number", number = seat.index() + 1),
        }
    }

    /// A text that differs by who is meant. It chooses by `$who`, which is `you`, `computer` or
    /// `named`, and has the `$name`.
    pub fn phrase(self, id: &'static str, seat: Seat) -> Message {
        let who = match self.occupant(seat) {
            Occupant::Player => "you",
            Occupant::Computer => "computer",
            Occupant::Person(_) | Occupant::Friend(_) | Occupant::Nobody => "named",
        };
        msg!(id, who = who, name = self.name_of(seat))
    }
}
