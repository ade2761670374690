//! What the terminal reports.

use ratatui::layout::Position;

use crate::config::keymap::{Action, Key};
use crate::screen::MouseButton;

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
    Press(MouseButton),
    /// Any release that is not known to be the right button's. Not every terminal says whose it is.
    Release,
    ReleaseRight,
    Drag,
    /// A motion with no button down.
    Hover,
}
