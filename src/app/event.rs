//! What the terminal reports.

use ratatui::layout::Position;

use crate::config::keymap::{Action, Key};
use crate::screen::Button;

/// Something that the player did, before it is given a meaning on the top screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    Click(Position, Button),
    /// A turn of the wheel, as the arrow that points the same way.
    Wheel(Action),
    Paste(String),
}
