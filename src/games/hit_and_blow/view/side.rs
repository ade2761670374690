//! One player's half of the sheet.

use super::super::code::{Code, Turn};
use super::super::position::{COMPUTER, PLAYER, Scoresheet};
use super::super::settings::Mode;

pub struct Side<'a> {
    pub is_yours: bool,
    pub turns: &'a [Turn],
    /// The secret that is being sought, if it may be shown.
    pub secret: Option<Code>,
}

/// From left to right.
pub fn sides(game: &Scoresheet) -> Vec<Side<'_>> {
    let yours = Side {
        is_yours: true,
        turns: &game.yours,
        secret: game.visible_secret_sought_by(PLAYER),
    };
    let theirs = Side {
        is_yours: false,
        turns: &game.theirs,
        secret: game.visible_secret_sought_by(COMPUTER),
    };
    match game.settings.mode {
        Mode::Solo => vec![yours],
        Mode::Duel => vec![yours, theirs],
        Mode::Reverse => vec![theirs],
    }
}

pub fn side_count(game: &Scoresheet) -> u16 {
    sides(game).len() as u16
}
