//! Hit & Blow's roles in a theme.

use crate::ui::theme::Role;

/// The cursor's role, which looks like no peg.
pub const CURSOR: Role = Role::Game("peg_cursor");

pub fn peg(digit: u8) -> Role {
    const PEGS: [&str; 10] = [
        "peg0", "peg1", "peg2", "peg3", "peg4", "peg5", "peg6", "peg7", "peg8", "peg9",
    ];
    Role::Game(PEGS[usize::from(digit)])
}
