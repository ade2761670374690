//! Minesweeper's roles in a theme. `assets/themes/dark.toml` explains each.

use crate::ui::theme::Role;

pub const FLOOR: Role = Role::Game("floor");
pub const FLAG: Role = Role::Game("flag");
pub const MINE: Role = Role::Game("mine");
pub const PROOF: Role = Role::Game("proof");

/// Each pair is the two shades of a checkerboard.
pub const TILES: [Role; 2] = [Role::Tile, Role::Game("tile_alt")];
pub const LOW_ODDS: [Role; 2] = [Role::Game("odds_low"), Role::Game("odds_low_alt")];
pub const HIGH_ODDS: [Role; 2] = [Role::Game("odds_high"), Role::Game("odds_high_alt")];

/// The roles for the numbers 1 to 8.
pub const NUMBERS: [Role; 8] = [
    Role::Game("number1"),
    Role::Game("number2"),
    Role::Game("number3"),
    Role::Game("number4"),
    Role::Game("number5"),
    Role::Game("number6"),
    Role::Game("number7"),
    Role::Game("number8"),
];
