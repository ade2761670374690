//! A row of buttons, one of which is chosen.

use ratatui::layout::{Rect, Size};

use super::canvas::{Canvas, Target, centred, take_left, width};
use super::game_layout::Button;
use super::list::cycle;
use super::theme::Role;
use crate::config::keymap::Action;

pub struct ButtonRow {
    /// The action of the chosen button.
    pub chosen: Action,
    /// How many of the buttons the last frame had room for.
    pub shown: usize,
}

impl ButtonRow {
    pub fn new(chosen: Action) -> Self {
        Self {
            chosen,
            shown: usize::MAX,
        }
    }

    pub fn choose_next(&mut self, buttons: &[Button], step: i32) {
        let from = buttons
            .iter()
            .position(|button| button.action == self.chosen);
        let count = buttons.len().min(self.shown);
        self.chosen = buttons[cycle(from.unwrap_or(0), step, count)].action;
    }

    /// Draws as many buttons as fit the row, with their keys if there is room for those too.
    pub fn draw(&mut self, canvas: &mut Canvas, row: Rect, mut buttons: Vec<Button>) {
        const GAP: u16 = 2;

        let label_width = |label: &_| width(&canvas.say(Clone::clone(label))) + 2 + GAP;
        let total =
            |buttons: &[Button]| -> u16 { buttons.iter().map(|it| label_width(&it.label)).sum() };
        while total(&buttons) > row.width + GAP && buttons.len() > 1 {
            buttons.pop();
        }
        self.shown = buttons.len();
        let keys: Vec<_> = buttons
            .iter()
            .map(|it| format!("{} ", canvas.ui.key(it.action)))
            .collect();
        let with_keys = total(&buttons) + keys.iter().map(|key| width(key) + 1).sum::<u16>();
        let has_keys = with_keys <= row.width;
        let row_width = if has_keys { with_keys } else { total(&buttons) } - GAP;
        let mut line = centred(row, Size::new(row_width, 1));
        for (button, key) in buttons.iter().zip(keys) {
            let is_chosen = button.action == self.chosen;
            let label = canvas.say(button.label.clone());
            let start = if is_chosen && !canvas.ui.theme.coloured {
                "▶"
            } else {
                " "
            };
            let role = if is_chosen { Role::Selected } else { Role::Bar };
            let mut place = canvas.run(&mut line, &format!("{start}{label} "), role);
            if has_keys {
                let mut end = take_left(&mut line, width(&key) + 1);
                canvas.fill(end, role);
                place = place.union(end);
                take_left(&mut end, 1);
                canvas.left(end, &key, (!is_chosen).then_some(Role::Accent));
            }
            if is_chosen {
                canvas.focus_on(place);
            }
            canvas.target(place, Target::Action(button.action));
            take_left(&mut line, GAP);
        }
    }
}
