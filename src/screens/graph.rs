//! Who was winning, move by move: the first player above the line and the second below.

use ratatui::layout::{Rect, Size};

use crate::play::Badge;
use crate::ui::canvas::{Canvas, centred, take_bottom, take_left};
use crate::ui::theme::Role;

/// `leads` has one entry for each move, from 1 to -1 where it is known.
pub fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    [first, second]: [Badge; 2],
    leads: &[Option<f32>],
    current: Option<usize>,
) {
    let legend = take_left(&mut area, 2);
    let pointer = take_bottom(&mut area, 1);
    let reach = (area.height.saturating_sub(1) / 2).min(4);
    if reach == 0 || leads.is_empty() {
        return;
    }
    let chart = take_bottom(&mut area, 2 * reach + 1);
    let axis = centred(chart, Size::new(chart.width, 1));
    canvas.tile(axis, "─", Role::Frame);
    canvas.left(
        Rect {
            y: chart.y,
            ..legend
        },
        first.letter,
        first.role,
    );
    canvas.left(
        Rect {
            y: chart.bottom() - 1,
            ..legend
        },
        second.letter,
        second.role,
    );
    let width = usize::from(chart.width);
    for x in 0..chart.width {
        // A column stands for the last of the moves that share it.
        let Some(lead) = leads[((usize::from(x) + 1) * leads.len() - 1) / width] else {
            continue;
        };
        let rows = (lead.abs() * f32::from(reach)).ceil().min(reach.into()) as u16;
        let (top, role, mark) = if lead > 0.0 {
            (axis.y - rows, first.role, first.letter)
        } else {
            (axis.y + 1, second.role, second.letter)
        };
        let symbol = if canvas.ui.theme.coloured { " " } else { mark };
        canvas.tile(Rect::new(chart.x + x, top, 1, rows), symbol, role);
    }
    if let Some(current) = current.filter(|_| width > 0) {
        let x = ((2 * current + 1) * width / (2 * leads.len())) as u16;
        canvas.left(
            Rect {
                x: pointer.x + x,
                width: 1,
                ..pointer
            },
            "▲",
            Role::Accent,
        );
    }
}
