//! What a screen is told of the keys and the mouse.

use crate::config::keymap::{Action, Key};
use crate::ui::target::{Item, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Action(Action),
    Digit(u8),
    /// The digits in some pasted text.
    Paste(Vec<u8>),
    /// Pasted text, for a screen that [wants keys](super::Screen::wants_key) as they are.
    Text(String),
    /// A key that means nothing on this screen.
    Key(Key),
    Click(Item, MouseButton),
    /// The screen is covered, suspended, too small to draw, or about to close.
    Hidden,
    Shown,
}

impl Input {
    /// What was clicked, if this is a click on an item of that type.
    pub fn clicked<T: Value + Copy>(&self) -> Option<T> {
        match self {
            Self::Click(item, _) => item.get(),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MouseButton {
    Left,
    Middle,
    Right,
}
