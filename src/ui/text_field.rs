//! One line that the player types or pastes.

use ratatui::layout::Rect;

use super::canvas::{Canvas, width};
use super::theme::Role;
use crate::config::keymap::Key;

/// More than any path or invitation has.
const MOST_BYTES: usize = 4096;

#[derive(Default)]
pub struct TextField {
    pub text: String,
}

impl TextField {
    pub fn paste(&mut self, text: &str) {
        let room = MOST_BYTES.saturating_sub(self.text.len());
        self.text.extend(
            text.chars()
                .filter(|symbol| !symbol.is_control())
                .take(room),
        );
    }

    pub fn press(&mut self, key: Key) {
        if Some(key) == Key::named("Backspace") {
            self.text.pop();
        } else if Some(key) == Key::named("Ctrl-u") {
            self.text.clear();
        } else {
            self.paste(&String::from_iter(key.symbol()));
        }
    }

    /// Draws as much of its end as fits, and the cursor.
    pub fn draw(&self, canvas: &mut Canvas, mut row: Rect) {
        let mut starts = self.text.char_indices().rev().map(|(start, _)| start);
        let fits = |start: &usize| width(&self.text[*start..]) + 3 <= row.width;
        let start = starts
            .by_ref()
            .take_while(fits)
            .last()
            .unwrap_or(self.text.len());
        canvas.fill(row, Role::Tile);
        canvas.run(&mut row, &format!(" {}", &self.text[start..]), None);
        canvas.left(row, "_", Role::Cursor);
        canvas.focus_on(row);
    }
}
