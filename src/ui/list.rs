//! A choice among rows, which scroll when they do not all fit.

use ratatui::layout::Size;
use std::cell::Cell;

use ratatui::layout::{Position, Rect};

use super::canvas::{Canvas, Target};
use super::canvas::{centred, take_left, width};
use super::target::Value;
use super::theme::Role;
use crate::config::keymap::Action;
use crate::model::message::Message;

/// The top left cell in view of a board that scrolls, once that has been drawn.
pub type Viewport = Cell<Option<Position>>;

/// A row as a click target, by its index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RowIndex(pub usize);

/// The columns that the arrows of a dial take, with their spaces.
pub const DIAL_ARROWS_WIDTH: u16 = 4;

#[derive(Debug, Default)]
pub struct List {
    pub chosen: usize,
    first_in_view: usize,
    /// How many rows fitted when it was last drawn.
    page_length: usize,
    /// The row was chosen with the mouse, so it must stay under the pointer.
    was_clicked: bool,
}

/// A row that is in view.
#[derive(Clone, Copy)]
pub struct ListRow {
    pub index: usize,
    pub area: Rect,
    pub is_chosen: bool,
}

impl ListRow {
    /// Where it crosses a column. The screens draw such cells through the canvas and not as a
    /// ratatui `Table`, which loses the background under the second half of a wide character.
    pub fn cell(self, column: Rect) -> Rect {
        self.area.intersection(column)
    }

    /// `role`, except on the chosen row, whose highlight has its own ink.
    pub fn ink(self, role: Role) -> Option<Role> {
        (!self.is_chosen).then_some(role)
    }
}

/// Moves a window of `shown` items out of `total`, which starts at `first`, as little as keeps
/// `focus` and a margin round it inside. Returns the new start.
pub fn scroll_to(first: usize, focus: usize, margin: usize, shown: usize, total: usize) -> usize {
    let margin = margin.min(shown.saturating_sub(1) / 2);
    let latest_start = focus.saturating_sub(margin);
    let earliest_start = (focus + margin + 1).saturating_sub(shown);
    let last_page = total.saturating_sub(shown);
    first.min(latest_start).max(earliest_start).min(last_page)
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
            Action::JumpUp => self.chosen.saturating_sub(self.page_length),
            Action::JumpDown => self.chosen + self.page_length,
            Action::JumpLeft => 0,
            Action::JumpRight => count,
            _ => self.chosen,
        };
        self.chosen = chosen.min(count.saturating_sub(1));
        self.was_clicked = false;
    }

    pub fn click(&mut self, RowIndex(index): RowIndex) {
        self.chosen = index;
        self.was_clicked = true;
    }

    /// Lays out the rows in view, highlights the chosen one, and makes each a click target.
    pub fn lay_out(&mut self, canvas: &mut Canvas, area: Rect, count: usize) -> Vec<ListRow> {
        self.lay_out_spaced(canvas, area, count, 0)
    }

    /// Lays out the rows as [`Self::lay_out`] does, with `gap` blank lines between each two.
    pub fn lay_out_spaced(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        count: usize,
        gap: usize,
    ) -> Vec<ListRow> {
        self.page_length = usize::from(area.height).div_ceil(gap + 1);
        let margin = if self.was_clicked { 0 } else { 1 };
        let first = scroll_to(
            self.first_in_view,
            self.chosen,
            margin,
            self.page_length,
            count,
        );
        self.first_in_view = first;
        let mut rows = Vec::new();
        for (index, area) in (first..count).zip(area.rows().step_by(gap + 1)) {
            let is_chosen = index == self.chosen;
            if is_chosen {
                canvas.choose(area);
            }
            canvas.target(area, Target::item(RowIndex(index)));
            rows.push(ListRow {
                index,
                area,
                is_chosen,
            });
        }
        let has_more_above = first > 0;
        let has_more_below = first + self.page_length < count;
        mark_more(canvas, area, has_more_above, has_more_below);
        rows
    }
}

/// Shows, just right of `area`, that there is more above or below.
pub fn mark_more(canvas: &mut Canvas, area: Rect, has_more_above: bool, has_more_below: bool) {
    let beside = |y| Rect::new(area.right(), y, 1, 1);
    if has_more_above {
        canvas.left(beside(area.y), "▲", Role::Accent);
    }
    if has_more_below {
        canvas.left(beside(area.bottom().saturating_sub(1)), "▼", Role::Accent);
    }
}

/// Draws `‹ value ›` across `area`, with arrows that can be clicked.
pub fn draw_dial(canvas: &mut Canvas, area: Rect, value: &str, role: Option<Role>) {
    let left_arrow = canvas.left(area, "‹ ", role);
    let right_arrow = canvas.right(area, " ›", role);
    canvas.target(left_arrow, Target::Action(Action::Left));
    canvas.target(right_arrow, Target::Action(Action::Right));
    canvas.centre(area, value, role);
}

/// Draws labels side by side in the middle of a row, with the chosen one in `role`. `tab` makes the
/// click target of each from its index.
pub fn draw_tabs<T: Value>(
    canvas: &mut Canvas,
    row: Rect,
    labels: &[Message],
    chosen: usize,
    tab: fn(usize) -> T,
    role: Role,
) {
    let is_plain =
        !canvas.ui.theme.coloured || canvas.style(role).bg == canvas.style(Role::Page).bg;
    let text_of = |(index, label): (usize, &Message)| match canvas.say(label.clone()) {
        label if index == chosen && is_plain => format!("[{label}]"),
        label => format!(" {label} "),
    };
    let texts: Vec<_> = labels.iter().enumerate().map(text_of).collect();
    let total: u16 = texts.iter().map(|text| width(text) + 3).sum();
    let mut line = centred(
        Rect {
            height: row.height.min(1),
            ..row
        },
        Size::new(total.saturating_sub(3), 1),
    );
    for (index, text) in texts.iter().enumerate() {
        let place = canvas.run(
            &mut line,
            text,
            if index == chosen { role } else { Role::Dim },
        );
        // The rows under the tabs are drawn later, and take the focus if one is chosen.
        if index == chosen {
            canvas.focus_on(place);
        }
        canvas.target(place, Target::item(tab(index)));
        take_left(&mut line, 3);
    }
}
