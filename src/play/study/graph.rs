//! Who was winning, move by move: the first seat above the line and the second below.

use ratatui::layout::{Rect, Size};

use crate::play::hooks::view::Badge;
use crate::ui::canvas::{Canvas, centred, take_bottom, take_left, take_top};
use crate::ui::theme::Role;

/// The rows on each side of the axis.
const TALLEST_BAR: u16 = 4;

pub struct Graph<'a> {
    pub above: Badge,
    pub below: Badge,
    /// One for each move, from 1 to -1 where it is known.
    pub leads: &'a [Option<f32>],
    /// The index of the move to point at.
    pub current: Option<usize>,
}

impl Graph<'_> {
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let pointer_row = take_bottom(&mut area, 1);
        let reach = (area.height.saturating_sub(1) / 2).min(TALLEST_BAR);
        let mut chart = take_bottom(&mut area, 2 * reach + 1);
        let mut legend = take_left(&mut chart, 2);
        if reach == 0 || chart.is_empty() || self.leads.is_empty() {
            return;
        }
        draw_badge(canvas, take_top(&mut legend, 1), self.above);
        draw_badge(canvas, take_bottom(&mut legend, 1), self.below);
        let axis = centred(chart, Size::new(chart.width, 1));
        canvas.tile(axis, "─", Role::Frame);

        let moves = self.leads.len();
        let columns = usize::from(chart.width);
        for (column, cell) in axis.columns().enumerate() {
            // A column stands for the last of the moves that share it.
            if let Some(lead) = self.leads[((column + 1) * moves - 1) / columns] {
                self.draw_bar(canvas, cell, lead, reach);
            }
        }
        if let Some(current) = self.current {
            let column = (2 * current + 1) * columns / (2 * moves);
            let pointer = Rect::new(chart.x + column as u16, pointer_row.y, 1, 1);
            canvas.left(pointer, "▲", Role::Accent);
        }
    }

    fn draw_bar(&self, canvas: &mut Canvas, on_axis: Rect, lead: f32, reach: u16) {
        let height = ((lead.abs() * f32::from(reach)).ceil() as u16).min(reach);
        let (y, badge) = if lead > 0.0 {
            (on_axis.y - height, self.above)
        } else {
            (on_axis.y + 1, self.below)
        };
        let symbol = if canvas.ui.theme.coloured {
            " "
        } else {
            badge.letter
        };
        canvas.tile(
            Rect {
                y,
                height,
                ..on_axis
            },
            symbol,
            badge.role,
        );
    }
}

fn draw_badge(canvas: &mut Canvas, area: Rect, badge: Badge) {
    let has_letters = canvas.ui.theme.has_letters();
    canvas.left(
        area,
        if has_letters { badge.letter } else { " " },
        badge.role,
    );
}
