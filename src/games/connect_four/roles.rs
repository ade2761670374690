//! Connect Four's roles in a theme. `assets/themes/dark.toml` explains each.

use crate::model::position::Seat;
use crate::ui::theme::Role;

pub const RACK: Role = Role::Game("rack");
pub const WINNING: Role = Role::Game("winning");

pub const fn disc(seat: Seat) -> Role {
    match seat {
        Seat::First => Role::Game("disc1"),
        Seat::Second => Role::Game("disc2"),
    }
}

pub fn threat(seat: Seat) -> Role {
    match seat {
        Seat::First => Role::Game("threat1"),
        Seat::Second => Role::Game("threat2"),
    }
}

pub fn ghost(seat: Seat) -> Role {
    match seat {
        Seat::First => Role::Game("ghost1"),
        Seat::Second => Role::Game("ghost2"),
    }
}
