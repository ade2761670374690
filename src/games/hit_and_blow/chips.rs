//! The signs that a sentence shares with the sheet.

use super::code::{Code, Evidence};
use super::roles;
use super::wording::{list, verbatim};
use crate::model::message::{Chip, Message, msg};
use crate::ui::theme::Role;

/// A clue that proves something.
pub const PROOF: Role = Role::Mark1;
/// A clue that a guess goes against.
pub const BROKEN: Role = Role::Mark3;
/// The guess that was made, or is asked about.
pub const OWN: Role = Role::Mark2;
/// The engine's guess.
pub const ADVISED: Role = Role::Success;

/// What a lit row has in place of its number.
pub fn row_face(row: usize) -> String {
    format!("#{}", row + 1)
}

/// `evidence` is what stands in that row.
pub fn row(role: Role, row: usize, evidence: impl Into<Evidence>) -> Message {
    let words = match evidence.into() {
        Evidence::Turn(turn) => msg!("hb-row", number = row + 1, guess = turn.guess.to_string()),
        item => verbatim(item),
    };
    alone(role.chip(row_face(row), words))
}

pub fn proof(rows: impl IntoIterator<Item = usize>, sheet: &[Evidence]) -> Message {
    let rows = rows.into_iter();
    list(rows.map(|index| row(PROOF, index, sheet[index])))
}

pub fn code(role: Role, code: Code) -> Message {
    alone(role.chip(code.to_string(), verbatim(code)))
}

/// Lists digits, each in the colour of its peg.
pub fn digits(digits: impl IntoIterator<Item = u8>) -> Message {
    list(digits.into_iter().map(digit))
}

/// Digits side by side, as a group of which some are meant.
pub fn run(digits: impl IntoIterator<Item = u8>) -> Message {
    let digits = digits.into_iter().map(digit);
    digits
        .reduce(|first, next| msg!("hb-run", first = first, next = next))
        .unwrap_or(verbatim("-"))
}

fn digit(digit: u8) -> Message {
    alone(roles::peg(digit).chip(digit.to_string(), verbatim(digit)))
}

fn alone(chip: Chip) -> Message {
    msg!("verbatim", text = chip)
}
