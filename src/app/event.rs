//! What the terminal reports.

use ratatui::layout::Position;

use crate::config::keymap::{Action, Key};
use crate::screen::Button;

/// Something that the player did, before it is given a meaning on the top screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    Mouse(Position, Gesture),
    /// A turn of the wheel, as the arrow that points the same way.
    Wheel(Action),
    Paste(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A left click with Shift, Alt or Ctrl counts as the right button, for trackpads.
    Press(Button),
    /// Not every terminal says of which button.
    Release,
    Drag,
    /// A motion with no button down.
    Hover,
}
