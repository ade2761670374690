//! A choice among rows, which scroll when they do not all fit.

use ratatui::layout::Rect;

use super::canvas::{Canvas, Target};
use super::theme::Role;
use crate::config::keymap::Action;

/// A row as a click target, by its index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RowIndex(pub usize);

#[derive(Debug, Default)]
pub struct List {
    pub chosen: usize,
    first: usize,
    page: usize,
    /// The row was chosen with the mouse, so it must stay under the pointer.
    clicked: bool,
}

/// Moves a window of `shown` out of `total` as little as keeps `focus` and a margin inside it.
pub fn scroll_to(first: usize, focus: usize, margin: usize, shown: usize, total: usize) -> usize {
    let margin = margin.min(shown.saturating_sub(1) / 2);
    first
        .min(focus.saturating_sub(margin))
        .max((focus + margin + 1).saturating_sub(shown))
        .min(total.saturating_sub(shown))
}

/// The neighbour of `index` in a ring of `count`.
pub fn cycle(index: usize, step: i32, count: usize) -> usize {
    (index as i64 + i64::from(step)).rem_euclid(count.max(1) as i64) as usize
}

impl List {
    /// Follows an up, down or jump action.
    pub fn steer(&mut self, action: Action, count: usize) {
        let chosen = match action {
            Action::Up => cycle(self.chosen, -1, count),
            Action::Down => cycle(self.chosen, 1, count),
            Action::JumpUp => self.chosen.saturating_sub(self.page),
            Action::JumpDown => self.chosen + self.page,
            Action::JumpLeft => 0,
            Action::JumpRight => count,
            _ => self.chosen,
        };
        self.chosen = chosen.min(count.saturating_sub(1));
        self.clicked = false;
    }

    pub fn click(&mut self, RowIndex(index): RowIndex) {
        self.chosen = index;
        self.clicked = true;
    }

    /// Lays out the rows in view, highlights the chosen one, and makes each a click target.
    pub fn rows(&mut self, canvas: &mut Canvas, area: Rect, count: usize) -> Vec<(usize, Rect)> {
        self.page = area.height.into();
        let margin = if self.clicked { 0 } else { 1 };
        self.first = scroll_to(self.first, self.chosen, margin, self.page, count);
        let rows: Vec<_> = (self.first..count).zip(area.rows()).collect();
        for &(index, row) in &rows {
            canvas.target(row, Target::item(RowIndex(index)));
            if index == self.chosen {
                canvas.fill(row, Role::Selected);
            }
        }
        mark_more(canvas, area, self.first > 0, self.first + self.page < count);
        rows
    }

    /// `role`, except on the chosen row, whose highlight has its own ink.
    pub fn ink(&self, index: usize, role: Role) -> Option<Role> {
        (index != self.chosen).then_some(role)
    }
}

/// Shows, just right of `area`, that there is more above or below.
pub fn mark_more(canvas: &mut Canvas, area: Rect, above: bool, below: bool) {
    for (shown, y, arrow) in [
        (above, area.y, "▲"),
        (below, area.bottom().saturating_sub(1), "▼"),
    ] {
        if shown {
            canvas.left(Rect::new(area.right(), y, 1, 1), arrow, Role::Accent);
        }
    }
}

/// Draws `‹ value ›` across `area`, with arrows that can be clicked.
pub fn draw_dial(canvas: &mut Canvas, area: Rect, value: &str, role: Option<Role>) {
    let (left, right) = (
        canvas.left(area, "‹ ", role),
        canvas.right(area, " ›", role),
    );
    canvas.target(left, Target::Action(Action::Left));
    canvas.target(right, Target::Action(Action::Right));
    canvas.centre(area, value, role);
}
